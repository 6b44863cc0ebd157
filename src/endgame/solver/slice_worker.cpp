#include "endgame/solver/slice_worker.hpp"

#include <algorithm>
#include <cassert>

#include "endgame/bits/record.hpp"
#include "endgame/kernels/eight_worths.hpp"

namespace ashta {
namespace {

unsigned bit_of(AxisId axis) { return 1U << axis.number(); }

}  // namespace

SliceWorker::SliceWorker(const Geometry& geometry)
    : found(geometry.shape().cells()),
      scratch(geometry.shape().cells()),
      mask(geometry.shape().mask_words()),
      spare_mask(mask.size()),
      geometry_(geometry),
      kernels_(best_kernels()),
      buffers_(geometry.shape()),
      lines_(mask.size()),
      everything_(mask.size()) {
  select_all(geometry.shape(), everything_);
}

ConstMask SliceWorker::lines_through(AxisId axis, ConstMask mask) {
  spread(geometry_.shape(), axis, mask, lines_);
  return lines_;
}

ConstMask SliceWorker::add_predecessors(AxisId axis, const FixedMen& fixed, const Cell* targets,
                                        ConstMask mask, Cell* predecessors) {
  const ConstMask lines = lines_through(axis, mask);
  kernels_.add_predecessors({geometry_.shape(), axis, geometry_.program(axis), fixed, buffers_}, targets,
                            lines, predecessors);
  return lines;
}

ConstMask SliceWorker::add_pair_predecessors(const Fold& fold, const FixedMen& fixed, SparseSet targets,
                                             Cell* predecessors) {
  // One man's moves are the mirror image of the other's, so only the one on the row axis moves.
  const AxisId axis = geometry_.shape().lane_axis().previous();
  std::ranges::copy(targets.mask, spare_mask.begin());
  fold.add_mirrors(spare_mask);
  kernels_.unfold(fold, targets.cells, lines_through(axis, spare_mask), scratch.data());
  kernels_.fold_up(fold, add_predecessors(axis, fixed, scratch.data(), spare_mask, predecessors),
                   predecessors);
  fold.add_mirrors(lines_);
  fold.restrict(lines_);
  return lines_;
}

void SliceWorker::mark_placed(unsigned placed_axes, BitOffset offset, Cell* cells, AxisId axis) const {
  const Shape& shape = geometry_.shape();
  const auto is_placed = [&](AxisId each) { return (placed_axes & bit_of(each)) != 0; };
  if (axis < shape.lane_axis()) {
    for (const BitOffset term : is_placed(axis) ? std::span<const BitOffset>() : geometry_.offsets(axis)) {
      mark_placed(placed_axes, offset + term, cells, axis.next());
    }
    if (is_placed(axis)) mark_placed(placed_axes, offset, cells, axis.next());
    return;
  }
  const bool one_bit = is_placed(shape.bit_axis());
  const Word bits = one_bit ? bit_at(offset) : ~Word{0};
  for (std::size_t word = 0; word < (one_bit ? 1 : shape.words); ++word) {
    if (is_placed(shape.lane_axis())) {
      word_at(cells + (word * shape.rows), offset / word_bits) |= bits;
      continue;
    }
    for (std::size_t group = 0; group < shape.groups; ++group) {
      for (Word& lane : cells[(shape.plane(group, word) * shape.rows) + (offset / cell_bits)].lanes)
        lane |= bits;
    }
  }
}

void SliceWorker::mark_shared(const ManSquares& keyed, ManId first, ManId second, Cell* cells) const {
  const AxisId axis = geometry_.layout().axis_of(first);
  if (!geometry_.layout().has_axis(second)) {
    mark_placed(bit_of(axis), geometry_.offsets(axis)[keyed[second]], cells);
    return;
  }
  const AxisId other = geometry_.layout().axis_of(second);
  for (Square square = 0; square < geometry_.layout().board.squares(); ++square) {
    mark_placed(bit_of(axis) | bit_of(other),
                geometry_.offsets(axis)[square] + geometry_.offsets(other)[square], cells);
  }
}

bool SliceWorker::mark_keyed_attacks(Colour attacker, const ManSquares& keyed, Cell* cells) const {
  const Layout& layout = geometry_.layout();
  const ManId king = layout.royals.of(opponent(attacker));
  for (const ManId man : layout.men.ids()) {
    if (layout.men[man].colour != attacker || layout.has_axis(man)) continue;
    for (const Reach& reach : geometry_.rules().piece(layout.men[man].letter).behaviour.reaches()) {
      const auto target = layout.board.shifted(keyed[man], as_moved_by(attacker, reach.to));
      if (!target || !reach.captures) continue;
      if (layout.has_axis(king)) {
        const AxisId axis = layout.axis_of(king);
        mark_placed(bit_of(axis), geometry_.offsets(axis)[*target], cells);
      } else if (*target == keyed[king]) {
        return false;
      }
    }
  }
  return true;
}

void SliceWorker::find_legal(Colour to_move, SliceId slice, Cell* legal) {
  const Shape& shape = geometry_.shape();
  const ManSquares keyed = geometry_.index().placement(slice).squares;
  const FixedMen fixed = geometry_.fixed_men(slice);
  std::fill_n(legal, shape.cells(), Cell{});
  if (!mark_keyed_attacks(to_move, keyed, legal)) {
    std::fill_n(legal, shape.cells(), Cell{});
    return;
  }
  // A check is a move into a position where the mover shares the enemy king's square.
  for (const AxisId axis : geometry_.axes_of(to_move)) {
    mark_shared(keyed, geometry_.layout().axes[axis], geometry_.layout().royals.of(opponent(to_move)),
                found.data());
  }
  for (const AxisId axis : geometry_.axes_of(to_move))
    add_predecessors(axis, fixed, found.data(), everything_, legal);
  kernels_.erase(shape, everything_, found.data());
  kernels_.complement(shape, fixed, legal);
}

void SliceWorker::read_worths(const Table& table, Colour to_move, SliceId slice, Worth* worths) {
  assert(&table.geometry() == &geometry_);
  find_legal(to_move, slice, scratch.data());
  const auto* legal = reinterpret_cast<const std::uint8_t*>(scratch.data());
  const std::size_t size = geometry_.shape().bits() / 8;
  for (std::size_t byte = 0; byte < size; ++byte) write_draws(worths + (8 * byte), legal[byte]);
  table.fill_worths(to_move, slice, worths);
}

PackedSet SliceWorker::pack(SparseSet positions) {
  if (bytes.size() < largest_record(geometry_.shape())) bytes.resize(largest_record(geometry_.shape()));
  return kernels_.pack(geometry_.shape(), positions.cells, positions.mask, bytes.data());
}

std::uint32_t SliceWorker::count(const Cell* cells, const Cell* except) const {
  return static_cast<std::uint32_t>(kernels_.count(geometry_.shape(), cells, except));
}

}  // namespace ashta
