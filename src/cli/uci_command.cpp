#include <CLI/CLI.hpp>
#include <iostream>
#include <memory>

#include "ashta/tables.hpp"
#include "cli/commands.hpp"
#include "play/uci.hpp"

namespace ashta {
namespace {

struct UciRequest {
  RuleOptions rules;
  JobOptions job;
};

void run_uci(const UciRequest& request) {
  EngineOptions options{.tables = request.job.tables};
  try {
    if (options.tables.empty()) options.tables = default_tables_folder();
  } catch (const InputError&) {
    // With no home folder, it plays without tables.
    options.tables.clear();
  }
  play::UciSession session(request.rules, options, [](const std::string& line) {
    std::cout << line << '\n' << std::flush;
  });
  constexpr std::streamsize longest_line = 1 << 20;
  for (std::string line(longest_line + 1, '\0'); !std::cin.eof() && !std::cin.bad();) {
    if (std::cin.getline(line.data(), std::ssize(line))) {
      if (!session.hear(std::string_view(line).substr(0, line.find('\0')))) return;
    } else if (!std::cin.eof() && !std::cin.bad()) {
      std::cin.clear();
      std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
      session.say("info string a line over 1 MiB was skipped");
    }
  }
  session.finish();
}

}  // namespace

void add_uci_command(CLI::App& app) {
  const auto request = std::make_shared<UciRequest>();
  CLI::App& command = *app.add_subcommand("uci", "Be an engine for a GUI, by the UCI protocol");
  add_rule_flags(command, request->rules);
  add_tables_flag(command, request->job);
  command.footer(R"(Examples:
  ashta uci
  printf 'position startpos moves e2e4\ngo movetime 1000\n' | ashta uci --variant capablanca)");
  command.callback([request] { run_uci(*request); });
}

}  // namespace ashta
