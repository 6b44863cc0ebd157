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
      : occupancy_(shape.occupancy),
        fixed_(fixed),
        bits_on_(occupancy_.bits_on(plane % shape.words)),
        lanes_on_(occupancy_.lanes_on(plane / shape.words)) {
    Word free_bits = fixed.collide ? 0 : occupancy_.real_bits[plane % shape.words];
    for (const Spot spot : fixed.spots) free_bits &= ~bits_on_[spot];
    for (std::size_t lane = 0; lane < cell_lanes; ++lane) {
      const std::size_t seat = (plane / shape.words * cell_lanes) + lane;
      if (!occupancy_.lane_axis.is_real(seat)) continue;
      plane_.lanes[lane] = free_bits;
      for (const Spot spot : occupancy_.lane_axis.at(seat)) plane_.lanes[lane] &= ~barred_by(spot);
    }
  }

  [[nodiscard]] HWY_INLINE Bits in_row(std::size_t row) const {
    Word bits = Word{occupancy_.is_real_row[row]} - 1;
    Word lanes = 0;
    for (const Spot spot : occupancy_.row_spots(row)) {
      bits |= barred_by(spot);
      lanes |= lanes_on_[spot];
    }
    return load(plane_) - (in_every_lane(bits) | whole_lanes(lanes));
  }

 private:
  /// The bits that a man of an outer axis rules out by standing on a spot.
  [[nodiscard]] HWY_INLINE Word barred_by(Spot spot) const {
    return bits_on_[spot] | -Word{fixed_.holds(spot)};
  }

  Cell plane_{};
  const Occupancy& occupancy_;
  const FixedMen& fixed_;
  const Word* bits_on_;
  const std::uint8_t* lanes_on_;
};

inline void add(const Shape& shape, const Cell* from, ConstMask mask, Cell* to) {
  for_each_cell(shape, mask, [&](std::size_t cell) { add_to(to[cell], load(from[cell])); });
}

inline void count_up(const Shape& shape, Cell* from, ConstMask mask, Cell* once, Cell* twice) {
  for_each_cell(shape, mask, [&](std::size_t cell) {
    const Bits more = load(from[cell]);
    add_to(twice[cell], load(once[cell]) & more);
    add_to(once[cell], more);
    store(in_every_lane(0), from[cell]);
  });
}

inline void remove(const Shape& shape, const Cell* from, ConstMask mask, Cell* to) {
  for_each_cell(shape, mask, [&](std::size_t cell) { store(load(to[cell]) - load(from[cell]), to[cell]); });
}

inline void add_unblocked(const Shape& shape, std::span<const Spot> path, const Cell* from, ConstMask mask,
                          Cell* to) {
  const Occupancy& occupancy = shape.occupancy;
  std::array<Word, FixedMen::most_words> on_path{};
  for (const Spot spot : path) on_path[spot / word_bits] |= bit_at(spot);
  for (std::size_t plane = 0; plane < shape.planes(); ++plane) {
    Word bits = 0;
    Word lanes = 0;
    for (const Spot spot : path) {
      bits |= occupancy.bits_on(plane % shape.words)[spot];
      lanes |= occupancy.lanes_on(plane / shape.words)[spot];
    }
    const Bits blocked = in_every_lane(bits) | whole_lanes(lanes);
    const std::size_t first = plane * shape.rows;
    for_each_row(shape, mask, plane, [&](std::size_t row) {
      Word blockers = 0;
      for (const Spot spot : occupancy.row_spots(row)) blockers |= on_path[spot / word_bits] & bit_at(spot);
      if (blockers == 0) add_to(to[first + row], load(from[first + row]) - blocked);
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

inline void take_common(const Shape& shape, const FixedMen& fixed, Cell* found, Mask mask, Cell* open) {
  filter_cells(shape, mask, [&](std::size_t cell) {
    const bool has_any = any(load(found[cell]));
    __builtin_prefetch(open + (cell & -std::size_t{has_any}));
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

inline void add_leap_escapes(const Shape& shape, const RowSteps& leaps, const Cell* open, Mask mask,
                             Cell* safe) {
  for (std::size_t plane = 0; plane < shape.planes(); ++plane) {
    const std::size_t first = plane * shape.rows;
    filter_rows(shape, mask, plane, [&](std::size_t row) {
      Bits bits = load(safe[first + row]);
      for (const int step : leaps.from_row(row)) bits = bits | load(open[first + row + step]);
      store(bits, safe[first + row]);
      return any(~bits);
    });
  }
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
