// `manual`: the man page, written from the commands themselves so that it cannot fall behind them.
#include <fmt/core.h>

#include "cli/help.hpp"
#include "operations/common/shared_options.hpp"
#include "support/text.hpp"

namespace ashta::cli {
namespace {

constexpr const char* manual_start = R"(.TH ASHTA 1 "" "ashta )" ASHTA_VERSION R"("
.SH NAME
ashta \- exact answers about games on a grid
.SH SYNOPSIS
.B ashta
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
Solves chess endings for any piece on any board.
It also studies the geometry and worth of pieces, variants and their game trees, WordChess and Conway's Soldiers.
Results go to stdout, and progress and errors to stderr.
)";

constexpr const char* manual_end = R"(.SH ENVIRONMENT
.TP
.B ASHTA_TABLES
Where tables are kept.
The default is ashta/tables in $XDG_CACHE_HOME or ~/.cache.
.TP
.B TMPDIR
Where a job that saves nothing puts what does not fit in memory.
The default is /var/tmp.
.SH EXIT STATUS
0 done; 1 a check said no; 2 bad input; 3 not enough memory or disk, or a damaged file; 70 a fault in ashta; 130 stopped.
.SH SEE ALSO
The full manual, in share/doc/ashta under the prefix that ashta is installed in.
)";

std::string roff_line(std::string_view text) {
  std::string line = "\\&";
  for (const char c : text) {
    if (c == '\'' || c == '~') {
      line += c == '~' ? "\\(ti" : "\\(aq";
    } else {
      line += contains("-\\", c) ? std::string{'\\', c == '-' ? c : 'e'} : std::string(1, c);
    }
  }
  return line + '\n';
}

/// Those under one heading.
std::string roff_options(const Options& table, std::string_view heading) {
  std::string text;
  for (const operations::Option* option : table.in(operations::Front::command)) {
    if (option->heading != heading) continue;
    text +=
        ".TP\n.B " + roff_line(trimmed(option->flag + ' ' + option->value_name)) + roff_line(option->help());
  }
  return text;
}

struct ManualCommand : PrintsText {
  static std::string run(operations::Context& /*context*/) {
    std::string rules;
    std::string commands;
    for (const Operation& command : all_commands()) {
      if (command.about.is_hidden) continue;
      const std::unique_ptr<operations::Call> call = command.new_call();
      const std::string own_rules = roff_options(call->options, operations::rules_heading);
      assert(rules.empty() || own_rules.empty() || own_rules == rules);
      if (rules.empty()) rules = own_rules;
      commands += ".SS " + roff_line(usage_of(command, call->options)) +
                  roff_line(std::string(command.about.summary) +
                            (own_rules.empty() ? "." : ". It also takes the RULES.")) +
                  roff_options(call->options, "") + ".PP\n.EX\n";
      for (const std::string& example : examples_of(command)) commands += roff_line(example);
      commands += ".EE\n";
    }
    return fmt::format("{}.SH RULES\n{}.SH COMMANDS\n{}{}", manual_start, rules, commands, manual_end);
  }
};

}  // namespace

Operation manual_command() {
  return operations::operation<ManualCommand>({.name = "manual",
                                               .summary = "Print the man page",
                                               .examples = "ashta manual > ashta.1",
                                               .only_in = operations::Front::command});
}

}  // namespace ashta::cli
