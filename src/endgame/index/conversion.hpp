// The moves that change the material, and so lead to other tables.
#pragma once

#include <optional>

#include "endgame/index/material.hpp"

namespace ashta {

/// Men are named by their places in the material before the move.
struct Conversion {
  Colour mover;
  std::optional<int> captured;
  std::optional<int> promoted;
  /// What the promoted pawn becomes.
  char letter = pawn_letter;

  friend auto operator<=>(const Conversion&, const Conversion&) = default;
};

[[nodiscard]] std::vector<Conversion> conversions_of(const TableRules& rules, const Material& men);

/// The material after the move. Its `origin` gives places in `men`.
[[nodiscard]] Canonical convert(const TableRules& rules, const Material& men, const Conversion& conversion);

}  // namespace ashta
