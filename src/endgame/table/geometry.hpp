// Everything about a table that is known before it is solved. It joins the index, which finds a position's
// slice, to the shape, which finds its bit, and states each man's moves in those terms. It is built once for
// a table and never changes, so all threads share it.
#pragma once

#include "endgame/bits/fold.hpp"
#include "endgame/bits/move_program.hpp"
#include "endgame/bits/seats.hpp"
#include "endgame/index/slice_index.hpp"

namespace ashta {

/// Where a position lies in its table.
struct Address {
  SliceId slice;
  BitOffset offset;
};

class Geometry {
 public:
  /// `rules` must outlive it.
  Geometry(const TableRules& rules, const Layout& layout);

  [[nodiscard]] const TableRules& rules() const { return rules_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const Material& men() const { return layout_.men; }
  [[nodiscard]] const SliceIndex& index() const { return index_; }
  [[nodiscard]] const Shape& shape() const { return shape_; }

  /// One axis's term of a BitOffset, for each square.
  [[nodiscard]] std::span<const BitOffset> offsets(AxisId axis) const { return offsets_[axis]; }
  [[nodiscard]] const MoveProgram& program(AxisId axis) const { return programs_[axis]; }
  /// A side's axes, innermost first.
  [[nodiscard]] const std::vector<AxisId>& axes_of(Colour side) const { return axes_of_[side]; }
  /// The keys that a side's king can step to. Empty unless that king is keyed.
  [[nodiscard]] std::span<const KeyLocation> royal_steps(Colour side, KeyId key) const {
    return royal_steps_[side][key];
  }
  [[nodiscard]] const SliceMap& map(int symmetry) const { return maps_[symmetry]; }

  /// Null unless the search for this side's wins keeps only half of each slice.
  [[nodiscard]] const Fold* fold(Colour attacker) const {
    return fold_ && attacker == layout_.man_on(shape_.lane_axis()).colour ? &*fold_ : nullptr;
  }

  [[nodiscard]] FixedMen fixed_men(SliceId slice) const;

  /// For a legal position.
  [[nodiscard]] Address address(const ManSquares& squares) const;
  [[nodiscard]] ManSquares squares_at(Address address) const;

 private:
  void list_royal_steps(Colour side);

  const TableRules& rules_;
  Layout layout_;
  SliceIndex index_;
  Shape shape_;
  std::vector<std::uint16_t> seat_of_;
  IdVector<AxisId, std::vector<BitOffset>> offsets_;
  IdVector<AxisId, MoveProgram> programs_;
  ByColour<std::vector<AxisId>> axes_of_;
  ByColour<IdVector<KeyId, std::vector<KeyLocation>>> royal_steps_;
  std::vector<SliceMap> maps_;
  std::optional<Fold> fold_;
};

}  // namespace ashta
