#include "kit/game_solver.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "game/history.hpp"
#include "game/legal.hpp"

namespace ashta::test {
namespace {

using State = game::State<game::Huge>;

int result_of(Fate fate) {
  if (fate == Fate::win) return 1;
  return fate == Fate::loss ? -1 : 0;
}

struct GameGraph {
  int number_of(const State& state) {
    const auto [entry, is_new] = numbers.try_emplace(state.key().index, static_cast<int>(positions.size()));
    if (is_new) positions.push_back({.fen = game::fen_of(state, {}), .passes = state.rights.recent.passes});
    return entry->second;
  }

  void add_moves(const game::CompiledRules<game::Huge>& compiled, std::size_t node) {
    State state = game::start_from(compiled, positions[node].fen).state;
    state.rights.recent.passes = static_cast<std::uint8_t>(positions[node].passes);
    game::Moves moves;
    game::list_moves(state, moves);
    if (game::may_decline_promotion(state, moves)) moves.clear();
    const Fate goal = game::goal_reached(state).fate;
    SolvedPosition& position = positions[node];
    position.in_check = game::is_threatened(state);
    position.is_calm = goal == Fate::none && !(compiled.variant.pass.bikjang && state.kings_face()) &&
                       std::ranges::none_of(moves, [&](game::Move move) { return state.captures(move); });
    if (moves.empty())
      position.result = result_of(goal == Fate::none ? game::verdict_without_moves(state, {}).fate : goal);

    std::vector<bool>& resets = resets_clock.emplace_back();
    for (const game::Move move : moves) {
      resets.push_back(game::resets_clock(state, move));
      positions[node].captures.push_back(state.captures(move));
      const auto undo = state.play(move);
      const int reached = number_of(state);
      positions[node].next.push_back(reached);
      state.take_back(move, undo);
    }
  }

  std::unordered_map<std::uint64_t, int> numbers;
  std::vector<SolvedPosition> positions;

  std::vector<std::vector<bool>> resets_clock;
};

/// Each position with each clock is a node of its own. It must run before the positions have other results
/// than those of finished games.
void solve_with_clocks(GameGraph& graph, int rule_plies) {
  for (SolvedPosition& position : graph.positions)
    position.result_by_clock.assign(rule_plies + 1, position.result);
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (int clock = rule_plies - 1; clock >= 0; --clock) {
      for (std::size_t node = 0; node < graph.positions.size(); ++node) {
        int& result = graph.positions[node].result_by_clock[clock];
        if (result != 0 || graph.positions[node].next.empty()) continue;
        result = -1;
        for (std::size_t move = 0; move < graph.positions[node].next.size(); ++move)
          result = std::max(result, -graph.positions[graph.positions[node].next[move]]
                                         .result_by_clock[graph.resets_clock[node][move] ? 0 : clock + 1]);
        has_changed = has_changed || result != 0;
      }
    }
  }
}

}  // namespace

std::vector<SolvedPosition> solve_by_playing(const Game& game, const std::vector<std::string>& root_fens,
                                             WithClock with_clock) {
  const game::CompiledRules<game::Huge>& compiled = *game::Access::history(game).compiled();
  GameGraph graph;
  for (const std::string& fen : root_fens) graph.number_of(game::start_from(compiled, fen).state);
  for (std::size_t node = 0; node < graph.positions.size(); ++node) graph.add_moves(compiled, node);
  if (with_clock == WithClock::yes) solve_with_clocks(graph, 2 * compiled.variant.end.move_limit);
  std::vector<SolvedPosition>& positions = graph.positions;
  for (int ply = 1, decided = 1; decided > 0; ++ply) {
    decided = 0;
    const auto has_result = [&](int result) {
      return
          [&, result](int node) { return positions[node].result == result && positions[node].plies < ply; };
    };
    for (std::size_t node = 0; node < positions.size(); ++node) {
      const std::vector<int>& next = graph.positions[node].next;
      if (positions[node].result != 0 || next.empty()) continue;
      const bool wins = std::ranges::any_of(next, has_result(-1));
      if (!wins && !std::ranges::all_of(next, has_result(1))) continue;
      positions[node].result = wins ? 1 : -1;
      positions[node].plies = ply;
      ++decided;
    }
  }
  return std::move(graph.positions);
}

}  // namespace ashta::test
