#include "soldiers/windows.hpp"

#include <algorithm>

namespace ashta::soldiers {

NetworkShape search_shape(const SoldierBound& bound) {
  const bool is_flat = bound.game.dimension <= 2;
  const int radius = reach_of(bound) + std::max(8 - (3 * (bound.game.dimension - 2)), 4);
  // With orthogonal jumps, a man at height h must come from at least h steps further from the target.
  const int climb = bound.game.jumps == Jumps::orthogonal ? 1 : 0;
  return {.game = bound.game,
          .target = target_of(bound.game, bound.row),
          .includes =
              [=, row = bound.row](const SoldierCell& cell, int distance) {
                return cell.back() <= row && distance + (climb * std::max(cell.back(), 0)) <= radius;
              },
          .allows =
              [=](const std::array<int, 3>& distances) {
                return is_flat ? distances[over] >= distances[to] : distances[from] == distances[to] + 2;
              }};
}

NetworkShape proof_shape(const SoldierBound& bound, bool is_folded) {
  const int radius = reach_of(bound) + (bound.game.dimension > 2 ? 2 : 7);
  return {.game = bound.game,
          .target = target_of(bound.game, bound.row),
          .includes = [=](const SoldierCell& /*cell*/, int distance) { return distance <= radius; },
          .is_open = true,
          .is_folded = is_folded};
}

SoldierBound bound_to_search(SoldierBound bound, const std::stop_token& stop) {
  constexpr std::int64_t comfortable_cells = 300'000;
  for (SoldierGame game = bound.game; game.dimension > 2;) {
    const SoldierBound lower =
        soldier_bound({game.jumps, std::min(game.dimension - 1, most_search_dimensions)}, bound.row);
    if (lower.ruled_out) break;
    if (game.dimension <= most_search_dimensions) {
      NetworkShape folded = search_shape(bound);
      folded.is_folded = true;
      const Network small(folded, stop);
      std::int64_t cells = 0;
      for (int cell = 0; cell < small.size(); ++cell) cells += small.images(cell);
      if (cells <= comfortable_cells) break;
    }
    bound = lower;
    game = lower.game;
  }
  return bound;
}

}  // namespace ashta::soldiers
