// A cell held in vector registers, and loops over the cells of a mask.
// Like every -inl header, it is read once for each instruction set; hence the toggling guard.
#if defined(ASHTA_CELL_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ASHTA_CELL_INL
#undef ASHTA_CELL_INL
#else
#define ASHTA_CELL_INL
#endif

#include <hwy/highway.h>

#include <bit>

#include "endgame/bits/mask.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Word, cell_lanes>;
using Vector = hn::Vec<Tag>;
inline constexpr Tag tag;
inline constexpr std::size_t vector_lanes = hn::MaxLanes(tag);
inline constexpr std::size_t cell_vectors = cell_lanes / vector_lanes;

#define ASHTA_UNROLLED _Pragma("GCC unroll 10")

HWY_INLINE Vector load_part(const Cell& cell, std::size_t part) {
  return hn::Load(tag, &cell.lanes[part * vector_lanes]);
}

HWY_INLINE void store_part(Vector vector, Cell& cell, std::size_t part) {
  hn::Store(vector, tag, &cell.lanes[part * vector_lanes]);
}

struct Bits {
  std::array<Vector, cell_vectors> parts;
};

template <typename PartOf>
HWY_INLINE Bits make_bits(PartOf part_of) {
  Bits bits{};
  ASHTA_UNROLLED for (std::size_t part = 0; part < cell_vectors; ++part) bits.parts[part] = part_of(part);
  return bits;
}

HWY_INLINE Bits load(const Cell& cell) {
  return make_bits([&](std::size_t part) { return load_part(cell, part); });
}

HWY_INLINE void store(const Bits& bits, Cell& cell) {
  ASHTA_UNROLLED for (std::size_t part = 0; part < cell_vectors; ++part)
      store_part(bits.parts[part], cell, part);
}

HWY_INLINE Bits in_every_lane(Word word) {
  return make_bits([&](std::size_t /*part*/) { return hn::Set(tag, word); });
}

HWY_INLINE Bits operator|(const Bits& a, const Bits& b) {
  return make_bits([&](std::size_t part) { return hn::Or(a.parts[part], b.parts[part]); });
}

HWY_INLINE Bits operator&(const Bits& a, const Bits& b) {
  return make_bits([&](std::size_t part) { return hn::And(a.parts[part], b.parts[part]); });
}

HWY_INLINE Bits operator^(const Bits& a, const Bits& b) {
  return make_bits([&](std::size_t part) { return hn::Xor(a.parts[part], b.parts[part]); });
}

/// The bits of `a` that are not in `b`.
HWY_INLINE Bits operator-(const Bits& a, const Bits& b) {
  return make_bits([&](std::size_t part) { return hn::AndNot(b.parts[part], a.parts[part]); });
}

HWY_INLINE Bits operator~(const Bits& a) { return in_every_lane(~Word{0}) - a; }

HWY_INLINE void add_to(Cell& cell, const Bits& bits) { store(load(cell) | bits, cell); }

HWY_INLINE bool any(const Bits& bits) {
  Vector all = bits.parts[0];
  ASHTA_UNROLLED for (std::size_t part = 1; part < cell_vectors; ++part) all = hn::Or(all, bits.parts[part]);
  return !hn::AllTrue(tag, hn::Eq(all, hn::Zero(tag)));
}

/// All ones in each lane whose bit is set in `lanes`.
HWY_INLINE Bits whole_lanes(Word lanes) {
  static constexpr Cell lane_bits{{1, 2, 4, 8, 16, 32, 64, 128}};
  return make_bits([&](std::size_t part) {
    return hn::VecFromMask(tag, hn::TestBit(hn::Set(tag, lanes), load_part(lane_bits, part)));
  });
}

/// A bit for each of 64 items. `test(at)` gives the mask for one vector of them, from item `at` on.
template <typename Many, typename Test>
HWY_INLINE Word bits_where(Many many, Test test) {
  Word bits = 0;
  ASHTA_UNROLLED for (std::size_t at = 0; at < word_bits; at += hn::MaxLanes(many)) {
    Word part = 0;
    hn::StoreMaskBits(many, test(at), reinterpret_cast<std::uint8_t*>(&part));
    bits |= part << at;
  }
  return bits;
}

/// A bit for each of 64 items that equals `wanted`.
template <typename Item>
HWY_INLINE Word matches(const Item* items, Item wanted) {
  const hn::CappedTag<Item, word_bits> many;
  return bits_where(
      many, [&](std::size_t at) { return hn::Eq(hn::LoadU(many, items + at), hn::Set(many, wanted)); });
}

HWY_INLINE std::uint64_t count_bits(const Cell& cell) {
  std::uint64_t bits = 0;
  ASHTA_UNROLLED for (const Word lane : cell.lanes) bits += std::popcount(lane);
  return bits;
}

/// Calls `visit(row)` for each selected row of one plane.
template <typename Visit>
HWY_INLINE void for_each_row(const Shape& shape, ConstMask mask, std::size_t plane, Visit visit) {
  const std::size_t words = shape.plane_mask_words;
  for (std::size_t word = 0; word < words; ++word) {
    for (Word left = mask[(plane * words) + word]; left != 0; left &= left - 1) {
      visit((word * word_bits) + std::countr_zero(left));
    }
  }
}

/// Calls `visit(cell)` for each selected cell, in order.
template <typename Visit>
HWY_INLINE void for_each_cell(const Shape& shape, ConstMask mask, Visit visit) {
  for (std::size_t plane = 0; plane < shape.planes(); ++plane) {
    const std::size_t first = plane * shape.rows;
    for_each_row(shape, mask, plane, [&](std::size_t row) { visit(first + row); });
  }
}

/// Drops from one plane of the mask each row for which `keep(row)` is false, without a branch on it.
template <typename Keep>
HWY_INLINE void filter_rows(const Shape& shape, Mask mask, std::size_t plane, Keep keep) {
  const std::size_t words = shape.plane_mask_words;
  for (std::size_t word = 0; word < words; ++word) {
    Word kept = 0;
    for (Word left = mask[(plane * words) + word]; left != 0; left &= left - 1) {
      const int bit = std::countr_zero(left);
      kept |= Word{keep((word * word_bits) + bit)} << bit;
    }
    mask[(plane * words) + word] = kept;
  }
}

template <typename Keep>
HWY_INLINE void filter_cells(const Shape& shape, Mask mask, Keep keep) {
  for (std::size_t plane = 0; plane < shape.planes(); ++plane) {
    const std::size_t first = plane * shape.rows;
    filter_rows(shape, mask, plane, [&](std::size_t row) { return keep(first + row); });
  }
}

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
