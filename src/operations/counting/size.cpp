#include "operations/common/game_start.hpp"
#include "operations/counting/sizing.hpp"
#include "operations/list.hpp"

namespace ashta::operations {
namespace {

struct SizeOperation {
  GameStart start;
  SizeOptions options;

  void declare(Options& table) {
    with_request_plies(table.add("PLIES", options.plies, "In plies: a move by one side is one"))
        .required_in(Front::command);
    start.declare(table);
    add_threads_and_memory(table);
    add_size_effort(table, options);
  }

  struct Result {
    Game game;
    TreeSize size;
  };

  Result run(Context& context) const {
    const Game game = start.game(context);
    return {game, tree_size(game, options, context.begin_work())};
  }

  static auto json(const Result& result) {
    return object(tree_json(result.size, result.game.variant(), ply_json), field<"fen">(result.game.fen()));
  }
  static std::string text(const Result& result) { return size_text(result.size, result.game.variant()); }
  static std::string svg(const Result& result) { return size_svg(result.size, result.game.variant()); }
};

}  // namespace

Operation size_operation() {
  return operation<SizeOperation>({.name = "size",
                                   .summary = "Measure how many games there are after each ply",
                                   .examples = "ashta size 10\n"
                                               "ashta size 80 --seconds 60 --svg chess.svg\n"
                                               "ashta size 40 --variant shogi --sample 100000 --seed 7",
                                   .picture = "the counts on a log scale",
                                   .is_long = true});
}

}  // namespace ashta::operations
