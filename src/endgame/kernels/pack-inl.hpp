// Kernels that count sets of positions and pack them for the log. kernels.hpp says what each does.
#if defined(ASHTA_PACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ASHTA_PACK_INL
#undef ASHTA_PACK_INL
#else
#define ASHTA_PACK_INL
#endif

#include "endgame/kernels/cell-inl.hpp"
#include "endgame/kernels/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {

/// For each byte, the places of its bits, lowest first.
inline constexpr auto places_of_bits = [] {
  std::array<std::array<std::uint8_t, 8>, 256> places{};
  for (unsigned byte = 0; byte < places.size(); ++byte) {
    for (unsigned left = byte, n = 0; left != 0; left &= left - 1)
      places[byte][n++] = static_cast<std::uint8_t>(std::countr_zero(left));
  }
  return places;
}();

/// Writes the bytes of `word` that `chosen` picks, and returns their end. It may write eight.
HWY_INLINE std::uint8_t* put_chosen_bytes(const Word& word, std::uint8_t chosen, std::uint8_t* to) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(&word);
#if HWY_TARGET == HWY_SCALAR
  for (int n = 0; n < std::popcount(chosen); ++n) to[n] = bytes[places_of_bits[chosen][n]];
#else
  const hn::Full64<std::uint8_t> eight;
  hn::StoreU(hn::TableLookupBytes(hn::LoadU(eight, bytes), hn::LoadU(eight, places_of_bits[chosen].data())),
             eight, to);
#endif
  return to + std::popcount(chosen);
}

/// A bit for each byte of the word that is not zero.
HWY_INLINE std::uint8_t nonzero_bytes(Word word) {
  constexpr Word low_bits = 0x7F7F7F7F7F7F7F7F;
  constexpr Word gather_top_bits = 0x0002040810204081;
  return static_cast<std::uint8_t>(((((word & low_bits) + low_bits) | word) & ~low_bits) * gather_top_bits >>
                                   56U);
}

inline PackedSet pack(const Shape& shape, const Cell* cells, ConstMask mask, std::uint8_t* record) {
  std::uint8_t* next = record;
  std::uint64_t positions = 0;
  std::size_t previous = 0;
  for_each_cell(shape, mask, [&](std::size_t cell) {
    std::size_t gap = cell - std::exchange(previous, cell);
    for (; gap >= 0x80; gap >>= 7U) *next++ = static_cast<std::uint8_t>(gap | 0x80U);
    *next++ = static_cast<std::uint8_t>(gap);

    positions += count_bits(cells[cell]);
    const Word filled =
        ~matches(reinterpret_cast<const std::uint8_t*>(cells[cell].lanes.data()), std::uint8_t{0});
    const std::uint8_t lanes = nonzero_bytes(filled);
    *next = lanes;
    std::uint8_t* end = put_chosen_bytes(filled, lanes, next + 1);
    ASHTA_UNROLLED for (unsigned lane = 0; lane < cell_lanes; ++lane) {
      end = put_chosen_bytes(cells[cell].lanes[lane], static_cast<std::uint8_t>(filled >> (8 * lane)), end);
    }
    next = end;
  });
  return {.bytes = static_cast<std::size_t>(next - record), .positions = positions};
}

inline std::uint64_t count(const Shape& shape, const Cell* cells, const Cell* except) {
  std::uint64_t positions = 0;
  for (std::size_t cell = 0; cell < shape.cells(); ++cell) {
    ASHTA_UNROLLED for (std::size_t lane = 0; lane < cell_lanes; ++lane) {
      positions +=
          std::popcount(cells[cell].lanes[lane] & (except == nullptr ? ~Word{0} : ~except[cell].lanes[lane]));
    }
  }
  return positions;
}

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
