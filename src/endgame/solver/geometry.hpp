// Everything about a table that is known before it is solved: its slices, its bit layout, and its men's
// moves in those terms.
#pragma once

#include "endgame/bits/fold.hpp"
#include "endgame/bits/move_program.hpp"
#include "endgame/bits/slots.hpp"
#include "endgame/index/slice_index.hpp"

namespace ashta {

/// Where a position lies in its table.
struct Address {
  int slice;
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
  [[nodiscard]] std::span<const BitOffset> offsets(int axis) const { return offsets_[axis]; }
  [[nodiscard]] const MoveProgram& program(int axis) const { return programs_[axis]; }
  /// A side's axes, innermost first.
  [[nodiscard]] const std::vector<int>& axes_of(Colour side) const { return axes_of_[side]; }
  /// The keys that a side's king can step to. Empty unless that king is keyed.
  [[nodiscard]] std::span<const Location> royal_steps(Colour side, int key) const {
    return royal_steps_[side][key];
  }
  [[nodiscard]] const SliceMap& map(int symmetry) const { return maps_[symmetry]; }

  /// If the search for a side's wins keeps only half of each slice. Otherwise null.
  [[nodiscard]] const Fold* fold(Colour attacker) const {
    return fold_ && attacker == layout_.men[layout_.axes[shape_.lane_axis()]].colour ? &*fold_ : nullptr;
  }

  [[nodiscard]] FixedMen fixed_men(int slice) const;

  /// For a legal position.
  [[nodiscard]] Address address(const Squares& squares) const;
  [[nodiscard]] Squares squares_at(Address address) const;

 private:
  void list_royal_steps(Colour side);

  const TableRules& rules_;
  Layout layout_;
  SliceIndex index_;
  Shape shape_;
  std::vector<std::uint16_t> slot_of_;
  std::vector<std::vector<BitOffset>> offsets_;
  std::vector<MoveProgram> programs_;
  ByColour<std::vector<int>> axes_of_;
  ByColour<std::vector<std::vector<Location>>> royal_steps_;
  std::vector<SliceMap> maps_;
  std::optional<Fold> fold_;
};

}  // namespace ashta
