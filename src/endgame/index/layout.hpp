// How a table is cut up. Pawns choose a stage, keyed kings choose a slice within it, and every other man
// is an axis of that slice. Nothing is enumerated here, so a layout can size a job that will be refused.
#pragma once

#include <vector>

#include "endgame/index/material.hpp"
#include "grid/symmetry.hpp"

namespace ashta {

struct Layout {
  /// `material` is canonical.
  Layout(const TableRules& rules, Material material);

  /// The symmetries that reduce the keyed kings. With pawns, the stages are reduced instead.
  [[nodiscard]] std::vector<Symmetry> royal_symmetries() const;

  [[nodiscard]] int axis_count() const { return static_cast<int>(axes.size()); }
  /// The man's place in `axes`, or -1 for a pawn or a keyed king.
  [[nodiscard]] int axis_of(int man) const;
  [[nodiscard]] bool is_keyed(Colour royal) const { return royal_of(royal) < keyed_royals; }

  /// Close upper bounds.
  [[nodiscard]] double stages_bound() const;
  [[nodiscard]] double keys_bound() const;

  Board board;
  Material men;
  /// Those that the board and all the men share, identity first.
  std::vector<Symmetry> symmetries;
  /// 0, 1 (White's) or 2.
  int keyed_royals = 0;
  /// Places in `men`, outermost first. There are at least two.
  std::vector<int> axes;
  std::vector<int> pawns;
};

}  // namespace ashta
