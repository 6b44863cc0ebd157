// One thread's buffers for the slices of one table, and the operations on a single slice that need them.
#pragma once

#include <functional>

#include "endgame/kernels/kernels.hpp"
#include "endgame/table/table.hpp"
#include "support/pages.hpp"

namespace ashta {

/// A set of one slice's positions. Only the cells that the mask selects hold any.
struct SparseSet {
  Cell* cells;
  Mask mask;
};

/// Adds some positions of one word.
inline void add_word(const Shape& shape, SparseSet set, std::size_t word, Word bits) {
  word_at(set.cells, word) |= bits;
  select(shape, set.mask, word);
}

class SliceWorker {
 public:
  explicit SliceWorker(const Geometry& geometry);

  [[nodiscard]] const Geometry& geometry() const { return geometry_; }
  [[nodiscard]] const Kernels& kernels() const { return kernels_; }
  /// Selects every cell.
  [[nodiscard]] ConstMask everything() const { return everything_; }

  /// These work on whole slices: `cells |= other`, `cells &= other`, `cells &= ~other`, and `cells = other`.
  void add(Cell* cells, const Cell* other) const;
  void intersect(Cell* cells, const Cell* other) const;
  void subtract(Cell* cells, const Cell* other) const;
  void copy(Cell* cells, const Cell* other) const;
  void erase(Cell* cells) const;
  /// Empties its mask too.
  void erase(SparseSet set) const;

  /// Adds the positions from which the man on an axis has a move into `targets`, on the lines through the
  /// cells of `mask`. Returns the cells of those lines, valid until the next call.
  ConstMask add_predecessors(AxisId axis, const FixedMen& fixed, const Cell* targets, ConstMask mask,
                             Cell* predecessors, bool needs_two_moves = false);

  /// The same for both of two like men, from and to the kept half.
  ConstMask add_pair_predecessors(const Fold& fold, const FixedMen& fixed, SparseSet targets,
                                  Cell* predecessors);

  /// Adds to `origins` at least the cells from which the man on an axis has a move into those of `targets`.
  void add_origins(AxisId axis, ConstMask targets, Mask origins);

  /// Null unless the axis is a row axis whose man only leaps.
  [[nodiscard]] const RowSteps* leaps(AxisId axis) const {
    const std::optional<RowSteps>& steps = row_steps_[axis];
    return steps && steps->only_leaps() ? &*steps : nullptr;
  }

  /// Adds, in the cells of `mask`, the positions from which a keyed man's step leads into `targets`, a set of
  /// the slice that he steps into. No fixed man may be in his way.
  void add_key_step(const KeyStep& step, const Cell* targets, ConstMask mask, Cell* predecessors);

  /// Writes the positions in which no two men share a square and no check is forbidden: see attacks.hpp.
  void find_legal(Colour to_move, const ManSquares& fixed, Cell* legal);
  void find_legal(Colour to_move, SliceId slice, Cell* legal) {
    find_legal(to_move, geometry_.index().placement(slice).squares, legal);
  }

  /// Writes, for each bit of a slice, a draw if the position is legal, and no legal worth if not.
  void read_legality(Colour to_move, SliceId slice, Worth* worths);
  /// Writes, for each bit of a slice, the worth of a move into that position. `table` has these men.
  /// Positions outside `wanted`, if it is given, may be left as they are.
  void read_worths(const Table& table, Colour to_move, SliceId slice, Clock clock, Worth* worths,
                   const Cell* wanted = nullptr);

  /// The same, with a worth of the caller's for each value.
  void read_worths(const Table& table, Colour to_move, SliceId slice, Clock clock,
                   const std::function<Worth(Value)>& worth_of, Worth* worths, const Cell* wanted = nullptr);

  /// Packs a set, and leaves the record in `bytes`.
  PackedSet pack(SparseSet positions);

  /// The size of `cells & ~except`.
  [[nodiscard]] std::uint32_t count(const Cell* cells, const Cell* except = nullptr) const;

  /// Room for one slice each. `found` is all zero between uses. So is `twice`, which exists only where
  /// solutions are counted.
  PageArray<Cell> found;
  PageArray<Cell> twice;
  PageArray<Cell> scratch;
  Symbols symbols;
  std::vector<Word> mask;
  std::vector<Word> spare_mask;
  std::vector<const Cell*> neighbours;
  /// For blobs that are on disk, and for records on their way to a store.
  std::vector<std::uint8_t> bytes;

 private:
  /// The cells on the lines of one axis through those of `mask`, valid until the next call.
  ConstMask lines_through(AxisId axis, ConstMask mask);
  /// From `symbols`, for the legal positions.
  void write_worths(Colour to_move, SliceId slice, std::span<const Worth> palette, const Cell* wanted,
                    Worth* worths);

  const Geometry& geometry_;
  Kernels kernels_;
  LineBuffers buffers_;
  std::optional<LineBuffers> cannon_buffers_;
  IdVector<AxisId, std::optional<RowSteps>> row_steps_;
  std::vector<Word> lines_;
  std::vector<Word> everything_;
  /// A mirrored slice on its way to a step that can be blocked. All zero between uses.
  PageArray<Cell> mirrored_;
};

}  // namespace ashta
