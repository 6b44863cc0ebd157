#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <memory>

#include "cli/commands.hpp"
#include "cli/player_settings.hpp"
#include "report/play_report.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

struct ValueRequest {
  RuleOptions rules;
  JobOptions job;
  ValueOptions value;
  std::vector<std::string> words;
  bool json = false;
};

}  // namespace

void add_value_flags(CLI::App& command, ValueOptions& value) {
  command.add_option("--seconds", value.seconds, "About how long to take (default 60)")->type_name("S");
  add_count_flag(command, "--games", "Play so many games instead, for a result that can be repeated",
                 value.games);
  command.get_option("--games")->excludes("--seconds");
  add_count_flag(command, "--nodes", fmt::format("The engine's effort on a move (default {})", value.nodes),
                 value.nodes);
  command
      .add_option_function<std::string>(
          "--values", [&value](const std::string& text) { value.values = read_letter_numbers(text); },
          "What the engine believes at first, such as N=5,Q=6")
      ->type_name("VALUES");
  add_seed_flag(command, value.seed);
}

void add_value_command(CLI::App& app) {
  const auto request = std::make_shared<ValueRequest>();
  CLI::App& command = *app.add_subcommand("value", "Measure what a piece is worth in pawns, by self-play");
  command
      .add_option("PIECE", request->words, "Betza, a name or a variant's letter; without one, all the pieces")
      ->type_name("");
  add_value_flags(command, request->value);
  add_rule_flags(command, request->rules);
  add_threads_flag(command, request->job);
  add_json_flag(command, request->json);
  command.footer(R"(Examples:
  ashta value BN --seconds 120
  ashta value nightrider --board 10x8
  ashta value --variant capablanca --seconds 600)");
  command.callback([request] {
    request->value.piece = joined(request->words, " ");
    Values values;
    run_watched(request->job,
                [&](const JobOptions& job) { values = measure_values(request->rules, request->value, job); });
    const bool is_one = !request->words.empty();
    print_result(request->json ? values_json(values, is_one) + "\n" : values_text(values, is_one));
  });
}

}  // namespace ashta
