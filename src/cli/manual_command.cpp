// `manual`: the man page, written from the commands themselves so that it cannot fall behind them.
#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "cli/help.hpp"
#include "support/text.hpp"

namespace ashta {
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

std::string roff_options(const CLI::App& command, bool rules) {
  std::string text;
  for (const CLI::Option* option : command.get_options()) {
    if (option == command.get_help_ptr() || (option->get_group() == "Rules") != rules) continue;
    text += ".TP\n.B " + roff_line(trimmed(option->get_name() + ' ' + value_name(*option))) +
            roff_line(option->get_description());
  }
  return text;
}

std::string manual_page(const CLI::App& app) {
  std::string page =
      manual_start + (".SH RULES\n" + roff_options(*app.get_subcommand("solve"), true)) + ".SH COMMANDS\n";
  for (const CLI::App* command : all_commands(app)) {
    if (!command->get_subcommands({}).empty()) continue;
    const bool has_rules = command->get_option_no_throw("--variant") != nullptr;
    page += ".SS " + roff_line(usage_of(*command)) +
            roff_line(command->get_description() + (has_rules ? ". It also takes the RULES." : ".")) +
            roff_options(*command, false) + ".PP\n.EX\n";
    for (const std::string& example : examples_of(*command)) page += roff_line(example);
    page += ".EE\n";
  }
  return page + manual_end;
}

}  // namespace

void add_manual_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("manual", "Print the man page");
  command.footer("Examples:\n  ashta manual > ashta.1");
  command.callback([&app] { print_result(manual_page(app)); });
}

}  // namespace ashta
