#include "endgame/solver/slice_worker.hpp"

#include <algorithm>
#include <cassert>

#include "endgame/bits/record.hpp"
#include "endgame/solver/attacks.hpp"

namespace ashta {

SliceWorker::SliceWorker(const Geometry& geometry)
    : found(geometry.shape().cells()),
      twice(geometry.rules().metric().counts_solutions() ? geometry.shape().cells() : 0),
      scratch(geometry.shape().cells()),
      symbols(geometry.shape().bits()),
      mask(geometry.shape().mask_words()),
      spare_mask(mask.size()),
      geometry_(geometry),
      kernels_(best_kernels()),
      buffers_(geometry.shape()),
      lines_(mask.size()),
      everything_(mask.size()) {
  select_all(geometry.shape(), everything_);
  const Layout& layout = geometry.layout();
  row_steps_.resize(layout.axis_count());
  for (const AxisId axis : IdRange<AxisId>(0, geometry.shape().row_axes)) {
    if (!layout.axes[axis].is_plain()) continue;
    const Man man = layout.men[layout.axes[axis].men().front()];
    row_steps_[axis].emplace(geometry.shape(), axis, geometry.offsets(axis), layout.board,
                             geometry.rules().piece(man.letter).behaviour, man.colour);
  }
}

void SliceWorker::add_origins(AxisId axis, ConstMask targets, Mask origins) {
  const std::optional<RowSteps>& steps = row_steps_[axis];
  if (!steps || !steps->add_origins(geometry_.shape(), targets, origins))
    unite(origins, lines_through(axis, targets));
}

ConstMask SliceWorker::lines_through(AxisId axis, ConstMask mask) {
  spread(geometry_.shape(), axis, mask, lines_);
  return lines_;
}

ConstMask SliceWorker::add_predecessors(AxisId axis, const FixedMen& fixed, const Cell* targets,
                                        ConstMask mask, Cell* predecessors, bool needs_two_moves) {
  const ConstMask lines = lines_through(axis, mask);
  AxisMoves moves{geometry_.shape(), axis,    geometry_.program(axis), fixed,
                  buffers_,          nullptr, needs_two_moves};
  std::optional<AxisMoves> among_cannons;
  if (const Shape* cannons = geometry_.cannon_shape(axis)) {
    static const FixedMen nobody;
    if (!cannon_buffers_) cannon_buffers_.emplace(*cannons);
    moves.among_cannons =
        &among_cannons.emplace(AxisMoves{*cannons, axis, moves.program, nobody, *cannon_buffers_});
  }
  kernels_.add_predecessors(moves, targets, lines, predecessors);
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

void SliceWorker::add(Cell* cells, const Cell* other) const {
  kernels_.add(geometry_.shape(), other, everything_, cells);
}

void SliceWorker::intersect(Cell* cells, const Cell* other) const {
  for (std::size_t cell = 0; cell < geometry_.shape().cells(); ++cell)
    std::ranges::transform(cells[cell].lanes, Cell(other[cell]).lanes, cells[cell].lanes.begin(),
                           std::bit_and{});
}

void SliceWorker::subtract(Cell* cells, const Cell* other) const {
  kernels_.remove(geometry_.shape(), other, everything_, cells);
}

void SliceWorker::copy(Cell* cells, const Cell* other) const {
  std::copy_n(other, geometry_.shape().cells(), cells);
}

void SliceWorker::erase(Cell* cells) const { kernels_.erase(geometry_.shape(), everything_, cells); }

void SliceWorker::erase(SparseSet set) const {
  if (is_empty(set.mask)) return;
  kernels_.erase(geometry_.shape(), set.mask, set.cells);
  clear(set.mask);
}

void SliceWorker::add_key_step(const KeyStep& step, const Cell* targets, ConstMask mask, Cell* predecessors) {
  const Shape& shape = geometry_.shape();
  if (step.symmetry == 0 && step.path.empty()) {
    kernels_.add(shape, targets, mask, predecessors);
  } else if (step.symmetry == 0) {
    kernels_.add_unblocked(shape, step.path, targets, mask, predecessors);
  } else if (step.path.empty()) {
    kernels_.add_preimages(shape, geometry_.map(step.symmetry), targets, mask, predecessors);
  } else {
    if (mirrored_.size() == 0) mirrored_ = PageArray<Cell>(shape.cells());
    kernels_.add_preimages(shape, geometry_.map(step.symmetry), targets, mask, mirrored_.data());
    kernels_.add_unblocked(shape, step.path, mirrored_.data(), mask, predecessors);
    kernels_.erase(shape, mask, mirrored_.data());
  }
}

void SliceWorker::find_legal(Colour to_move, const ManSquares& fixed, Cell* legal) {
  const FixedMen blockers = geometry_.fixed_men(fixed);
  erase(legal);
  if (blockers.collide) return;
  mark_illegal(*this, to_move, fixed, legal);
  kernels_.complement(geometry_.shape(), blockers, legal);
}

void SliceWorker::write_worths(Colour to_move, SliceId slice, std::span<const Worth> palette,
                               const Cell* wanted, Worth* worths) {
  find_legal(to_move, slice, scratch.data());
  kernels_.look_up_worths(geometry_.shape(), symbols.plane(0),
                          palette.first(std::min<std::size_t>(palette.size(), symbol_base)), scratch.data(),
                          wanted, worths);
  if (symbols.planes() == 1) return;
  const std::uint8_t* high = symbols.plane(1);
  for (std::size_t offset = 0; offset < symbols.size(); ++offset) {
    if (high[offset] == 0 || !worths[offset].is_legal()) continue;
    const std::size_t symbol = symbols.plane(0)[offset] + (std::size_t{symbol_base} * high[offset]);
    worths[offset] = symbol < palette.size() ? palette[symbol] : Worth::draw();
  }
}

void SliceWorker::read_legality(Colour to_move, SliceId slice, Worth* worths) {
  symbols.clear();
  write_worths(to_move, slice, std::array{Worth::draw()}, nullptr, worths);
}

void SliceWorker::read_worths(const Table& table, Colour to_move, SliceId slice, Clock clock, Worth* worths,
                              const Cell* wanted) {
  const auto worth_of = [&](Value value) {
    return if_zeroing(worth_of_move_to(value, table.metric()), table.metric(), clock);
  };
  read_worths(table, to_move, slice, clock, worth_of, worths, wanted);
}

void SliceWorker::read_worths(const Table& table, Colour to_move, SliceId slice, Clock clock,
                              const std::function<Worth(Value)>& worth_of, Worth* worths,
                              const Cell* wanted) {
  assert(table.geometry().men() == geometry_.men());
  std::vector<Worth> palette;
  for (const Value value : table.read_symbols(to_move, slice, clock, symbols))
    palette.push_back(worth_of(value));
  write_worths(to_move, slice, palette, wanted, worths);
}

PackedSet SliceWorker::pack(SparseSet positions) {
  if (bytes.size() < largest_record(geometry_.shape())) bytes.resize(largest_record(geometry_.shape()));
  return kernels_.pack(geometry_.shape(), positions.cells, positions.mask, bytes.data());
}

std::uint32_t SliceWorker::count(const Cell* cells, const Cell* except) const {
  return static_cast<std::uint32_t>(kernels_.count(geometry_.shape(), cells, except));
}

}  // namespace ashta
