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

inline void add_preimages(const Shape& shape, const SliceMap& map, const Cell* from, ConstMask mask,
                          Cell* to) {
  for (std::size_t plane = 0; plane < shape.planes(); ++plane) {
    const std::size_t first = plane * shape.rows;
    const std::span<const SliceMap::Shift> shifts = map.shifts[plane % shape.words];
    const auto image_of_lane = map.image_of_lane[plane / shape.words];
    for_each_row(shape, mask, plane, [&](std::size_t row) {
      const Bits image = load(from[first + map.image_of_row[row]]);
      Bits bits = in_every_lane(0);
      for (const SliceMap::Shift shift : shifts) {
        const Bits moved = make_bits([&](std::size_t part) {
          return shift.distance > 0 ? hn::ShiftRightSame(image.parts[part], shift.distance)
                                    : hn::ShiftLeftSame(image.parts[part], -shift.distance);
        });
        bits = bits | (moved & in_every_lane(shift.mask));
      }
      Cell unordered{};
      store(bits, unordered);
      ASHTA_UNROLLED for (std::size_t lane = 0; lane < cell_lanes; ++lane) {
        to[first + row].lanes[lane] |= unordered.lanes[image_of_lane[lane]];
      }
    });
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

inline void take_wins(const Shape& shape, const FixedMen& fixed, Cell* found, Mask mask, Cell* open) {
  filter_cells(shape, mask, [&](std::size_t cell) { return any(load(found[cell])); });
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

inline PackedSet pack(const Shape& shape, const Cell* cells, ConstMask mask, std::uint8_t* record) {
  std::uint8_t* next = record;
  std::uint64_t positions = 0;
  std::size_t previous = 0;
  for_each_cell(shape, mask, [&](std::size_t cell) {
    std::size_t gap = cell - std::exchange(previous, cell);
    for (; gap >= 0x80; gap >>= 7U) *next++ = static_cast<std::uint8_t>(gap | 0x80U);
    *next++ = static_cast<std::uint8_t>(gap);

    const auto* bytes = reinterpret_cast<const std::uint8_t*>(cells[cell].lanes.data());
    const Word filled = ~matches(bytes, std::uint8_t{0});
    std::uint8_t* header = next++;
    unsigned lanes = 0;
    ASHTA_UNROLLED for (unsigned lane = 0; lane < cell_lanes; ++lane) {
      const auto in_lane = static_cast<std::uint8_t>(filled >> (8 * lane));
      *next = in_lane;
      next += in_lane != 0 ? 1 : 0;
      lanes |= (in_lane != 0 ? 1U : 0U) << lane;
    }
    *header = static_cast<std::uint8_t>(lanes);
    for (Word left = filled; left != 0; left &= left - 1) *next++ = bytes[std::countr_zero(left)];
    positions += count_bits(cells[cell]);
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

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
