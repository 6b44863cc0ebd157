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

inline void split_by_worth(const Cell* cells, std::uint32_t word, std::span<const Worth> worths,
                           std::vector<GradedSet>& sets) {
  for (; !worths.empty(); ++word, worths = worths.subspan(word_bits)) {
    Word left = cells == nullptr ? ~Word{0} : cells[word / cell_lanes].lanes[word % cell_lanes];
    if (left == 0) continue;
    const auto* codes = reinterpret_cast<const std::uint16_t*>(worths.data());
    for (left &= ~matches(codes, Worth().code()); left != 0;) {
      const Worth worth = worths[std::countr_zero(left)];
      const Word bits = left & matches(codes, worth.code());
      sets.push_back({.positions = {.bits = bits, .word = word}, .worth = worth});
      left ^= bits;
    }
  }
}

inline void find_between(const Shape& shape, const Worth* worths, Worth least, Worth most, Cell* cells) {
  const hn::CappedTag<std::uint16_t, word_bits> many;
  const auto* codes = reinterpret_cast<const std::uint16_t*>(worths);
  const auto first = hn::Set(many, least.code());
  const auto width = hn::Set(many, static_cast<std::uint16_t>(most.code() - least.code()));
  for (std::size_t word = 0; word < shape.cells() * cell_lanes; ++word, codes += word_bits) {
    word_at(cells, word) = bits_where(many, [&](std::size_t at) {
      return hn::Eq(hn::SaturatedSub(hn::Sub(hn::LoadU(many, codes + at), first), width), hn::Zero(many));
    });
  }
}

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
