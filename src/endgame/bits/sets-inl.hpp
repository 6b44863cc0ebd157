// Kernels that combine, count and pack sets of positions. kernels.hpp says what each does.
#if defined(ASHTA_SETS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ASHTA_SETS_INL
#undef ASHTA_SETS_INL
#else
#define ASHTA_SETS_INL
#endif

#include "endgame/bits/cell-inl.hpp"
#include "endgame/bits/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {

/// The positions of one plane in which every man has a square of the board to himself.
class DistinctSquares {
 public:
  HWY_INLINE DistinctSquares(const Shape& shape, const FixedMen& fixed, std::size_t plane)
      : shape_(shape), fixed_(fixed), group_(plane / shape.words), word_(plane % shape.words) {
    const std::size_t real_bits = shape.squares - (word_ * word_bits);
    const Word free_bits = (real_bits >= word_bits ? ~Word{0} : bit_at(real_bits) - 1) & ~fixed.words[word_];
    for (std::size_t lane = 0; lane < cell_lanes; ++lane) {
      const std::size_t slot = (group_ * cell_lanes) + lane;
      plane_.lanes[lane] = fixed.collide || is_barred(slot) ? 0 : free_bits & ~own_bit(slot);
    }
  }

  [[nodiscard]] HWY_INLINE Bits in_row(std::size_t row) const {
    if (shape_.row_axes == 1) {
      const Bits bits = load(plane_) - in_every_lane(own_bit(row) | -Word{is_barred(row)});
      return row / cell_lanes == group_ ? bits - whole_lanes(bit_at(row % cell_lanes)) : bits;
    }
    Word bits = 0;
    Word lanes = 0;
    std::array<std::size_t, 8> slots{};
    for_each_row_man(shape_, row, [&](int axis, std::size_t slot) {
      bool barred = is_barred(slot);
      for (int inner = axis + 1; inner < shape_.row_axes; ++inner) barred |= slots[inner] == slot;
      slots[axis] = slot;
      bits |= own_bit(slot) | -Word{barred};
      lanes |= Word{slot / cell_lanes == group_} << (slot % cell_lanes);
    });
    return load(plane_) - (in_every_lane(bits) | whole_lanes(lanes));
  }

 private:
  [[nodiscard]] HWY_INLINE bool is_barred(std::size_t slot) const {
    return slot >= shape_.squares || fixed_.holds(slot);
  }
  [[nodiscard]] HWY_INLINE Word own_bit(std::size_t slot) const {
    return Word{slot / word_bits == word_} << (slot % word_bits);
  }

  Cell plane_{};
  const Shape& shape_;
  const FixedMen& fixed_;
  std::size_t group_;
  std::size_t word_;
};

inline void add(const Shape& shape, const Cell* from, ConstMask mask, Cell* to) {
  for_each_cell(shape, mask, [&](std::size_t cell) { add_to(to[cell], load(from[cell])); });
}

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
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(tag, cell.lanes[*lanes]);
#else
  const auto pair = [&](std::size_t first) {
    return hn::OddEven(hn::Set(tag, cell.lanes[lanes[first + 1]]), hn::Set(tag, cell.lanes[lanes[first]]));
  };
  if constexpr (vector_lanes == 2) return pair(0);
  if constexpr (vector_lanes == 4) return hn::ConcatUpperLower(tag, pair(2), pair(0));
  Cell order{};
  std::copy_n(lanes, cell_lanes, order.lanes.begin());
  return hn::TableLookupLanes(load_part(cell, 0), hn::SetTableIndices(tag, order.lanes.data()));
#endif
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

inline void erase(const Shape& shape, ConstMask mask, Cell* cells) {
  for_each_cell(shape, mask, [&](std::size_t cell) { store(in_every_lane(0), cells[cell]); });
}

inline void complement(const Shape& shape, const FixedMen& fixed, Cell* cells) {
  for (std::size_t plane = 0; plane < shape.planes(); ++plane) {
    const DistinctSquares distinct(shape, fixed, plane);
    Cell* rows = cells + (plane * shape.rows);
    for (std::size_t row = 0; row < shape.rows; ++row)
      store(distinct.in_row(row) - load(rows[row]), rows[row]);
  }
}

inline void take_common(const Shape& shape, const FixedMen& fixed, Cell* found, Mask mask, Cell* open) {
  filter_cells(shape, mask, [&](std::size_t cell) {
    const bool has_any = any(load(found[cell]));
    __builtin_prefetch(&(has_any ? open : found)[cell]);
    return has_any;
  });
  filter_cells(shape, mask, [&](std::size_t cell) {
    const Bits fresh = load(found[cell]) & load(open[cell]);
    store(fresh, found[cell]);
    return any(fresh);
  });
  for (std::size_t plane = 0; plane < shape.planes(); ++plane) {
    if (is_empty(mask.subspan(plane * shape.plane_mask_words, shape.plane_mask_words))) continue;
    const DistinctSquares distinct(shape, fixed, plane);
    const std::size_t first = plane * shape.rows;
    filter_rows(shape, mask, plane, [&](std::size_t row) {
      const Bits won = load(found[first + row]) & distinct.in_row(row);
      store(won, found[first + row]);
      store(load(open[first + row]) - won, open[first + row]);
      return any(won);
    });
  }
}

inline void begin_escapes(const Shape& shape, const Cell* undecided, std::span<const Cell* const> escapes,
                          Mask mask, Cell* safe) {
  filter_cells(shape, mask, [&](std::size_t cell) {
    Bits bits = ~load(undecided[cell]);
    for (const Cell* escape : escapes) bits = bits | load(escape[cell]);
    store(bits, safe[cell]);
    return any(~bits);
  });
}

inline void drop_full_cells(const Shape& shape, const Cell* safe, Mask mask) {
  filter_cells(shape, mask, [&](std::size_t cell) { return any(~load(safe[cell])); });
}

inline void take_losses(const Shape& shape, const Cell* safe, ConstMask mask, Cell* undecided, Cell* lost) {
  for_each_cell(shape, mask, [&](std::size_t cell) {
    const Bits bits = load(safe[cell]);
    store(~bits, lost[cell]);
    store(load(undecided[cell]) & bits, undecided[cell]);
  });
}

/// A bit for each of 64 items that equals `wanted`.
template <typename Item>
HWY_INLINE Word matches(const Item* items, Item wanted) {
  const hn::CappedTag<Item, word_bits> many;
  Word equal = 0;
  ASHTA_UNROLLED for (std::size_t at = 0; at < word_bits; at += hn::MaxLanes(many)) {
    Word part = 0;
    hn::StoreMaskBits(many, hn::Eq(hn::LoadU(many, items + at), hn::Set(many, wanted)),
                      reinterpret_cast<std::uint8_t*>(&part));
    equal |= part << at;
  }
  return equal;
}

HWY_INLINE std::uint64_t count_bits(const Cell& cell) {
  std::uint64_t bits = 0;
  ASHTA_UNROLLED for (const Word lane : cell.lanes) bits += std::popcount(lane);
  return bits;
}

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

inline void split_by_value(const Shape& shape, const Cell* cells, const Value* values,
                           std::vector<WordSet>& sets) {
  for (std::uint32_t word = 0; word < shape.cells() * cell_lanes; ++word, values += word_bits) {
    Word left = cells[word / cell_lanes].lanes[word % cell_lanes];
    if (left == 0) continue;
    const auto* codes = reinterpret_cast<const std::uint16_t*>(values);
    for (left &= ~matches(codes, Value().code()); left != 0;) {
      const Value value = values[std::countr_zero(left)];
      const Word bits = left & matches(codes, value.code());
      sets.push_back({.bits = bits, .word = word, .value = value});
      left ^= bits;
    }
  }
}

inline void keep_best(const Value* values, std::span<Value> best) {
  const hn::CappedTag<std::uint16_t, word_bits> codes;
  const auto* from = reinterpret_cast<const std::uint16_t*>(values);
  auto* to = reinterpret_cast<std::uint16_t*>(best.data());
  for (std::size_t at = 0; at < best.size(); at += hn::Lanes(codes)) {
    hn::Store(hn::Max(hn::Load(codes, from + at), hn::Load(codes, to + at)), codes, to + at);
  }
}

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
