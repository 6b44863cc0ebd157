// The placements of two ordinary kings, one for each class under the board's symmetries, and their moves.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/board.hpp"

namespace ashta {

struct KingPairs {
  struct Step {
    int pair;
    /// The index in `images` of the symmetry that maps the position after the king's step onto `pair`.
    int symmetry;
  };

  struct Pair {
    Square white;
    Square black;
    /// How many placements it stands for: 1, 2, 4 or 8.
    unsigned weight = 0;
    std::vector<Step> white_steps;
    std::vector<Step> black_steps;
  };

  std::vector<Pair> pairs;
  /// For each symmetry, where each square goes.
  std::vector<std::vector<std::uint16_t>> images;
};

[[nodiscard]] KingPairs king_pairs(const Board& board);

}  // namespace ashta
