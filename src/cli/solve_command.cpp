#include <CLI/CLI.hpp>
#include <memory>

#include "cli/commands.hpp"
#include "report/ending_report.hpp"

namespace ashta {

void add_solve_command(CLI::App& app) {
  const auto request = std::make_shared<EndgameRequest>();
  CLI::App& command =
      *app.add_subcommand("solve", "Solve an ending exactly: who wins, how often and how fast");
  add_endgame_arguments(command, *request, "MATERIAL", "The men, White first, such as KRBvKR");
  command.footer(R"(Examples:
  ashta solve KQvKR
  ashta solve KXvKR --piece X=BN
  ashta solve KXvK --piece X=WfF --board 9x9
  ashta solve KPvK --piece X=F --promote X --stalemate loss
  ashta solve KCvKA --variant capablanca
  ashta solve KRNvKNN --memory 7G --tables six-men)");
  command.callback([request] {
    run_endgame_request(*request, [&](const std::string& material, const JobOptions& job) {
      const Ending ending = solve(material, request->rules, job);
      return request->json ? ending_json(ending, request->rules) + "\n" : ending_text(ending, request->rules);
    });
  });
}

}  // namespace ashta
