#include "endgame/solver/slice_worker.hpp"

#include <algorithm>

#include "endgame/bits/record.hpp"
#include "endgame/bits/values.hpp"

namespace ashta {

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

ConstMask SliceWorker::lines_through(int axis, ConstMask mask) {
  spread(geometry_.shape(), axis, mask, lines_);
  return lines_;
}

ConstMask SliceWorker::add_origins(int axis, const FixedMen& fixed, const Cell* targets, ConstMask mask,
                                   Cell* origins) {
  const ConstMask lines = lines_through(axis, mask);
  kernels_.add_origins({geometry_.shape(), axis, geometry_.program(axis), fixed, buffers_}, targets, lines,
                       origins);
  return lines;
}

ConstMask SliceWorker::add_pair_origins(const Fold& fold, const FixedMen& fixed, SparseSet targets,
                                        Cell* origins) {
  // One man's moves are the mirror image of the other's, so only the one on the row axis moves.
  const int axis = geometry_.shape().lane_axis() - 1;
  std::ranges::copy(targets.mask, spare_mask.begin());
  fold.add_mirrors(spare_mask);
  kernels_.unfold(fold, targets.cells, lines_through(axis, spare_mask), scratch.data());
  kernels_.fold_up(fold, add_origins(axis, fixed, scratch.data(), spare_mask, origins), origins);
  fold.add_mirrors(lines_);
  fold.restrict(lines_);
  return lines_;
}

void SliceWorker::mark_placed(unsigned placed_axes, BitOffset offset, Cell* cells, int axis) const {
  const Shape& shape = geometry_.shape();
  const auto is_placed = [&](int each) { return (placed_axes >> each & 1U) != 0; };
  if (axis < shape.lane_axis()) {
    for (const BitOffset term : is_placed(axis) ? std::span<const BitOffset>() : geometry_.offsets(axis)) {
      mark_placed(placed_axes, offset + term, cells, axis + 1);
    }
    if (is_placed(axis)) mark_placed(placed_axes, offset, cells, axis + 1);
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

void SliceWorker::mark_shared(const Squares& keyed, int first, int second, Cell* cells) const {
  const int axis = geometry_.layout().axis_of(first);
  const int other = geometry_.layout().axis_of(second);
  if (other < 0) {
    mark_placed(1U << axis, geometry_.offsets(axis)[keyed[second]], cells);
    return;
  }
  for (Square square = 0; square < geometry_.layout().board.squares(); ++square) {
    mark_placed((1U << axis) | (1U << other),
                geometry_.offsets(axis)[square] + geometry_.offsets(other)[square], cells);
  }
}

bool SliceWorker::mark_keyed_attacks(Colour attacker, const Squares& keyed, Cell* cells) const {
  const Layout& layout = geometry_.layout();
  const int king = royal_of(opponent(attacker));
  const int king_axis = layout.axis_of(king);
  for (int man = 0; man < std::ssize(layout.men); ++man) {
    if (layout.men[man].colour != attacker || layout.axis_of(man) >= 0) continue;
    for (const Reach& reach : geometry_.rules().piece(layout.men[man].letter).behaviour.reaches()) {
      const auto target = layout.board.shifted(keyed[man], as_moved_by(attacker, reach.to));
      if (!target || !reach.captures) continue;
      if (king_axis >= 0) mark_placed(1U << king_axis, geometry_.offsets(king_axis)[*target], cells);
      if (king_axis < 0 && *target == keyed[king]) return false;
    }
  }
  return true;
}

void SliceWorker::find_legal(Colour to_move, int slice, Cell* legal) {
  const Shape& shape = geometry_.shape();
  const Squares keyed = geometry_.index().placement(slice).squares;
  const FixedMen fixed = geometry_.fixed_men(slice);
  std::fill_n(legal, shape.cells(), Cell{});
  if (!mark_keyed_attacks(to_move, keyed, legal)) {
    std::fill_n(legal, shape.cells(), Cell{});
    return;
  }
  // A check is a move into a position where the mover shares the enemy king's square.
  for (const int axis : geometry_.axes_of(to_move)) {
    mark_shared(keyed, geometry_.layout().axes[axis], royal_of(opponent(to_move)), found.data());
  }
  for (const int axis : geometry_.axes_of(to_move))
    add_origins(axis, fixed, found.data(), everything_, legal);
  kernels_.erase(shape, everything_, found.data());
  kernels_.complement(shape, fixed, legal);
}

void SliceWorker::mark_legal_as_drawn(Colour to_move, int slice, Value* values) {
  find_legal(to_move, slice, scratch.data());
  const auto* legal = reinterpret_cast<const std::uint8_t*>(scratch.data());
  const std::size_t size = geometry_.shape().bits() / 8;
  for (std::size_t byte = 0; byte < size; ++byte) write_draws(values + (8 * byte), legal[byte]);
}

PackedSet SliceWorker::pack(SparseSet positions) {
  if (bytes.size() < largest_record(geometry_.shape())) bytes.resize(largest_record(geometry_.shape()));
  return kernels_.pack(geometry_.shape(), positions.cells, positions.mask, bytes.data());
}

std::uint32_t SliceWorker::count(const Cell* cells, const Cell* except) const {
  return static_cast<std::uint32_t>(kernels_.count(geometry_.shape(), cells, except));
}

}  // namespace ashta
