// Finds, in a line, the positions with two different moves into the targets. It serves any piece, since it
// only uses the scan, which finds those with at least one.
//
// Each seat that has a target gets a code of its own: w planes out of 2w. The line is scanned once for each
// plane, with only the targets whose code has it. A position with one move is then found in w planes, and one
// with two in more, since no code holds another. Eight planes serve 70 seats. Two paths to one seat are one
// move, as they should be.
#if defined(ASHTA_TWO_MOVES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ASHTA_TWO_MOVES_INL
#undef ASHTA_TWO_MOVES_INL
#else
#define ASHTA_TWO_MOVES_INL
#endif

#include "endgame/kernels/scan-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {

/// For each w, how many codes it gives.
inline constexpr std::array<std::size_t, 8> codes_of_weight{1, 2, 6, 20, 70, 252, 924, 3432};

/// The next greater number with as many bits set (Gosper).
HWY_INLINE unsigned next_code(unsigned code) {
  const unsigned carried = code + (code & -code);
  return carried | ((code ^ carried) >> (std::countr_zero(code) + 2));
}

/// The positions that are in more than half of the planes of one seat, which it empties.
HWY_INLINE Bits in_most_planes(Cell* plane, std::size_t stride, std::size_t weight) {
  // A bit-sliced counter, which starts where one more than the weight makes it reach eight.
  const auto start = [&](unsigned bit) { return in_every_lane(((7 - weight) & bit) == 0 ? 0 : ~Word{0}); };
  Bits ones = start(1);
  Bits twos = start(2);
  Bits fours = start(4);
  Bits eights = in_every_lane(0);
  for (std::size_t pair = 0; pair < weight; ++pair, plane += 2 * stride) {
    const Bits first = load(plane[0]);
    const Bits either = first ^ load(plane[stride]);
    const Bits to_twos = (first - either) | (either & ones);
    const Bits to_fours = twos & to_twos;
    ones = ones ^ either;
    twos = twos ^ to_twos;
    eights = eights | (fours & to_fours);
    fours = fours ^ to_fours;
    store(in_every_lane(0), plane[0]);
    store(in_every_lane(0), plane[stride]);
  }
  return eights;
}

HWY_NOINLINE inline void scan_for_two_moves(const AxisMoves& moves, const Cell* targets, Cell* predecessors) {
  const std::size_t seats = moves.buffers.targets.size();
  std::array<std::uint16_t, codes_of_weight.back()> filled;
  assert(moves.shape.size(moves.axis) < filled.size());
  std::size_t count = 0;
  for (std::size_t seat = 0; seat < moves.shape.size(moves.axis); ++seat) {
    filled[count] = static_cast<std::uint16_t>(seat);
    count += any(load(targets[seat])) ? 1 : 0;
  }
  if (count < 2) return;
  const auto weight =
      static_cast<std::size_t>(std::ranges::lower_bound(codes_of_weight, count) - codes_of_weight.begin());
  moves.buffers.some_targets.resize(seats);
  moves.buffers.planes.resize(std::max(moves.buffers.planes.size(), 2 * weight * seats));
  Cell* some = moves.buffers.some_targets.data();
  Cell* planes = moves.buffers.planes.data();
  std::array<std::uint16_t, codes_of_weight.back()> codes;
  for (unsigned nth = 0, code = (1U << weight) - 1; nth < count; ++nth, code = next_code(code))
    codes[nth] = static_cast<std::uint16_t>(code);
  for (std::size_t plane = 0; plane < 2 * weight; ++plane) {
    for (std::size_t nth = 0; nth < count; ++nth)
      store(load(targets[filled[nth]]) & in_every_lane(-Word{codes[nth] >> plane & 1U}), some[filled[nth]]);
    scan(moves, some, planes + (plane * seats));
  }
  for (std::size_t nth = 0; nth < count; ++nth) store(in_every_lane(0), some[filled[nth]]);
  for (std::size_t seat = 0; seat < moves.shape.size(moves.axis); ++seat)
    add_to(predecessors[seat], in_most_planes(planes + seat, seats, weight));
}

/// Adds to `predecessors` the positions with one move, or two, as `moves` asks.
HWY_INLINE void scan_as_asked(const AxisMoves& moves, const Cell* targets, Cell* predecessors) {
  (moves.needs_two_moves ? scan_for_two_moves : scan)(moves, targets, predecessors);
}

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
