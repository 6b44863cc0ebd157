// Kernels that combine sets of positions. kernels.hpp says what each does.
#if defined(ASHTA_SETS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ASHTA_SETS_INL
#undef ASHTA_SETS_INL
#else
#define ASHTA_SETS_INL
#endif

#include "endgame/kernels/cell-inl.hpp"
#include "endgame/kernels/kernels.hpp"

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
      const std::size_t seat = (group_ * cell_lanes) + lane;
      plane_.lanes[lane] = fixed.collide || is_barred(seat) ? 0 : free_bits & ~own_bit(seat);
    }
  }

  [[nodiscard]] HWY_INLINE Bits in_row(std::size_t row) const {
    if (shape_.row_axes == 1) {
      const Bits bits = load(plane_) - in_every_lane(own_bit(row) | -Word{is_barred(row)});
      return row / cell_lanes == group_ ? bits - whole_lanes(bit_at(row % cell_lanes)) : bits;
    }
    Word bits = 0;
    Word lanes = 0;
    std::array<std::size_t, 8> seats{};
    for_each_row_man(shape_, row, [&](AxisId axis, std::size_t seat) {
      bool barred = is_barred(seat);
      for (int inner = axis.number() + 1; inner < shape_.row_axes; ++inner) barred |= seats[inner] == seat;
      seats[axis.number()] = seat;
      bits |= own_bit(seat) | -Word{barred};
      lanes |= Word{seat / cell_lanes == group_} << (seat % cell_lanes);
    });
    return load(plane_) - (in_every_lane(bits) | whole_lanes(lanes));
  }

 private:
  [[nodiscard]] HWY_INLINE bool is_barred(std::size_t seat) const {
    return seat >= shape_.squares || fixed_.holds(seat);
  }
  [[nodiscard]] HWY_INLINE Word own_bit(std::size_t seat) const {
    return Word{seat / word_bits == word_} << (seat % word_bits);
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

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
