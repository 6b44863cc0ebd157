// How a table is cut up. Each man helps to place a position in one of three ways:
//
//   pawns          Their squares choose the stage. They never move back, so stages are solved one by one.
//   keyed men      Their squares choose the key, and a stage and a key make a slice: one bitmap.
//   all other men  They are on the axes of that bitmap, so the kernels move them in all positions at once.
//
// Keying a man lets symmetry drop up to seven slices in eight, and gives threads and ranks separate work. It
// also shrinks each slice, so at most two are keyed, the kings if there are any, and only if the rest still
// fills the kernels' batches. The layout is part of the file format. No slice is enumerated here, so it can
// size a job that is too large to start.
#pragma once

#include "endgame/index/axis.hpp"
#include "endgame/index/royals.hpp"
#include "grid/symmetry.hpp"

namespace ashta {

struct Layout {
  /// `material` is canonical.
  Layout(const TableRules& rules, Material material);

  /// The symmetries that reduce the keys. With pawns, the stages are reduced instead.
  [[nodiscard]] std::vector<Symmetry> key_symmetries() const;

  [[nodiscard]] int axis_count() const { return axes.count(); }
  /// False for a pawn or a keyed man, whose square is the same throughout a slice.
  [[nodiscard]] bool has_axis(ManId man) const { return axis_by_man[man].has_value(); }
  [[nodiscard]] AxisId axis_of(ManId man) const { return axis_by_man[man].value_or(AxisId(-1)); }
  [[nodiscard]] bool has_plain_axis(ManId man) const {
    return has_axis(man) && axes[axis_of(man)].is_plain();
  }
  [[nodiscard]] bool has_only_plain_axes() const { return std::ranges::all_of(axes, &Axis::is_plain); }
  /// Whether two axes have one man each, and the two are alike.
  [[nodiscard]] bool are_alike(AxisId first, AxisId second) const;
  /// The table holds each placement this many times, since it tells apart like men who do not share an axis.
  [[nodiscard]] std::uint64_t orders_of_like_men() const;
  /// The same for the material as a user gave it, who may have two letters for pieces that move alike.
  [[nodiscard]] std::uint64_t copies_of_a_placement(const Material& given) const;

  /// The placements of the axes' men, and the same with a bitmap's padding.
  [[nodiscard]] double slice_positions() const;
  [[nodiscard]] double slice_bits() const;

  Board board;
  Material men;
  Royals royals;
  /// Those that the board, the goal and all the men share, identity first.
  std::vector<Symmetry> symmetries;
  std::vector<ManId> keyed;
  /// There are at least two.
  IdVector<AxisId, Axis> axes;
  IdVector<ManId, std::optional<AxisId>> axis_by_man;
  std::vector<ManId> pawns;
  /// Close upper bounds on the numbers of stages and of keys.
  double stages_bound = 1;
  double keys_bound = 1;
  /// Some man has an exit that is no capture: he is a pawn, promotes, zeroes the clock by moving, or passes
  /// in bikjang.
  bool has_quiet_exits;
  /// A man on an axis can zero the clock by moving, as a pawn that also steps sideways does.
  bool zeroes_within_stage = false;
  /// Some positions are finished, or have only moves that leave the table: see solver/settling.hpp.
  bool has_settled_positions = false;
  /// No table of the game has such positions, and every win takes an odd number of plies.
  bool keeps_parity;
};

}  // namespace ashta
