#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "variant/colour.hpp"

namespace ashta {

struct Man {
  /// A capital, for either colour.
  char letter;
  Colour colour;

  friend auto operator<=>(Man, Man) = default;
};

struct PlacedMan {
  Man man;
  Square square;

  friend auto operator<=>(PlacedMan, PlacedMan) = default;
};

/// The right to take a pawn that has just stepped twice.
struct EnPassant {
  Square passed;
  Square victim;
};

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
