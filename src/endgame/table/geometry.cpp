#include "endgame/table/geometry.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace ashta {
namespace {

/// How many of the layout's symmetries are ever applied to a bitmap. Only steps of keyed men do that.
std::size_t bitmap_symmetries(const Layout& layout) {
  return layout.keyed.empty() ? 1 : layout.key_symmetries().size();
}

std::vector<Spot> spots_of(const Layout& layout, const SliceIndex& index) {
  std::vector<Permutation> group;
  for (int symmetry = 0; std::cmp_less(symmetry, bitmap_symmetries(layout)); ++symmetry)
    group.emplace_back(index.image(symmetry).begin(), index.image(symmetry).end());
  return assign_seats(group);
}

}  // namespace

Geometry::Geometry(const TableRules& rules, const Layout& layout)
    : rules_(rules),
      layout_(layout),
      index_(rules, layout),
      spots_(spots_of(layout, index_)),
      shape_(layout.board.squares(), seat_axes()),
      seats_with_(layout.men.size()) {
  for (const ManId man : men().ids()) list_steps(man);
  for (const AxisId axis : layout.axes.ids()) add_axis(axis);
  for (std::size_t symmetry = 0; symmetry < bitmap_symmetries(layout); ++symmetry) add_map(symmetry);
  for (const Colour side : both_colours) key_steps_[side].resize(index_.key_count());
  for (const ManId man : layout.keyed) list_key_steps(man);
  for (const Colour side : both_colours) {
    if (!rules.variant().pass.always[side]) continue;
    for (const KeyId key : index_.all_keys()) key_steps_[side][key].push_back({{key, 0}, {}});
  }
  if (std::ranges::count_if(men(), [&](Man man) { return is_janggi_cannon(man); }) > 1)
    cannon_shape_.emplace(layout.board.squares(), seats_of_cannons());
  for (const Square hole : listed_squares(rules.holes(), layout.board)) holes_.add(spots_[hole]);
  if (!layout.has_quiet_exits && !layout.has_settled_positions && !rules.metric().counts_solutions() &&
      shape_.row_axes > 0 && layout.are_alike(shape_.lane_axis().previous(), shape_.lane_axis()))
    fold_.emplace(shape_);
}

std::vector<Permutation> Geometry::digit_images(const Axis& axis) const {
  std::vector<Permutation> group(bitmap_symmetries(layout_));
  for (int symmetry = 0; symmetry < std::ssize(group); ++symmetry) {
    for (int digit = 0; digit < axis.size(); ++digit) {
      ManSquares squares{};
      axis.place(digit, squares);
      for (const ManId man : axis.men()) squares[man] = index_.image(symmetry)[squares[man]];
      // Only the stand-in for men who do not fit has no image.
      group[symmetry].push_back(std::max(axis.digit_of(squares), 0));
    }
  }
  return group;
}

IdVector<AxisId, AxisSeats> Geometry::seat_axes() {
  IdVector<AxisId, AxisSeats> all;
  for (const Axis& axis : layout_.axes) {
    const std::vector<std::uint16_t>& seat_of =
        seats_.emplace_back(axis.is_plain() ? spots_ : assign_seats(digit_images(axis)));
    std::vector<int>& digits = digits_.emplace_back(seat_of.size());
    for (int digit = 0; digit < axis.size(); ++digit) digits[seat_of[digit]] = digit;
    AxisSeats& seats = all.emplace_back(AxisSeats{.size = digits.size(), .width = axis.men().size()});
    for (const int digit : digits) {
      ManSquares squares{};
      axis.place(digit, squares);
      for (const ManId man : axis.men()) seats.spots.push_back(spots_[squares[man]]);
    }
  }
  return all;
}

IdVector<AxisId, AxisSeats> Geometry::seats_of_cannons() const {
  const auto nowhere = static_cast<Spot>(shape_.squares);
  IdVector<AxisId, AxisSeats> all;
  for (const AxisId id : layout_.axes.ids()) {
    const Axis& axis = layout_.axes[id];
    AxisSeats& seats = all.emplace_back(AxisSeats{.size = digits_[id].size(), .width = 1});
    for (const int digit : digits_[id]) seats.spots.push_back(has_cannon(axis) ? spots_[digit] : nowhere);
  }
  return all;
}

void Geometry::list_steps(ManId id) {
  const Man man = men()[id];
  const std::vector<Square>& region =
      regions_.emplace_back(listed_squares(rules_.habits(man).region, layout_.board));
  auto& steps = steps_.emplace_back();
  const bool answers_double_steps =
      (rules_.variant().must_capture || rules_.habits(man).en_passant.any()) &&
      std::ranges::any_of(men(), [&](Man other) { return allows_en_passant(rules_, men(), other); });
  if (layout_.has_plain_axis(id) && !rules_.piece(man.letter).promotes(man.colour) && !answers_double_steps &&
      !(rules_.goal().allows_flag_reply() && rules_.goal().carries_flag(man)))
    return;
  steps.resize(shape_.squares);
  for (const Square from : region) steps[from] = steps_from(rules_, men(), man, from);
}

MoveProgram Geometry::listed_program(AxisId id) const {
  const Axis& axis = layout_.axes[id];
  std::vector<MoveProgram::Jump> jumps;
  for (int digit = 0; digit < axis.size(); ++digit) {
    ManSquares squares{};
    axis.place(digit, squares);
    for (const ManId man : axis.men()) {
      for (Step step : steps(man, squares[man])) {
        if (!step.arrival.stays || step.zeroes ||
            !std::ranges::all_of(axis.men(), [&](ManId other) { return step.passes(squares[other]); }))
          continue;
        ManSquares after = squares;
        after[man] = step.to;
        if (axis.digit_of(after) < 0) continue;
        MoveProgram::Jump& jump = jumps.emplace_back(
            MoveProgram::Jump{.from = seats_[id][digit],
                              .to = seats_[id][axis.digit_of(after)],
                              .spot = spots_[step.to],
                              .mode = step.captures ? MoveProgram::Mode::capture : MoveProgram::Mode::move,
                              .hop = step.hop});
        for (const Square passed : step.path) jump.path.push_back(spots_[passed]);
      }
    }
  }
  return MoveProgram(std::move(jumps));
}

void Geometry::add_axis(AxisId id) {
  const Axis& axis = layout_.axes[id];
  auto& offsets = offsets_.emplace_back();
  const std::size_t words = (shape_.size(id) + word_bits - 1) / word_bits;
  for (const ManId man : axis.men()) seats_with_[man].resize(shape_.squares * words);
  for (int digit = 0; digit < axis.size(); ++digit) {
    const std::size_t seat = seats_[id][digit];
    offsets.push_back(shape_.offset(id, seat));
    ManSquares squares{};
    axis.place(digit, squares);
    for (const ManId man : axis.men())
      seats_with_[man][(squares[man] * words) + (seat / word_bits)] |= bit_at(seat);
  }
  const Man first = axis.men().empty() ? Man() : men()[axis.men().front()];
  programs_.push_back(
      axis.is_plain() ? MoveProgram(rules_.piece(first.letter).rays, first.colour, rules_.variant(), spots_)
                      : listed_program(id));
  if (!axis.men().empty()) axes_of_[first.colour].insert(axes_of_[first.colour].begin(), id);
}

void Geometry::add_map(std::size_t symmetry) {
  IdVector<AxisId, Permutation> images;
  for (const AxisId axis : layout_.axes.ids()) {
    Permutation& image = images.emplace_back(shape_.seats(axis));
    std::iota(image.begin(), image.end(), 0);
    const Permutation of_digit = digit_images(layout_.axes[axis])[symmetry];
    for (std::size_t digit = 0; digit < of_digit.size(); ++digit)
      image[seats_[axis][digit]] = seats_[axis][of_digit[digit]];
  }
  maps_.emplace_back(shape_, images);
}

void Geometry::list_key_steps(ManId man) {
  for (const KeyId key : index_.all_keys()) {
    ManSquares squares = index_.key_squares(key);
    for (const Step& step : steps(man, squares[man])) {
      squares[man] = step.to;
      const auto next = step.captures || !step.arrival.stays ? std::nullopt : index_.locate_key(squares);
      if (!next) continue;
      KeyStep& listed = key_steps_[men()[man].colour][key].emplace_back(KeyStep{*next, {}});
      for (const Square passed : step.path) listed.path.push_back(spots_[passed]);
    }
  }
}

FixedMen Geometry::fixed_men(const ManSquares& squares) const {
  FixedMen fixed = holes_;
  for (const ManId man : men().ids()) {
    if (!layout_.has_axis(man)) fixed.add(spots_[squares[man]]);
  }
  return fixed;
}

std::pair<SliceId, ManSquares> Geometry::kept_image(const ManSquares& squares) const {
  const Location location = index_.locate_legal(squares);
  ManSquares image{};
  for (const ManId man : men().ids()) image[man] = index_.image(location.symmetry)[squares[man]];
  return {location.slice, image};
}

Address Geometry::address(const ManSquares& squares) const {
  const auto [slice, image] = kept_image(squares);
  Address address{.slice = slice, .offset = 0};
  for (const AxisId axis : layout_.axes.ids())
    address.offset += offsets_[axis][layout_.axes[axis].digit_of(image)];
  return address;
}

ManSquares Geometry::squares_at(Address address) const {
  ManSquares squares = index_.placement(address.slice).squares;
  for (const AxisId axis : layout_.axes.ids())
    layout_.axes[axis].place(digits_[axis][shape_.seat(axis, address.offset)], squares);
  return squares;
}

}  // namespace ashta
