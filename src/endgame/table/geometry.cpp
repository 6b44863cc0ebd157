#include "endgame/table/geometry.hpp"

#include <algorithm>
#include <cassert>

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
      seat_of_(assign_seats(layout.board, bitmap_symmetries(layout))) {
  for (const AxisId axis : layout.axes.ids()) {
    const Man man = layout.man_on(axis);
    auto& offsets = offsets_.emplace_back();
    for (const std::size_t seat : seat_of_) offsets.push_back(shape_.offset(axis, seat));
    programs_.emplace_back(rules.piece(man.letter).rays, man.colour, layout.board, seat_of_);
    axes_of_[man.colour].insert(axes_of_[man.colour].begin(), axis);
  }
  for (int symmetry = 0; symmetry < std::ssize(bitmap_symmetries(layout)); ++symmetry) {
    maps_.emplace_back(shape_, seat_of_, index_.image(symmetry));
  }
  for (const Colour side : both_colours) list_royal_steps(side);

  if (layout.pawns.empty() && shape_.row_axes > 0 &&
      layout.man_on(shape_.lane_axis().previous()) == layout.man_on(shape_.lane_axis()))
    fold_.emplace(shape_);
}

void Geometry::list_royal_steps(Colour side) {
  royal_steps_[side].resize(index_.key_count());
  if (!layout_.is_keyed(side) || index_.stage_count() == 0) return;
  const ManId king = layout_.royals.of(side);
  for (const KeyId key : index_.all_keys()) {
    ManSquares squares = index_.king_squares(key);
    const Square from = squares[king];
    for (const Reach& reach : rules_.piece(layout_.men[king].letter).behaviour.reaches()) {
      const auto to = layout_.board.shifted(from, reach.to);
      if (!to || reach.captures) continue;
      squares[king] = *to;
      if (const auto next = index_.locate_key(squares)) royal_steps_[side][key].push_back(*next);
    }
  }
}

FixedMen Geometry::fixed_men(SliceId slice) const {
  const ManSquares squares = index_.placement(slice).squares;
  FixedMen fixed;
  for (const ManId royal : layout_.keyed_men()) fixed.add(seat_of_[squares[royal]]);
  for (const ManId pawn : layout_.pawns) fixed.add(seat_of_[squares[pawn]]);
  return fixed;
}

Address Geometry::address(const ManSquares& squares) const {
  const Location location = index_.locate_legal(squares);
  Address address{.slice = location.slice, .offset = 0};
  for (const AxisId axis : layout_.axes.ids()) {
    address.offset += offsets_[axis][index_.image(location.symmetry)[squares[layout_.axes[axis]]]];
  }
  return address;
}

ManSquares Geometry::squares_at(Address address) const {
  ManSquares squares = index_.placement(address.slice).squares;
  for (const AxisId axis : layout_.axes.ids()) {
    const auto square = std::ranges::find(seat_of_, shape_.seat(axis, address.offset)) - seat_of_.begin();
    assert(square < layout_.board.squares());
    squares[layout_.axes[axis]] = static_cast<Square>(square);
  }
  return squares;
}

}  // namespace ashta
