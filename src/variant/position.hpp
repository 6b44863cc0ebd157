#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "support/text.hpp"
#include "variant/colour.hpp"

namespace ashta {

struct Man {
  /// A capital, for either colour.
  char letter;
  Colour colour;

  friend auto operator<=>(Man, Man) = default;
};

/// As in a FEN: a capital for White, and a small letter for Black.
[[nodiscard]] constexpr char symbol_of(Man man) {
  return man.colour == Colour::white ? man.letter : to_lower(man.letter);
}
[[nodiscard]] constexpr Man man_of(char symbol) {
  return {to_upper(symbol), is_upper(symbol) ? Colour::white : Colour::black};
}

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
