#include "endgame/probe/best_play.hpp"

#include "endgame/reference/position_text.hpp"

namespace ashta {

Value value_of(const Tablebase& tables, const Position& position) {
  if (!position.en_passant) return tables.value(position);
  Worth best_capture;
  bool has_other_move = false;
  for (const Move& move : legal_moves(tables.rules(), position)) {
    if (move.victim && move.victim != move.to) {
      best_capture = std::max(best_capture, worth_of_move_to(tables.value(after(position, move))));
    } else {
      has_other_move = true;
    }
  }
  // If the capture is the only move, the table has this position as a finished game, which it is not.
  const Value by_capture = value_by_best_move(best_capture);
  return best_capture.is_legal() && !has_other_move ? by_capture
                                                    : std::max(tables.value(position), by_capture);
}

std::vector<std::string> best_line(const Tablebase& tables, Position position) {
  const Value value = value_of(tables, position);
  std::vector<std::string> line;
  for (int plies = value.is_draw() ? 0 : value.plies(); plies > 0; --plies) {
    const Value wanted = Value::mate_in(plies - 1);
    const std::vector<Move> moves = legal_moves(tables.rules(), position);
    const auto best = std::ranges::find_if(moves, [&](const Move& move) {
      const Position next = after(position, move);
      return next.en_passant ? value_of(tables, next) == wanted : tables.has_value(next, wanted);
    });
    if (best == moves.end())
      tables.fail("no move bears out the value of " + to_fen(tables.rules(), position));
    line.push_back(to_san(tables.rules(), position, *best));
    position = after(position, *best);
  }
  return line;
}

}  // namespace ashta
