// One position of an ending, as a list of men. Making one checks nothing; legality.hpp does that.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "variant/man.hpp"

namespace ashta {

/// The right to take a pawn that has just stepped twice.
struct EnPassant {
  Square passed;
  Square victim;
};

/// The right that `to_move` has if a pawn has just passed a square.
[[nodiscard]] inline EnPassant en_passant_over(const Board& board, Colour to_move, Square passed) {
  return {.passed = passed, .victim = board.shifted_within(passed, as_moved_by(to_move, {0, -1}))};
}

struct Position {
  std::vector<PlacedMan> men;
  Colour to_move = Colour::white;
  std::optional<EnPassant> en_passant;

  /// Null for an empty square.
  [[nodiscard]] const Man* at(Square square) const {
    const auto found = std::ranges::find(men, square, &PlacedMan::square);
    return found == men.end() ? nullptr : &found->man;
  }
};

}  // namespace ashta
