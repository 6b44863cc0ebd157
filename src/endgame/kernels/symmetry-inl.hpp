// The kernel that reads a slice through a symmetry. Thanks to the order of the seats (bits/seats.hpp), that
// is a choice of row, a shuffle of lanes, and two table look-ups for each byte.
#if defined(ASHTA_SYMMETRY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ASHTA_SYMMETRY_INL
#undef ASHTA_SYMMETRY_INL
#else
#define ASHTA_SYMMETRY_INL
#endif

#include "endgame/kernels/cell-inl.hpp"
#include "endgame/kernels/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {

/// Each byte of `nibbles`, which is below 16, looked up in a table.
HWY_INLINE Vector look_up(const std::array<std::uint8_t, 16>& table, Vector nibbles) {
#if HWY_TARGET == HWY_SCALAR
  Word found = 0;
  for (unsigned shift = 0; shift < word_bits; shift += 8)
    found |= Word{table[hn::GetLane(nibbles) >> shift & 0xFU]} << shift;
  return hn::Set(tag, found);
#else
  const hn::Repartition<std::uint8_t, Tag> bytes;
  return hn::BitCast(tag,
                     hn::TableLookupBytes(hn::LoadDup128(bytes, table.data()), hn::BitCast(bytes, nibbles)));
#endif
}

/// The lanes of a cell that `lanes` names, as many as fill a vector.
HWY_INLINE Vector pick_lanes(const Cell& cell, const std::uint8_t* lanes) {
  const auto spread = [&](std::size_t lane) { return hn::Set(tag, cell.lanes[lanes[lane]]); };
#if HWY_TARGET != HWY_SCALAR
  if constexpr (vector_lanes == 4)
    return hn::ConcatUpperLower(tag, hn::OddEven(spread(3), spread(2)), hn::OddEven(spread(1), spread(0)));
#endif
  Vector words = hn::Zero(tag);
  ASHTA_UNROLLED for (std::size_t lane = 0; lane < vector_lanes; ++lane) {
    words = hn::OrAnd(words, spread(lane), whole_lanes(bit_at(lane)).parts[0]);
  }
  return words;
}

/// `Maps` is an array where there are few, so that their tables can stay in registers.
template <typename Maps>
HWY_INLINE Vector preimage_part(Vector words, const Maps& byte_maps) {
  const Vector nibble = hn::Set(tag, 0x0F0F0F0F0F0F0F0F);
  const Vector low = hn::And(words, nibble);
  const Vector high = hn::And(hn::ShiftRight<4>(words), nibble);
  Vector bits = hn::Zero(tag);
  for (const SliceMap::ByteMap& map : byte_maps) {
    bits = hn::OrAnd(bits, hn::Or(look_up(map.low_nibble, low), look_up(map.high_nibble, high)),
                     hn::Set(tag, map.bytes));
  }
  return bits;
}

inline void add_preimages(const Shape& shape, const SliceMap& map, const Cell* from, ConstMask mask,
                          Cell* to) {
  const std::uint32_t* image_of_row = map.image_of_row.data();
  for (std::size_t group = 0; group < shape.groups; ++group) {
    const auto image_of_lane = map.image_of_lane[group];
    for (std::size_t word = 0; word < shape.words; ++word) {
      const std::size_t first = shape.plane(group, word) * shape.rows;
      const auto add_plane = [&](const auto byte_maps) {
        for_each_row(shape, mask, shape.plane(group, word), [&](std::size_t row) {
          const Cell& image = from[first + image_of_row[row]];
          add_to(to[first + row], make_bits([&](std::size_t part) {
                   return preimage_part(pick_lanes(image, &image_of_lane[part * vector_lanes]), byte_maps);
                 }));
        });
      };
      const std::span<const SliceMap::ByteMap> maps = map.byte_maps[word];
      if (maps.size() == 1) add_plane(std::array{maps[0]});
      if (maps.size() == 2) add_plane(std::array{maps[0], maps[1]});
      if (maps.size() > 2) add_plane(maps);
    }
  }
}

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
