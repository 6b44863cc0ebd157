#include <fmt/core.h>

#include "ashta/perft.hpp"
#include "operations/common/game_start.hpp"
#include "operations/common/layout.hpp"
#include "operations/common/shared_options.hpp"
#include "operations/list.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

struct PerftOperation {
  GameStart start;
  PerftOptions options;
  bool divide = false;

  void declare(Options& table) {
    table.add("DEPTH", options.depth, "In plies: a move by one side is one")
        .required_in(Front::command)
        .request_range(0, deepest_perft);
    start.declare(table);
    add_threads_and_memory(table);
    table
        .add("--hash MB", options.hash_megabytes, "Megabytes for the hash table; 0 turns it off (default {})")
        .command_only()
        .request_default(32);
    table.add("--divide", divide, "Give the count after each first move");
  }

  struct Result {
    Game game;
    Perft counts;
  };

  Result run(Context& context) const {
    const Game game = start.game(context);
    return {game, perft(game, options, context.begin_work())};
  }

  [[nodiscard]] auto json(const Result& result) const {
    const auto& [game, counts] = result;
    const auto branch_json = [](const PerftBranch& branch) {
      return object(field<"uci">(branch.move.uci), field<"san">(branch.move.san),
                    field<"nodes">(Digits{branch.nodes}));
    };
    return object(field<"variant">(game.variant()), field<"fen">(game.fen()), field<"depth">(options.depth),
                  field<"nodes">(Digits{counts.nodes}),
                  only_if(divide, field<"moves">(list_of(counts.branches, branch_json))));
  }

  [[nodiscard]] std::string text(const Result& result) const {
    const auto& [game, counts] = result;
    std::vector<Row> rows;
    for (const auto& [move, nodes] : counts.branches)
      rows.push_back({move.uci, move.san, with_commas(nodes)});
    const bool is_one = counts.nodes == "1";
    return fmt::format("There {} {} {} of {} {}, counted exactly.\n\n{}{}", is_one ? "is" : "are",
                       with_commas(counts.nodes), is_one ? "game" : "games", options.depth,
                       options.depth == 1 ? "ply" : "plies",
                       table_text("<<", {{"Variant", game.variant()}, {"From", game.fen()}}),
                       divide && !rows.empty() ? "\n" + table_text("<<>", rows) : "");
  }
};

}  // namespace

Operation perft_operation() {
  return operation<PerftOperation>(
      {.name = "perft",
       .summary = "Count the games of a given length exactly",
       .examples = "ashta perft 6\n"
                   "ashta perft 4 --variant xiangqi --divide\n"
                   "ashta perft 5 --moves \"e4 e5 Nf3\" --variant crazyhouse\n"
                   "ashta perft 5 --variants-file variants.ini --variant mine --hash 0 --threads 1",
       .is_long = true});
}

}  // namespace ashta::operations
