// Finds the predecessors of a set of positions by one man's moves, whichever axis he is on.
//
// The scan (scan-inl.hpp) wants a line: a cell for each of the man's seats. A row axis has that already. The
// other two axes lie inside cells, so this takes any 8 lines of the lane axis, or any 64 of the bit axis,
// transposes them into one such line, scans it, and transposes the result back. Since any lines will do, the
// cost follows the number of selected cells, however they are scattered.
//
// Where the other men stand follows from a cell's place alone, so the vacancies are computed and never
// stored.
#if defined(ASHTA_PREDECESSORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ASHTA_PREDECESSORS_INL
#undef ASHTA_PREDECESSORS_INL
#else
#define ASHTA_PREDECESSORS_INL
#endif

#include "endgame/kernels/transpose-inl.hpp"
#include "endgame/kernels/two_moves-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {

/// For each lane, all its bits.
inline constexpr auto single_lanes = [] {
  std::array<Cell, cell_lanes> cells{};
  for (std::size_t lane = 0; lane < cell_lanes; ++lane) cells[lane].lanes[lane] = ~Word{0};
  return cells;
}();

/// Lines waiting to be transposed together.
template <std::size_t capacity>
struct Batch {
  /// Each line's first cell.
  std::array<std::uint32_t, capacity> places;
  std::array<std::uint32_t, capacity> rows;
  /// The word (for the lane axis) or the group (for the bit axis) that each line lies in.
  std::array<std::uint32_t, capacity> sections;
};

/// Calls `run(batch)` until every selected line is done. The last batch is filled up with repeats.
template <std::size_t capacity, typename Run>
HWY_INLINE void for_each_batch(const Shape& shape, ConstMask lines, std::size_t sections,
                               std::size_t plane_stride, Run run) {
  Batch<capacity> batch{};
  std::size_t size = 0;
  for (std::size_t section = 0; section < sections; ++section) {
    const std::size_t plane = section * plane_stride;
    for_each_row(shape, lines, plane, [&](std::size_t row) {
      batch.places[size] = static_cast<std::uint32_t>((plane * shape.rows) + row);
      batch.rows[size] = static_cast<std::uint32_t>(row);
      batch.sections[size] = static_cast<std::uint32_t>(section);
      if (++size < capacity) return;
      run(batch);
      size = 0;
    });
  }
  if (size == 0) return;
  for (auto* list : {&batch.places, &batch.rows, &batch.sections})
    std::fill(list->begin() + size, list->end(), (*list)[size - 1]);
  run(batch);
}

/// Calls `find(moves)` for each line of vacancies that the scan will read.
template <typename Find>
HWY_INLINE void for_each_vacancy(const AxisMoves& moves, Find find) {
  for (const AxisMoves* men = moves.program.reads_vacancy ? &moves : nullptr; men != nullptr;
       men = men->among_cannons)
    find(*men);
}

HWY_INLINE void occupy(const AxisMoves& moves, std::span<const Spot> spots) {
  for (const Spot spot : spots) store(in_every_lane(0), moves.buffers.vacant[spot]);
}

/// Takes the squares of the lane axis's men in one group out of the vacancies, in the given bits.
HWY_INLINE void occupy_lanes(const AxisMoves& moves, std::size_t group, const Bits& bits) {
  const AxisSeats& axis = moves.shape.occupancy.lane_axis;
  Cell* vacant = moves.buffers.vacant.data();
  const std::size_t lanes = std::min<std::size_t>(cell_lanes, axis.size - (group * cell_lanes));
  const std::size_t width = axis.width;
  const Spot* spot = axis.spots.data() + (group * cell_lanes * width);
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    const Bits in_lane = bits & load(single_lanes[lane]);
    for (const Spot* const end = spot + width; spot != end; ++spot)
      store(load(vacant[*spot]) - in_lane, vacant[*spot]);
  }
}

HWY_INLINE void find_row_vacancy(const AxisMoves& moves, std::size_t plane, std::size_t row) {
  const Shape& shape = moves.shape;
  const Occupancy& occupancy = shape.occupancy;
  Cell* vacant = moves.buffers.vacant.data();
  const Word* bits_on = occupancy.bits_on(plane % shape.words);
  for (std::size_t spot = 0, end = shape.squares; spot < end; ++spot)
    store(~in_every_lane(bits_on[spot]), vacant[spot]);
  occupy_lanes(moves, plane / shape.words, in_every_lane(~Word{0}));
  occupy(moves, occupancy.row_spots(row).first(occupancy.first_row_man[moves.axis]));
  occupy(moves, occupancy.row_spots(row).subspan(occupancy.first_row_man[moves.axis.next()]));
  occupy(moves, moves.fixed.spots);
}

HWY_INLINE void scan_row_line(const AxisMoves& moves, std::size_t stride, const Cell* targets,
                              Cell* predecessors) {
  if (stride == 1) {
    scan_as_asked(moves, targets, predecessors);
    return;
  }
  Cell* line = moves.buffers.targets.data();
  Cell* found = moves.buffers.predecessors.data();
  const std::size_t size = moves.shape.size(moves.axis);
  for (std::size_t seat = 0; seat < size; ++seat) store(load(targets[seat * stride]), line[seat]);
  scan_as_asked(moves, line, found);
  for (std::size_t seat = 0; seat < size; ++seat) {
    add_to(predecessors[seat * stride], load(found[seat]));
    store(in_every_lane(0), found[seat]);
  }
}

inline void add_row_predecessors(const AxisMoves& moves, const Cell* targets, ConstMask lines,
                                 Cell* predecessors) {
  const Shape& shape = moves.shape;
  const std::size_t stride = shape.row_stride(moves.axis);
  for (std::size_t plane = 0; plane < shape.planes(); ++plane) {
    const Word* selected = &lines[plane * shape.plane_mask_words];
    for (std::size_t run = 0; run < shape.rows; run += stride * shape.seats(moves.axis)) {
      for (std::size_t row = run; row < run + stride; ++row) {
        if ((selected[row / word_bits] & bit_at(row)) == 0) continue;
        for_each_vacancy(moves, [&](const AxisMoves& men) { find_row_vacancy(men, plane, row); });
        const std::size_t first = (plane * shape.rows) + row;
        scan_row_line(moves, stride, targets + first, predecessors + first);
      }
    }
  }
}

HWY_INLINE void find_lane_vacancy(const AxisMoves& moves, const Batch<cell_lanes>& batch) {
  const Shape& shape = moves.shape;
  Cell* vacant = moves.buffers.vacant.data();
  const std::size_t squares = shape.squares;
  // Lines come word by word, so most batches have only one.
  const Word* first = shape.occupancy.bits_on(batch.sections.front());
  for (std::size_t spot = 0; spot < squares; ++spot) store(~in_every_lane(first[spot]), vacant[spot]);
  for (std::size_t lane = 1; lane < cell_lanes; ++lane) {
    if (batch.sections[lane] == batch.sections[lane - 1]) continue;
    const Word* bits_on = shape.occupancy.bits_on(batch.sections[lane]);
    const Bits from_here = whole_lanes(~Word{0} << lane);
    for (std::size_t spot = 0; spot < squares; ++spot)
      store((load(vacant[spot]) - from_here) | (from_here - in_every_lane(bits_on[spot])), vacant[spot]);
  }
  for (std::size_t lane = 0; lane < cell_lanes; ++lane) {
    for (const Spot spot : shape.occupancy.row_spots(batch.rows[lane])) vacant[spot].lanes[lane] = 0;
  }
  occupy(moves, moves.fixed.spots);
}

HWY_NOINLINE inline void scan_lane_batch(const AxisMoves& moves, const Batch<cell_lanes>& batch,
                                         const Cell* targets, Cell* predecessors) {
  const std::size_t groups = moves.shape.groups;
  const std::size_t group_stride = moves.shape.words * moves.shape.rows;
  const std::array<std::uint32_t, cell_lanes> places = batch.places;
  Cell* line = moves.buffers.targets.data();
  Cell* found = moves.buffers.predecessors.data();
  for_each_vacancy(moves, [&](const AxisMoves& men) { find_lane_vacancy(men, batch); });
  for (std::size_t group = 0; group < groups; ++group) {
    transpose_lanes<false>(
        [&](std::size_t i) -> const Cell& { return targets[(group * group_stride) + places[i]]; },
        [&](std::size_t j) -> Cell& { return line[(group * cell_lanes) + j]; });
  }
  scan_as_asked(moves, line, found);
  for (std::size_t group = 0; group < groups; ++group) {
    Cell* eight = found + (group * cell_lanes);
    transpose_lanes<true>(
        [&](std::size_t j) -> const Cell& { return eight[j]; },
        [&](std::size_t i) -> Cell& { return predecessors[(group * group_stride) + places[i]]; });
    ASHTA_UNROLLED for (std::size_t j = 0; j < cell_lanes; ++j) store(in_every_lane(0), eight[j]);
  }
}

HWY_INLINE void find_bit_vacancy(const AxisMoves& moves, const Batch<word_bits>& batch) {
  const Shape& shape = moves.shape;
  Cell* vacant = moves.buffers.vacant.data();
  const std::size_t squares = shape.squares;
  // For each spot, the lines whose row men stand on it.
  Word* row_men = moves.buffers.occupants.data();
  std::fill_n(row_men, squares, 0);
  for (std::size_t line = 0; line < word_bits; ++line) {
    for (const Spot spot : shape.occupancy.row_spots(batch.rows[line])) row_men[spot] |= bit_at(line);
  }
  for (std::size_t spot = 0; spot < squares; ++spot) store(~in_every_lane(row_men[spot]), vacant[spot]);
  // Lines come group by group.
  for (Word left = ~Word{0}; left != 0;) {
    const std::uint32_t group = batch.sections[std::countr_zero(left)];
    const Word in_group = matches(batch.sections.data(), group);
    occupy_lanes(moves, group, in_every_lane(in_group));
    left &= ~in_group;
  }
  occupy(moves, moves.fixed.spots);
}

HWY_NOINLINE inline void scan_bit_batch(const AxisMoves& moves, const Batch<word_bits>& batch,
                                        const Cell* targets, Cell* predecessors) {
  const Shape& shape = moves.shape;
  Cell* line = moves.buffers.targets.data();
  Cell* found = moves.buffers.predecessors.data();
  const auto bytes_in = [&](std::size_t word) {
    return std::min((shape.seats(moves.axis) / 8) - (8 * word), std::size_t{8});
  };
  for_each_vacancy(moves, [&](const AxisMoves& men) { find_bit_vacancy(men, batch); });
  for (std::size_t word = 0; word < shape.words; ++word) {
    gather_bit_axis(targets + (word * shape.rows), batch.places.data(), bytes_in(word),
                    line + (word * word_bits));
  }
  scan_as_asked(moves, line, found);
  for (std::size_t word = 0; word < shape.words; ++word) {
    scatter_bit_axis(found + (word * word_bits), batch.places.data(), bytes_in(word),
                     predecessors + (word * shape.rows));
  }
}

inline void add_predecessors(const AxisMoves& moves, const Cell* targets, ConstMask lines,
                             Cell* predecessors) {
  const Shape& shape = moves.shape;
  if (moves.axis == shape.bit_axis()) {
    for_each_batch<word_bits>(shape, lines, shape.groups, shape.words, [&](const auto& batch) {
      scan_bit_batch(moves, batch, targets, predecessors);
    });
  } else if (moves.axis == shape.lane_axis()) {
    for_each_batch<cell_lanes>(shape, lines, shape.words, 1, [&](const auto& batch) {
      scan_lane_batch(moves, batch, targets, predecessors);
    });
  } else {
    add_row_predecessors(moves, targets, lines, predecessors);
  }
}

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
