// A conversion is a move that changes the material: a capture, a promotion, or both at once.
//
// It leads into another table, which must be solved first. That order always exists, since every conversion
// leaves fewer men or fewer pawns.
#pragma once

#include <optional>

#include "endgame/index/material.hpp"

namespace ashta {

/// Men are named by their places in the material before the move.
struct Conversion {
  Colour mover;
  std::optional<ManId> captured;
  std::optional<ManId> promoted;
  /// What the promoted pawn becomes.
  char letter = pawn_letter;

  friend auto operator<=>(const Conversion&, const Conversion&) = default;
};

[[nodiscard]] std::vector<Conversion> conversions_of(const TableRules& rules, const Material& men);

/// The material after the move. Its `origin` gives places in `men`.
[[nodiscard]] Canonical convert(const TableRules& rules, const Material& men, const Conversion& conversion);

}  // namespace ashta
