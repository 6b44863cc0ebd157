// Kernels on arrays of worths. kernels.hpp says what each does.
#if defined(ASHTA_WORTHS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ASHTA_WORTHS_INL
#undef ASHTA_WORTHS_INL
#else
#define ASHTA_WORTHS_INL
#endif

#include "endgame/kernels/cell-inl.hpp"
#include "endgame/kernels/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {

inline void split_by_worth(const Shape& shape, const Cell* cells, const Worth* worths,
                           std::vector<WordSet>& sets) {
  for (std::uint32_t word = 0; word < shape.cells() * cell_lanes; ++word, worths += word_bits) {
    Word left = cells[word / cell_lanes].lanes[word % cell_lanes];
    if (left == 0) continue;
    const auto* codes = reinterpret_cast<const std::uint16_t*>(worths);
    for (left &= ~matches(codes, Worth().code()); left != 0;) {
      const Worth worth = worths[std::countr_zero(left)];
      const Word bits = left & matches(codes, worth.code());
      sets.push_back({.bits = bits, .word = word, .worth = worth});
      left ^= bits;
    }
  }
}

inline void keep_best(const Worth* worths, std::span<Worth> best) {
  const hn::CappedTag<std::uint16_t, word_bits> codes;
  const auto* from = reinterpret_cast<const std::uint16_t*>(worths);
  auto* to = reinterpret_cast<std::uint16_t*>(best.data());
  for (std::size_t at = 0; at < best.size(); at += hn::Lanes(codes)) {
    hn::Store(hn::Max(hn::Load(codes, from + at), hn::Load(codes, to + at)), codes, to + at);
  }
}

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
