// Kernels on a byte for each position. kernels.hpp says what each does.
#if defined(ASHTA_SYMBOLS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ASHTA_SYMBOLS_INL
#undef ASHTA_SYMBOLS_INL
#else
#define ASHTA_SYMBOLS_INL
#endif

#include "endgame/bits/symbols.hpp"
#include "endgame/kernels/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {

using ByteTag = hn::CappedTag<std::uint8_t, word_bits>;
inline constexpr ByteTag byte_tag;
inline constexpr std::size_t vector_bytes = hn::MaxLanes(byte_tag);

/// Calls `visit(offset, is_set)` for each vector's worth of a slice's bits, in the words in which `wanted`
/// has any, or in all if it is null.
HWY_INLINE void for_each_byte_vector(const Shape& shape, const Cell* cells, const Cell* wanted, auto visit) {
  for (std::size_t word = 0, end = shape.cells() * cell_lanes; word < end; ++word) {
    if (wanted != nullptr && wanted[word / cell_lanes].lanes[word % cell_lanes] == 0) continue;
    ASHTA_UNROLLED for (std::size_t at = 0; at < word_bits; at += vector_bytes) {
      const Word bits = cells[word / cell_lanes].lanes[word % cell_lanes] >> at;
      visit((word * word_bits) + at,
            hn::LoadMaskBits(byte_tag, reinterpret_cast<const std::uint8_t*>(&bits)));
    }
  }
}

inline void look_up_worths(const Shape& shape, const std::uint8_t* symbols, std::span<const Worth> palette,
                           const Cell* legal, const Cell* wanted, Worth* worths) {
  // A byte shuffle looks up sixteen entries at a time, for the low bytes and then the high ones.
  constexpr std::size_t part_size = 16;
  alignas(part_size) std::array<std::uint8_t, 256> lows{};
  alignas(part_size) std::array<std::uint8_t, 256> highs{};
  for (std::size_t symbol = 0; symbol < palette.size(); ++symbol) {
    lows[symbol] = static_cast<std::uint8_t>(palette[symbol].code());
    highs[symbol] = static_cast<std::uint8_t>(palette[symbol].code() >> 8U);
  }
  auto* bytes = reinterpret_cast<std::uint8_t*>(worths);
  for_each_byte_vector(shape, legal, wanted, [&, count = palette.size()](std::size_t offset, auto is_legal) {
#if HWY_TARGET == HWY_SCALAR
    const auto low = hn::Set(byte_tag, symbols[offset] < count ? lows[symbols[offset]] : 0);
    const auto high = hn::Set(byte_tag, highs[symbols[offset]]);
#else
    auto places = hn::LoadU(byte_tag, symbols + offset);
    auto low = hn::Zero(byte_tag);
    auto high = low;
    for (std::size_t first = 0; first < count; first += part_size) {
      // A place outside this part gets its top bit set, and so gives zero.
      const auto within = hn::And(hn::SaturatedAdd(places, hn::Set(byte_tag, 0x70)), hn::Set(byte_tag, 0x8F));
      low = hn::Or(low, hn::TableLookupBytesOr0(hn::LoadDup128(byte_tag, &lows[first]), within));
      high = hn::Or(high, hn::TableLookupBytesOr0(hn::LoadDup128(byte_tag, &highs[first]), within));
      places = hn::Sub(places, hn::Set(byte_tag, part_size));
    }
#endif
    hn::StoreInterleaved2(hn::IfThenElseZero(is_legal, low), hn::IfThenElseZero(is_legal, high), byte_tag,
                          bytes + (2 * offset));
  });
}

inline void mark_illegal_symbols(const Shape& shape, const Cell* legal, std::uint8_t* symbols) {
  for_each_byte_vector(shape, legal, nullptr, [=](std::size_t offset, auto is_legal) {
    hn::StoreU(hn::IfThenZeroElse(is_legal, hn::Set(byte_tag, any_symbol)), byte_tag, symbols + offset);
  });
}

/// A bit for each of 64 bytes that differs from its counterpart.
HWY_INLINE Word differences(const std::uint8_t* ours, const std::uint8_t* theirs) {
  Word equal = 0;
  ASHTA_UNROLLED for (std::size_t at = 0; at < word_bits; at += vector_bytes) {
    Word part = 0;
    hn::StoreMaskBits(byte_tag, hn::Eq(hn::LoadU(byte_tag, ours + at), hn::LoadU(byte_tag, theirs + at)),
                      reinterpret_cast<std::uint8_t*>(&part));
    equal |= part << at;
  }
  return ~equal;
}

/// Lists the symbols of a strip that differ from those of `like`, and gives the ones that do not matter its
/// values.
HWY_INLINE void write_strip(std::uint8_t* strip, const std::uint8_t* like, Word unset, Word differing,
                            bool is_relative, StripWriters& lists) {
  alignas(Cell) std::array<Word, cell_lanes> listed;
  ASHTA_UNROLLED for (std::size_t at = 0; at < word_bits; at += vector_bytes) {
    const auto ours = hn::LoadU(byte_tag, strip + at);
    const auto theirs = hn::LoadU(byte_tag, like + at);
    const Word bits = unset >> at;
    hn::StoreU(is_relative ? hn::Sub(ours, theirs) : ours, byte_tag,
               reinterpret_cast<std::uint8_t*>(listed.data()) + at);
    hn::StoreU(hn::IfThenElse(hn::LoadMaskBits(byte_tag, reinterpret_cast<const std::uint8_t*>(&bits)),
                              theirs, ours),
               byte_tag, strip + at);
  }
  const std::uint8_t groups = nonzero_bytes(differing);
  *lists.groups++ = groups;
  if (groups == 0) return;
  lists.masks = put_chosen_bytes(differing, groups, lists.masks);
  ASHTA_UNROLLED for (unsigned group = 0; group < cell_lanes; ++group) {
    lists.symbols =
        put_chosen_bytes(listed[group], static_cast<std::uint8_t>(differing >> (8 * group)), lists.symbols);
  }
}

inline constexpr std::array<std::uint8_t, word_bits> zero_strip{};

using Strip = std::array<hn::Vec<ByteTag>, word_bits / vector_bytes>;
/// Rows are rated so many at a time.
inline constexpr std::size_t rows_at_once = 8;

/// How many of 64 bytes equal those of a strip.
HWY_INLINE std::size_t count_equal(const Strip& strip, const std::uint8_t* bytes) {
  std::size_t equal = 0;
  ASHTA_UNROLLED for (std::size_t part = 0; part < strip.size(); ++part) equal +=
      hn::CountTrue(byte_tag, hn::Eq(strip[part], hn::LoadU(byte_tag, bytes + (part * vector_bytes))));
  return equal;
}

/// The greatest `256 * count_equal + ~choice` among the rows, whose number is a multiple of `rows_at_once`.
HWY_INLINE std::size_t best_rating(const Strip& ours, const std::uint8_t* strip,
                                   std::span<const std::size_t> distances) {
#if HWY_TARGET == HWY_SCALAR
  std::size_t best = 0;
  for (std::size_t nth = 0; nth < distances.size(); ++nth)
    best = std::max(best, (256 * count_equal(ours, strip - distances[nth])) + 254 - nth);
  return best;
#else
  const hn::Full128<std::int16_t> ratings;
  auto best = hn::Zero(ratings);
  auto choices = hn::Sub(hn::Set(ratings, 254), hn::Iota(ratings, 0));
  for (; !distances.empty(); distances = distances.subspan(rows_at_once)) {
    // Each word sums its part of the strip, with a byte for each row.
    Vector counts = hn::Zero(tag);
    ASHTA_UNROLLED for (std::size_t left = rows_at_once; left > 0; --left) {
      auto equal = hn::Zero(byte_tag);
      ASHTA_UNROLLED for (std::size_t part = 0; part < ours.size(); ++part) {
        const auto theirs = hn::LoadU(byte_tag, strip - distances[left - 1] + (part * vector_bytes));
        equal = hn::Sub(equal, hn::VecFromMask(byte_tag, hn::Eq(ours[part], theirs)));
      }
      counts = hn::Or(hn::ShiftLeft<8>(counts), hn::SumsOf8(equal));
    }
    const auto sums = hn::Set(hn::Full64<Word>(), hn::GetLane(hn::SumOfLanes(tag, counts)));
    const auto widened = hn::PromoteTo(ratings, hn::BitCast(hn::Full64<std::uint8_t>(), sums));
    best = hn::Max(best, hn::Or(hn::ShiftLeft<8>(widened), choices));
    choices = hn::Sub(choices, hn::Set(ratings, rows_at_once));
  }
  return static_cast<std::size_t>(hn::GetLane(hn::MaxOfLanes(ratings, best)));
#endif
}

/// The first of the rows that agree most with a strip's `wanted` symbols, counting from 1, or 0 for zeros.
HWY_INLINE std::uint8_t choose_row(const std::uint8_t* strip, Word wanted,
                                   std::span<const std::size_t> distances) {
  // Earlier rows have no `any_symbol` left, so it agrees with nothing.
  Strip ours{};
  ASHTA_UNROLLED for (std::size_t part = 0; part < ours.size(); ++part) {
    const Word bits = wanted >> (part * vector_bytes);
    ours[part] =
        hn::IfThenElse(hn::LoadMaskBits(byte_tag, reinterpret_cast<const std::uint8_t*>(&bits)),
                       hn::LoadU(byte_tag, strip + (part * vector_bytes)), hn::Set(byte_tag, any_symbol));
  }
  const auto all = static_cast<std::size_t>(std::popcount(wanted));
  const std::size_t with_zeros = count_equal(ours, zero_strip.data());
  if (with_zeros == all || distances.empty()) return 0;
  if (count_equal(ours, strip - distances.front()) == all) return 1;
  return static_cast<std::uint8_t>(~std::max((256 * with_zeros) + 255, best_rating(ours, strip, distances)));
}

inline StripWriters code_strips(const SymbolRows& rows, StripWriters lists) {
  const SymbolRows block = rows;
  // The last group is filled up with repeats, which never win.
  std::array<std::size_t, 256> distances{};
  assert(block.rows_back.size() + rows_at_once < distances.size());
  std::size_t usable = 0;
  for (std::size_t row = 0; row < block.rows; ++row) {
    for (; usable < block.rows_back.size() && block.rows_back[usable] <= row; ++usable)
      std::fill_n(&distances[usable], rows_at_once, block.rows_back[usable] * block.row_size);
    const std::span<const std::size_t> earlier(distances.data(),
                                               (usable + rows_at_once - 1) / rows_at_once * rows_at_once);
    for (std::size_t column = 0; column < block.row_size; column += word_bits) {
      std::uint8_t* strip = block.symbols + (row * block.row_size) + column;
      const Word in_row =
          block.row_size - column >= word_bits ? ~Word{0} : bit_at(block.row_size - column) - 1;
      const Word unset = matches(strip, any_symbol) & in_row;
      const Word wanted = in_row & ~unset;
      const std::uint8_t choice = choose_row(strip, wanted, earlier);
      const std::uint8_t* like = choice == 0 ? zero_strip.data() : strip - distances[choice - 1];
      *lists.rows++ = choice;
      write_strip(strip, like, unset, differences(strip, like) & wanted, block.is_relative, lists);
    }
  }
  return lists;
}

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
