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

#include "endgame/kernels/scan-inl.hpp"
#include "endgame/kernels/transpose-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {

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

HWY_INLINE void occupy_fixed_seats(const AxisMoves& moves) {
  for (std::size_t man = 0; man < moves.fixed.count; ++man) {
    store(in_every_lane(0), moves.buffers.vacant[moves.fixed.seats[man]]);
  }
}

HWY_INLINE void find_row_vacancy(const AxisMoves& moves, std::size_t plane, std::size_t row) {
  const Shape& shape = moves.shape;
  Cell* vacant = moves.buffers.vacant.data();
  const std::size_t group = plane / shape.words;
  const std::size_t word = plane % shape.words;
  for (std::size_t each = 0; each < shape.words; ++each) {
    Bits bit = in_every_lane(each == word ? 1 : 0);
    for (std::size_t seat = each * word_bits; seat < std::min((each + 1) * word_bits, shape.seats); ++seat) {
      store(~bit, vacant[seat]);
      bit = make_bits([&](std::size_t part) { return hn::Add(bit.parts[part], bit.parts[part]); });
    }
  }
  for (std::size_t lane = 0; lane < cell_lanes; ++lane) {
    Cell& cell = vacant[(group * cell_lanes) + lane];
    store(load(cell) - whole_lanes(bit_at(lane)), cell);
  }
  for_each_row_man(shape, row, [&](AxisId axis, std::size_t seat) {
    if (axis != moves.axis) store(in_every_lane(0), vacant[seat]);
  });
  occupy_fixed_seats(moves);
}

HWY_INLINE void scan_row_line(const AxisMoves& moves, std::size_t stride, const Cell* targets,
                              Cell* predecessors) {
  if (stride == 1) {
    scan(moves, targets, predecessors);
    return;
  }
  Cell* line = moves.buffers.targets.data();
  Cell* found = moves.buffers.predecessors.data();
  for (std::size_t seat = 0; seat < moves.shape.squares; ++seat)
    store(load(targets[seat * stride]), line[seat]);
  scan(moves, line, found);
  for (std::size_t seat = 0; seat < moves.shape.squares; ++seat) {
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
    for (std::size_t run = 0; run < shape.rows; run += stride * shape.seats) {
      for (std::size_t row = run; row < run + stride; ++row) {
        if ((selected[row / word_bits] & bit_at(row)) == 0) continue;
        if (moves.program.reads_vacancy) find_row_vacancy(moves, plane, row);
        const std::size_t first = (plane * shape.rows) + row;
        scan_row_line(moves, stride, targets + first, predecessors + first);
      }
    }
  }
}

HWY_INLINE void find_lane_vacancy(const AxisMoves& moves, const Batch<cell_lanes>& batch) {
  const Shape& shape = moves.shape;
  Cell* vacant = moves.buffers.vacant.data();
  for (std::size_t word = 0; word < shape.words; ++word) {
    Word lanes = 0;
    for (std::size_t lane = 0; lane < cell_lanes; ++lane) lanes |= Word{batch.sections[lane] == word} << lane;
    Bits bit = whole_lanes(lanes) & in_every_lane(1);
    for (std::size_t seat = word * word_bits; seat < std::min((word + 1) * word_bits, shape.seats); ++seat) {
      store(~bit, vacant[seat]);
      bit = make_bits([&](std::size_t part) { return hn::Add(bit.parts[part], bit.parts[part]); });
    }
  }
  for (std::size_t lane = 0; lane < cell_lanes; ++lane) {
    for_each_row_man(shape, batch.rows[lane],
                     [&](AxisId /*axis*/, std::size_t seat) { vacant[seat].lanes[lane] = 0; });
  }
  occupy_fixed_seats(moves);
}

HWY_NOINLINE inline void scan_lane_batch(const AxisMoves& moves, const Batch<cell_lanes>& batch,
                                         const Cell* targets, Cell* predecessors) {
  const std::size_t groups = moves.shape.groups;
  const std::size_t group_stride = moves.shape.words * moves.shape.rows;
  const std::array<std::uint32_t, cell_lanes> places = batch.places;
  Cell* line = moves.buffers.targets.data();
  Cell* found = moves.buffers.predecessors.data();
  if (moves.program.reads_vacancy) find_lane_vacancy(moves, batch);
  for (std::size_t group = 0; group < groups; ++group) {
    transpose_lanes<false>(
        [&](std::size_t i) -> const Cell& { return targets[(group * group_stride) + places[i]]; },
        [&](std::size_t j) -> Cell& { return line[(group * cell_lanes) + j]; });
  }
  scan(moves, line, found);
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
  // For each seat, the lines whose row men stand on it; for each group, the lines that lie in it.
  Word* row_men = moves.buffers.occupants.data();
  Word* lane_men = row_men + shape.seats;
  std::fill_n(row_men, shape.seats + shape.groups, 0);
  Word in_section = 0;
  for (std::size_t line = 0; line < word_bits; ++line) {
    // Lines come group by group.
    in_section =
        (line > 0 && batch.sections[line] == batch.sections[line - 1] ? in_section : 0) | bit_at(line);
    lane_men[batch.sections[line]] = in_section;
    for_each_row_man(shape, batch.rows[line],
                     [&](AxisId /*axis*/, std::size_t seat) { row_men[seat] |= bit_at(line); });
  }
  for (std::size_t group = 0; group < shape.groups; ++group) {
    const Bits in_group = in_every_lane(lane_men[group]);
    ASHTA_UNROLLED for (std::size_t lane = 0; lane < cell_lanes; ++lane) {
      const std::size_t seat = (group * cell_lanes) + lane;
      store(~(in_every_lane(row_men[seat]) | (in_group & whole_lanes(bit_at(lane)))), vacant[seat]);
    }
  }
  occupy_fixed_seats(moves);
}

HWY_NOINLINE inline void scan_bit_batch(const AxisMoves& moves, const Batch<word_bits>& batch,
                                        const Cell* targets, Cell* predecessors) {
  const Shape& shape = moves.shape;
  Cell* line = moves.buffers.targets.data();
  Cell* found = moves.buffers.predecessors.data();
  const auto bytes_in = [&](std::size_t word) { return std::min(shape.groups - (8 * word), std::size_t{8}); };
  if (moves.program.reads_vacancy) find_bit_vacancy(moves, batch);
  for (std::size_t word = 0; word < shape.words; ++word) {
    gather_bit_axis(targets + (word * shape.rows), batch.places.data(), bytes_in(word),
                    line + (word * word_bits));
  }
  scan(moves, line, found);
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
