#include "endgame/solver/geometry.hpp"

#include <algorithm>

namespace ashta {
namespace {

/// Only steps of keyed kings apply a symmetry to a bitmap.
std::vector<Symmetry> bitmap_symmetries(const Layout& layout) {
  return layout.keyed_royals > 0 ? layout.royal_symmetries() : std::vector{Symmetry{}};
}

}  // namespace

Geometry::Geometry(const TableRules& rules, const Layout& layout)
    : rules_(rules),
      layout_(layout),
      index_(rules, layout),
      shape_(layout.board.squares(), layout.axis_count()),
      slot_of_(assign_slots(layout.board, bitmap_symmetries(layout))) {
  for (int axis = 0; axis < layout.axis_count(); ++axis) {
    const Man man = layout.men[layout.axes[axis]];
    auto& offsets = offsets_.emplace_back();
    for (const std::size_t slot : slot_of_) offsets.push_back(shape_.offset(axis, slot));
    programs_.emplace_back(rules.piece(man.letter).rays, man.colour, layout.board, slot_of_);
    axes_of_[man.colour].insert(axes_of_[man.colour].begin(), axis);
  }
  for (int symmetry = 0; symmetry < std::ssize(bitmap_symmetries(layout)); ++symmetry) {
    maps_.emplace_back(shape_, slot_of_, index_.image(symmetry));
  }
  for (const Colour side : both_colours) list_royal_steps(side);
  const auto man_on = [&](int axis) { return layout.men[layout.axes[axis]]; };
  if (layout.pawns.empty() && shape_.row_axes > 0 &&
      man_on(shape_.lane_axis() - 1) == man_on(shape_.lane_axis()))
    fold_.emplace(shape_);
}

void Geometry::list_royal_steps(Colour side) {
  royal_steps_[side].resize(index_.keys());
  if (!layout_.is_keyed(side) || index_.stages() == 0) return;
  for (int key = 0; key < index_.keys(); ++key) {
    Squares squares = index_.placement(key).squares;
    const Square from = squares[royal_of(side)];
    for (const Reach& reach : rules_.piece(royal_letter).behaviour.reaches()) {
      const auto to = layout_.board.shifted(from, reach.to);
      if (!to || reach.captures) continue;
      squares[royal_of(side)] = *to;
      if (const auto next = index_.locate_key(squares)) royal_steps_[side][key].push_back(*next);
    }
  }
}

FixedMen Geometry::fixed_men(int slice) const {
  const Squares squares = index_.placement(slice).squares;
  FixedMen fixed;
  for (int royal = 0; royal < layout_.keyed_royals; ++royal) fixed.add(slot_of_[squares[royal]]);
  for (const int pawn : layout_.pawns) fixed.add(slot_of_[squares[pawn]]);
  return fixed;
}

Address Geometry::address(const Squares& squares) const {
  const Location location = index_.locate_legal(squares);
  Address address{.slice = location.slice, .offset = 0};
  for (int axis = 0; axis < layout_.axis_count(); ++axis) {
    address.offset += offsets_[axis][index_.image(location.symmetry)[squares[layout_.axes[axis]]]];
  }
  return address;
}

Squares Geometry::squares_at(Address address) const {
  Squares squares = index_.placement(address.slice).squares;
  for (int axis = 0; axis < layout_.axis_count(); ++axis) {
    const auto square = std::ranges::find(slot_of_, shape_.slot(axis, address.offset)) - slot_of_.begin();
    squares[layout_.axes[axis]] = static_cast<Square>(square);
  }
  return squares;
}

}  // namespace ashta
