// `perft` and `size`: counting games.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <memory>

#include "ashta/tree_size.hpp"
#include "cli/commands.hpp"
#include "report/perft_report.hpp"
#include "report/size_report.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

struct GameRequest {
  RuleOptions rules;
  std::string fen;
  std::string moves;
  PerftOptions perft;
  SizeOptions size;
  JobOptions job;
  Output output;
  bool divide = false;

  [[nodiscard]] Game game() const {
    Game game(rules, fen);
    for (std::string_view move : words_of(moves, " ,\t\r\n")) {
      // Without its number, if it has one.
      move.remove_prefix(move.rfind('.') + 1);
      if (!move.empty()) game.play(move);
    }
    return game;
  }
};

void add_game_flags(CLI::App& command, GameRequest& request) {
  add_rule_flags(command, request.rules);
  command.add_option("--fen", request.fen, "The position to start from (default: the variant's)")
      ->type_name("FEN");
  command.add_option("--moves", request.moves, "Moves to play first, in SAN or UCI")->type_name("MOVES");
  add_resource_flags(command, request.job);
}

}  // namespace

void add_perft_command(CLI::App& app) {
  const auto request = std::make_shared<GameRequest>();
  CLI::App& command = *app.add_subcommand("perft", "Count the games of a given length exactly");
  add_plies_argument(command, "DEPTH", request->perft.depth);
  add_game_flags(command, *request);
  add_count_flag(command, "--hash", "Megabytes for the hash table; 0 turns it off (default 256)",
                 request->perft.hash_megabytes, 0);
  command.get_option("--hash")->type_name("MB");
  command.add_flag("--divide", request->divide, "Give the count after each first move");
  add_json_flag(command, request->output.json);
  command.footer(R"(Examples:
  ashta perft 6
  ashta perft 4 --variant xiangqi --divide
  ashta perft 5 --moves "e4 e5 Nf3" --variant crazyhouse
  ashta perft 5 --variants-file variants.ini --variant mine --hash 0 --threads 1)");
  command.callback([request] {
    const Game game = request->game();
    Perft result;
    run_watched(request->job, [&](const JobOptions& job) { result = perft(game, request->perft, job); });
    const int depth = request->perft.depth;
    print_result(request->output.json ? perft_json(game, depth, result, request->divide) + "\n"
                                      : perft_text(game, depth, result, request->divide));
  });
}

void add_size_flags(CLI::App& command, SizeOptions& size) {
  command
      .add_option("--seconds", size.seconds, fmt::format("About how long to take (default {})", size.seconds))
      ->type_name("S");
  add_count_flag(command, "--sample", "Follow so many games instead, for a result that can be repeated",
                 size.sample);
  command.get_option("--sample")->excludes("--seconds");
  add_seed_flag(command, size.seed);
}

void add_size_command(CLI::App& app) {
  const auto request = std::make_shared<GameRequest>();
  CLI::App& command = *app.add_subcommand("size", "Measure how many games there are after each ply");
  add_plies_argument(command, "PLIES", request->size.plies);
  add_game_flags(command, *request);
  add_size_flags(command, request->size);
  add_output_flags(command, request->output, "the counts on a log scale");
  command.footer(R"(Examples:
  ashta size 10
  ashta size 80 --seconds 60 --svg chess.svg
  ashta size 40 --variant shogi --sample 100000 --seed 7)");
  command.callback([request] {
    const Game game = request->game();
    TreeSize size;
    run_watched(request->job, [&](const JobOptions& job) { size = tree_size(game, request->size, job); });
    show(
        request->output, [&] { return size_text(size, game.variant()); },
        [&] { return size_json(size, game.variant(), game.fen()); },
        [&] { return size_svg(size, game.variant()); });
  });
}

}  // namespace ashta
