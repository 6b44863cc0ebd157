#include "endgame/probe/best_play.hpp"

#include <set>

#include "endgame/reference/position_text.hpp"

namespace ashta {
namespace {

ValuedMove valued(const Tablebase& tables, const Position& position, const Move& move) {
  const TableRules& rules = tables.rules();
  const Value value = value_of(tables, after(rules, position, move));
  const Worth plain = worth_of_move_to(value, rules.metric());
  return {move, zeroes_clock(rules, position, move) ? if_zeroing(plain, rules.metric()) : plain, value};
}

/// A move that bears out a win or a loss. It asks for whole values only if it must, since they cost more.
std::optional<ValuedMove> move_for(const Tablebase& tables, const Position& position, Value value) {
  const TableRules& rules = tables.rules();
  const Metric metric = rules.metric();
  if (metric.has_rule() && (value.plies() == 1 || value.plies() == metric.rule_plies() + 1)) {
    const std::vector<ValuedMove> moves = valued_moves(tables, position);
    return !moves.empty() && moves.front().worth == Worth(value) ? std::optional(moves.front())
                                                                 : std::nullopt;
  }
  const Value wanted = value.is_win() ? Value::loss_in(value.plies() - 1) : Value::win_in(value.plies() - 1);
  for (const Move& move : legal_moves(rules, position)) {
    if (metric.has_rule() && zeroes_clock(rules, position, move)) continue;
    const Position next = after(rules, position, move);
    if (next.en_passant || next.passes > 0 ? value_of(tables, next) == wanted
                                           : tables.has_value(next, wanted))
      return ValuedMove{move, Worth(value), wanted};
  }
  return std::nullopt;
}

}  // namespace

Value value_of(const Tablebase& tables, const Position& position) {
  if (position.passes > 1) return Value::draw();
  // A table does not know of the pass before, after which one more draws.
  if (position.passes == 1 && tables.rules().variant().pass.always[position.to_move])
    return std::max(tables.value(position), Value::draw());
  if (!position.en_passant) return tables.value(position);
  const Metric metric = tables.rules().metric();
  Worth best_capture;
  bool has_other_move = false;
  for (const Move& move : legal_moves(tables.rules(), position)) {
    if (move.victim && move.victim != move.to) {
      best_capture = together(best_capture, valued(tables, position, move).worth, metric);
    } else {
      has_other_move = true;
    }
  }
  // If the capture is the only move, the table's value is that of a finished game, or of moves that it
  // forbids.
  const Worth others = best_capture.is_legal() && !has_other_move ? Worth() : Worth(tables.value(position));
  return value_by_best_move(together(others, best_capture, metric));
}

Wdl wdl_of(const Tablebase& tables, const Position& position) {
  return position.en_passant ? wdl_of(value_of(tables, position), tables.rules().metric())
                             : tables.wdl(position);
}

Value value_by_moves(const Tablebase& tables, const Position& position) {
  const Metric metric = tables.rules().metric();
  Worth best;
  for (const Move& move : legal_moves(tables.rules(), position))
    best = together(best, valued(tables, position, move).worth, metric);
  if (best.is_legal()) return value_by_best_move(best);
  const Value finished = value_of_finish(finish_of(tables.rules(), position).fate);
  if (!metric.is_helpmate()) return finished;
  return finished.is_loss() && position.to_move == Colour::black ? Solutions().value(metric) : Value::draw();
}

std::vector<ValuedMove> valued_moves(const Tablebase& tables, const Position& position) {
  std::vector<ValuedMove> moves;
  for (const Move& move : legal_moves(tables.rules(), position))
    moves.push_back(valued(tables, position, move));
  // Of zeroing moves with one result, the best leaves the opponent worst off.
  std::ranges::stable_sort(moves, [](const ValuedMove& a, const ValuedMove& b) {
    return std::tie(b.worth, a.after) < std::tie(a.worth, b.after);
  });
  return moves;
}

std::vector<std::string> best_line(const Tablebase& tables, Position position, int clock) {
  const TableRules& rules = tables.rules();
  std::vector<std::string> line;
  // Zeroing moves can lead round in a circle if a pawn retreats by another move than it advances.
  std::set<std::string> after_zeroing;
  for (Value value = value_of(tables, position);
       !value.is_draw() && value.plies() > 0 && !rules.metric().is_too_far(1, clock);) {
    const std::optional<ValuedMove> best = move_for(tables, position, value);
    if (!best) tables.fail("no move bears out the value of " + to_fen(rules, position));
    line.push_back(to_san(rules, position, best->move));
    clock = zeroes_clock(rules, position, best->move) ? 0 : clock + 1;
    position = after(rules, position, best->move);
    value = best->after;
    if (clock == 0 && rules.metric().has_rule() && !after_zeroing.insert(to_fen(rules, position)).second)
      break;
  }
  return line;
}

}  // namespace ashta
