#include "endgame/probing.hpp"

#include "endgame/ending_solver.hpp"
#include "endgame/probe/best_play.hpp"
#include "endgame/probe/prober.hpp"
#include "endgame/reference/position_text.hpp"

namespace ashta {
namespace {

Assessment assess(const TableRules& rules, const Position& position, Value value) {
  const bool is_stuck = legal_moves(rules, position).empty();
  const bool is_check = in_check(rules, position, position.to_move);
  return {.score = score_of(value), .checkmate = is_stuck && is_check, .stalemate = is_stuck && !is_check};
}

Probe look_up(const Tablebase& tables, const Position& position) {
  const TableRules& rules = tables.rules();
  Probe probe{.fen = to_fen(rules, position),
              .position = assess(rules, position, value_of(tables, position))};
  std::vector<std::pair<Value, Move>> moves;
  for (const Move& move : legal_moves(rules, position))
    moves.emplace_back(value_of(tables, after(position, move)), move);
  // The best move leaves the opponent worst off.
  std::ranges::sort(moves);
  for (const auto& [value, move] : moves) {
    probe.moves.push_back({to_uci(rules.board(), move), to_san(rules, position, move),
                           assess(rules, after(position, move), value),
                           to_fen(rules, after(position, move))});
  }
  probe.line = best_line(tables, position);
  return probe;
}

}  // namespace

Probe probe_position(std::string_view fen, const TableRules& rules, const JobOptions& job) {
  EndingSolver solver(rules, job.tables);
  const Tablebase& tables = solver.tables();
  check_solvable(tables.rules(), {});
  const Position position = parse_fen(tables.rules(), fen);
  const Material men = material_of(position);
  check_solvable(tables.rules(), men);
  try {
    return look_up(tables, position);
  } catch (const MissingTable&) {
    solver.solve(men, job);
  } catch (const DamagedTable&) {
    solver.solve(men, job);
  }
  return look_up(tables, position);
}

Probe probe(std::string_view fen, const RuleOptions& rules, const JobOptions& job) {
  return probe_position(fen, TableRules(resolve(rules)), job);
}

}  // namespace ashta
