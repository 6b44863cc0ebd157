// Kernels that count sets of positions and pack them for the log. kernels.hpp says what each does.
#if defined(ASHTA_PACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ASHTA_PACK_INL
#undef ASHTA_PACK_INL
#else
#define ASHTA_PACK_INL
#endif

#include "endgame/bits/sparse_bytes.hpp"
#include "endgame/kernels/cell-inl.hpp"
#include "endgame/kernels/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {

/// Writes the bytes of `word` that `chosen` picks, and returns their end. It may write eight.
HWY_INLINE std::uint8_t* put_chosen_bytes(const Word& word, std::uint8_t chosen, std::uint8_t* to) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(&word);
#if HWY_TARGET == HWY_SCALAR
  for (int n = 0; n < std::popcount(chosen); ++n) to[n] = bytes[places_of_bits<std::uint8_t>[chosen][n]];
#else
  const hn::Full64<std::uint8_t> eight;
  hn::StoreU(hn::TableLookupBytes(hn::LoadU(eight, bytes),
                                  hn::LoadU(eight, places_of_bits<std::uint8_t>[chosen].data())),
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

/// Writes a record, a batch of cells at a time.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the lists are written before they are read
struct Packer {
  HWY_NOINLINE void write_batch(std::size_t count) {
    std::uint8_t* to = next;
    *to++ = static_cast<std::uint8_t>(count);
    std::array<std::uint16_t, (SparseBytes::most_runs + 1) * cell_lanes> words;
    std::uint16_t* end = words.data();
    for (std::size_t nth = 0, before = std::exchange(previous, numbers[count - 1]); nth < count; ++nth) {
      std::size_t gap = numbers[nth] - std::exchange(before, numbers[nth]);
      for (; gap >= 0x80; gap >>= 7U) *to++ = static_cast<std::uint8_t>(gap | 0x80U);
      *to++ = static_cast<std::uint8_t>(gap);
    }
    for (std::size_t nth = 0; nth < count; ++nth) {
      const std::uint8_t lanes = nonzero_bytes(filled[nth]);
      *to++ = lanes;
      end = list_bits(lanes, nth, end);
    }
    std::uint8_t* masks = std::exchange(to, to + (end - words.data()));
    std::uint64_t bits = 0;
    const Cell* const all = cells;
    for (const std::size_t word : std::span(words.data(), end)) {
      const Word& lane = all[numbers[word / cell_lanes]].lanes[word % cell_lanes];
      const std::uint8_t mask = reinterpret_cast<const std::uint8_t*>(filled.data())[word];
      bits += std::popcount(lane);
      to = put_chosen_bytes(lane, mask, to);
      *masks++ = mask;
    }
    positions += bits;
    next = to;
  }

  const Cell* cells;
  std::uint8_t* next;
  std::uint64_t positions = 0;
  std::size_t previous = 0;
  /// For each cell of the batch: its number, and a bit for each of its bytes that is not zero.
  std::array<std::uint32_t, SparseBytes::most_runs> numbers;
  std::array<Word, SparseBytes::most_runs> filled;
};

inline PackedSet pack(const Shape& shape, const Cell* cells, ConstMask mask, std::uint8_t* record) {
  Packer packer;
  packer.cells = cells;
  packer.next = record;
  std::size_t count = 0;
  for_each_cell(shape, mask, [&](std::size_t cell) {
    const Word filled =
        ~matches(reinterpret_cast<const std::uint8_t*>(cells[cell].lanes.data()), std::uint8_t{0});
    packer.numbers[count] = static_cast<std::uint32_t>(cell);
    packer.filled[count] = filled;
    count += filled == 0 ? 0 : 1;
    if (count == SparseBytes::most_runs) packer.write_batch(std::exchange(count, 0));
  });
  if (count > 0) packer.write_batch(count);
  return {.bytes = static_cast<std::size_t>(packer.next - record), .positions = packer.positions};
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
