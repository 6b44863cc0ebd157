// `game` and `engine`, with which the page plays a whole game.
#include "ashta/engine.hpp"
#include "game/history.hpp"
#include "operations/common/board_json.hpp"
#include "operations/common/game_start.hpp"
#include "operations/common/meaning.hpp"
#include "operations/list.hpp"
#include "operations/play/pgn.hpp"
#include "problem/stored_endings.hpp"

namespace ashta::operations {
namespace {

struct GameOperation {
  GameStart start;

  void declare(Options& table) { start.declare(table); }

  struct Result {
    Game game;
    /// The moves that were played, in SAN.
    std::vector<std::string> record;
  };

  Result run(Context& context) const {
    std::vector<std::string> record;
    const Game game = start.game(context, &record);
    return {game, record};
  }

  static auto json(const Result& result) {
    const Game& game = result.game;
    const Outcome outcome = game.outcome();
    std::vector<PieceMeaning> pieces;
    for (const PieceDefinition& piece : variant_of(game).pieces) {
      if (piece.letter != 0) pieces.push_back(meaning_of_letter(piece.letter, piece.betza));
    }
    const auto move_json = [](const LegalMove& move) {
      return object(field<"uci">(move.uci), field<"san">(move.san));
    };
    return object(
        field<"variant">(game.variant()), field<"board">(variant_of(game).board().name()),
        field<"pieces">(list_of(pieces, std::bind_front(called_json, std::cref(variant_of(game))))),
        field<"fen">(game.fen()), field<"record">(result.record), field<"check">(game.in_check()),
        terrain_json(variant_of(game)),
        field<"checked">(game.in_check()
                             ? royal_squares(variant_of(game), problem::position_in(history_of(game).state()))
                             : std::vector<std::string>()),
        field<"result">(result_mark(outcome.result)), field<"reason">(text_or_null(outcome.reason)),
        field<"moves">(list_of(game.legal_moves(), move_json)));
  }
};

struct EngineOperation {
  GameStart start;
  SearchLimits limits{.seconds = 0.5};

  void declare(Options& table) {
    start.declare(table);
    table.add("seconds", limits.seconds, "The time to search (default {})").request_range(0.01, 3);
  }

  SearchResult run(Context& context) const {
    const Game game = start.game(context);
    return Engine().search(game, limits, context.begin_work().stop);
  }

  static auto json(const SearchResult& result) {
    return object(field<"move">(text_or_null(result.line.empty() ? "" : result.line.front())),
                  field<"line">(result.line), field<"centipawns">(result.centipawns),
                  field<"mate">(result.mate), field<"depth">(result.depth));
  }
};

}  // namespace

Operation game_operation() {
  return operation<GameOperation>(
      {.name = "game",
       .summary = "Give the position, its legal moves and the result after some moves",
       .only_in = Front::request});
}

Operation engine_operation() {
  return operation<EngineOperation>({.name = "engine",
                                     .summary = "Give the engine's move, line and score after some moves",
                                     .only_in = Front::request});
}

}  // namespace ashta::operations
