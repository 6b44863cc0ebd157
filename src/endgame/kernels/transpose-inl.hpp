// Transposes that give the lane axis or the bit axis a whole cell for each seat, and put it back.
//
// The lane axis needs an 8 by 8 transpose of words. The bit axis needs a 64 by 64 transpose of bits in each
// lane, done as an 8 by 8 transpose of bytes and then one of the bits within them.
#if defined(ASHTA_TRANSPOSE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ASHTA_TRANSPOSE_INL
#undef ASHTA_TRANSPOSE_INL
#else
#define ASHTA_TRANSPOSE_INL
#endif

#include "endgame/kernels/cell-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {

/// Lane j of `from(i)` goes to lane i of `to(j)`, for eight cells. It replaces that lane, or is added to it.
template <bool adds, typename From, typename To>
HWY_INLINE void transpose_lanes(From from, To to) {
#if HWY_TARGET == HWY_SCALAR
  for (std::size_t i = 0; i < cell_lanes; ++i) {
    for (std::size_t j = 0; j < cell_lanes; ++j)
      to(j).lanes[i] = from(i).lanes[j] | (adds ? to(j).lanes[i] : 0);
  }
#else
  const hn::CappedTag<Word, 4> block;
  constexpr std::size_t side = hn::MaxLanes(block);
  ASHTA_UNROLLED for (std::size_t i = 0; i < cell_lanes; i += side) {
    ASHTA_UNROLLED for (std::size_t j = 0; j < cell_lanes; j += side) {
      const auto get = [&](std::size_t k) { return hn::Load(block, &from(i + k).lanes[j]); };
      const auto put = [&](std::size_t k, hn::Vec<decltype(block)> vector) {
        Word* lanes = &to(j + k).lanes[i];
        hn::Store(adds ? hn::Or(vector, hn::Load(block, lanes)) : vector, block, lanes);
      };
      const auto even = hn::InterleaveLower(block, get(0), get(1));
      const auto odd = hn::InterleaveUpper(block, get(0), get(1));
      if constexpr (side == 2) {
        put(0, even);
        put(1, odd);
      } else {
        const auto later_even = hn::InterleaveLower(block, get(2), get(3));
        const auto later_odd = hn::InterleaveUpper(block, get(2), get(3));
        put(0, hn::ConcatLowerLower(block, later_even, even));
        put(1, hn::ConcatLowerLower(block, later_odd, odd));
        put(2, hn::ConcatUpperUpper(block, later_even, even));
        put(3, hn::ConcatUpperUpper(block, later_odd, odd));
      }
    }
  }
#endif
}

using Octet = std::array<Vector, 8>;

/// In every run of `2 * width` bits, swaps the upper half of `low` with the lower half of `high`.
template <int width>
HWY_INLINE void swap_halves(Vector& low, Vector& high) {
#if HWY_TARGET != HWY_SCALAR
  if constexpr (width >= 16) {
    const hn::Repartition<hwy::UnsignedFromSize<width / 8>, Tag> pieces;
    const auto merge = [&](Vector odd, Vector even) {
      return hn::BitCast(tag, hn::OddEven(hn::BitCast(pieces, odd), hn::BitCast(pieces, even)));
    };
    const Vector lower_halves = merge(hn::ShiftLeft<width>(high), low);
    high = merge(high, hn::ShiftRight<width>(low));
    low = lower_halves;
    return;
  }
#endif
  const Vector lower = hn::Set(tag, ~Word{0} / ((Word{1} << width) + 1));
  const Vector changes = hn::And(hn::Xor(hn::ShiftRight<width>(low), high), lower);
  high = hn::Xor(high, changes);
  low = hn::Xor(low, hn::ShiftLeft<width>(changes));
}

/// Transposes eight by eight pieces of `unit` bits, in every lane at once.
template <int unit>
HWY_INLINE void transpose_pieces(Octet& rows) {
  ASHTA_UNROLLED for (std::size_t i = 0; i < 4; ++i) swap_halves<4 * unit>(rows[i], rows[i + 4]);
  ASHTA_UNROLLED for (std::size_t i = 0; i < 4; ++i)
      swap_halves<2 * unit>(rows[i + (i & 2U)], rows[i + (i & 2U) + 2]);
  ASHTA_UNROLLED for (std::size_t i = 0; i < 4; ++i) swap_halves<unit>(rows[2 * i], rows[(2 * i) + 1]);
}

/// Transposes `get(0..7, part)` into `put(0..7, part, vector)`, for each part of a cell.
template <int unit, typename Get, typename Put>
HWY_INLINE void transpose_eight_cells(Get get, Put put) {
  for (std::size_t part = 0; part < cell_vectors; ++part) {
    Octet rows{};
    ASHTA_UNROLLED for (std::size_t i = 0; i < 8; ++i) rows[i] = get(i, part);
    transpose_pieces<unit>(rows);
    ASHTA_UNROLLED for (std::size_t i = 0; i < 8; ++i) put(i, part, rows[i]);
  }
}

HWY_INLINE void transpose_within_bytes(Cell* cells, std::size_t bytes) {
  for (Cell* eight = cells; eight != cells + (8 * bytes); eight += 8) {
    transpose_eight_cells<1>(
        [&](std::size_t i, std::size_t part) { return load_part(eight[i], part); },
        [&](std::size_t i, std::size_t part, Vector row) { store_part(row, eight[i], part); });
  }
}

/// In each lane, bit j of `from[places[i]]` becomes bit i of `to[j]`, for 64 cells and the first `bytes`
/// bytes.
HWY_INLINE void gather_bit_axis(const Cell* from, const std::uint32_t* places, std::size_t bytes, Cell* to) {
  for (std::size_t first = 0; first < 8; ++first) {
    transpose_eight_cells<8>(
        [&](std::size_t i, std::size_t part) { return load_part(from[places[first + (8 * i)]], part); },
        [&](std::size_t i, std::size_t part, Vector row) { store_part(row, to[first + (8 * i)], part); });
  }
  transpose_within_bytes(to, bytes);
}

/// The reverse, which adds to the cells of `to` and leaves `from` all zero.
HWY_INLINE void scatter_bit_axis(Cell* from, const std::uint32_t* places, std::size_t bytes, Cell* to) {
  transpose_within_bytes(from, bytes);
  for (std::size_t first = 0; first < 8; ++first) {
    transpose_eight_cells<8>(
        [&](std::size_t i, std::size_t part) { return load_part(from[first + (8 * i)], part); },
        [&](std::size_t i, std::size_t part, Vector row) {
          Cell& cell = to[places[first + (8 * i)]];
          store_part(hn::Or(row, load_part(cell, part)), cell, part);
          store_part(hn::Zero(tag), from[first + (8 * i)], part);
        });
  }
}

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
