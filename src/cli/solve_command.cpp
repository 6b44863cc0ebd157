#include <CLI/CLI.hpp>
#include <memory>

#include "ashta/solve.hpp"
#include "cli/commands.hpp"
#include "report/ending_report.hpp"

namespace ashta {
namespace {

struct SolveRequest {
  /// Several words if the material was typed with spaces and no quotes.
  std::vector<std::string> material;
  RuleOptions rules;
  JobOptions job;
  bool json = false;
};

void run(const SolveRequest& request) {
  const std::string material = CLI::detail::join(request.material, " ");
  Ending ending;
  run_watched(request.job, [&](const JobOptions& job) { ending = solve(material, request.rules, job); });
  print_result(request.json ? ending_json(ending, request.rules) + "\n" : ending_text(ending, request.rules));
}

}  // namespace

void add_solve_command(CLI::App& app) {
  const auto request = std::make_shared<SolveRequest>();
  CLI::App& command =
      *app.add_subcommand("solve", "Solve an ending exactly: who wins, how often and how fast");
  command.add_option("MATERIAL", request->material, "The men, White first, such as KRBvKR")
      ->required()
      ->type_name("");
  add_rule_flags(command, request->rules);
  add_job_flags(command, request->job);
  command.add_flag("--no-save")->description("Keep no table on disk");
  command.add_flag("--json", request->json, "Print one JSON object");
  command.footer(R"(Examples:
  ashta solve KQvKR
  ashta solve KXNvKR --piece X=BN
  ashta solve KXvK --piece X=WfF --board 9x9
  ashta solve KPvK --piece X=F --promote X --stalemate loss)");
  command.callback([request] { run(*request); });
}

}  // namespace ashta
