// How a table is cut up. Each man helps to place a position in one of three ways:
//
//   pawns          Their squares choose the stage. They never move back, so stages are solved one by one.
//   keyed kings    Their squares choose the key, and a stage and a key make a slice: one bitmap.
//   all other men  Each is an axis of that bitmap, so the kernels move him in all positions at once.
//
// Keying a king lets symmetry drop up to seven slices in eight, and gives threads and ranks separate work. It
// also shrinks each slice, so a king is keyed only if the rest still fills the kernels' batches. The layout
// is part of the file format. Nothing is enumerated here, so it can size a job that is too large to start.
#pragma once

#include <vector>

#include "endgame/index/royals.hpp"
#include "grid/symmetry.hpp"

namespace ashta {

struct Layout {
  /// `material` is canonical.
  Layout(const TableRules& rules, Material material);

  /// The symmetries that reduce the keyed kings. With pawns, the stages are reduced instead.
  [[nodiscard]] std::vector<Symmetry> royal_symmetries() const;

  [[nodiscard]] int axis_count() const { return axes.count(); }
  /// False for a pawn or a keyed king, whose square is the same throughout a slice.
  [[nodiscard]] bool has_axis(ManId man) const { return std::ranges::find(axes, man) != axes.end(); }
  [[nodiscard]] AxisId axis_of(ManId man) const;
  [[nodiscard]] Man man_on(AxisId axis) const { return men[axes[axis]]; }
  [[nodiscard]] IdRange<ManId> keyed_men() const { return {0, keyed_royals}; }
  [[nodiscard]] bool is_keyed(Colour side) const { return royals.of(side).number() < keyed_royals; }

  /// Close upper bounds on the numbers of stages and of keys.
  [[nodiscard]] double stages_bound() const;
  [[nodiscard]] double keys_bound() const;

  Board board;
  Material men;
  Royals royals;
  /// Those that the board and all the men share, identity first.
  std::vector<Symmetry> symmetries;
  /// How many kings are keyed: 0, 1 (White's) or 2.
  int keyed_royals = 0;
  /// The man on each axis. There are at least two.
  IdVector<AxisId, ManId> axes;
  std::vector<ManId> pawns;
};

}  // namespace ashta
