#include <CLI/CLI.hpp>
#include <memory>

#include "cli/commands.hpp"
#include "report/probe_report.hpp"

namespace ashta {

void add_probe_command(CLI::App& app) {
  const auto request = std::make_shared<EndgameRequest>();
  CLI::App& command =
      *app.add_subcommand("probe", "Look up a position: its result, every move's, and the best line");
  add_endgame_arguments(command, *request, "FEN", "The position; a table that is missing is solved first");
  command.footer(R"(Examples:
  ashta probe "8/8/7k/8/1pP5/7K/8/8 b - c3 0 1"
  ashta probe "k4/5/2n2/5/5/KR3 w" --board 5x6
  ashta probe 8/8/8/4k3/8/8/8/KX6 --piece X=BN --json)");
  command.callback([request] {
    run_endgame_request(*request, [&](const std::string& fen, const JobOptions& job) {
      const Probe result = probe(fen, request->rules, job);
      return request->json ? probe_json(result) + "\n" : probe_text(result, request->rules);
    });
  });
}

}  // namespace ashta
