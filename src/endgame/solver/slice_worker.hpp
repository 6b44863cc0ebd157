// One thread's tools for working on the slices of one table.
#pragma once

#include "endgame/bits/kernels.hpp"
#include "endgame/solver/geometry.hpp"
#include "support/pages.hpp"

namespace ashta {

/// A set of one slice's positions. Only the cells that the mask selects hold any.
struct SparseSet {
  Cell* cells;
  Mask mask;
};

class SliceWorker {
 public:
  explicit SliceWorker(const Geometry& geometry);

  [[nodiscard]] const Kernels& kernels() const { return kernels_; }

  /// Adds the positions from which the man on an axis has a move into `targets`, on the lines through the
  /// cells of `mask`. Returns the cells of those lines, valid until the next call.
  ConstMask add_origins(int axis, const FixedMen& fixed, const Cell* targets, ConstMask mask, Cell* origins);

  /// The same for both of two like men, from and to the kept half.
  ConstMask add_pair_origins(const Fold& fold, const FixedMen& fixed, SparseSet targets, Cell* origins);

  /// The cells on the lines of one axis through those of `mask`, valid until the next call.
  ConstMask lines_through(int axis, ConstMask mask);

  /// Writes the positions in which no two men share a square and the side to move cannot take the king.
  void find_legal(Colour to_move, int slice, Cell* legal);

  /// For each bit of a slice, a draw if the position is legal, and otherwise no value.
  void mark_legal_as_drawn(Colour to_move, int slice, Value* values);

  /// Leaves the record in `bytes`.
  PackedSet pack(SparseSet positions);

  /// The size of `cells & ~except`.
  [[nodiscard]] std::uint32_t count(const Cell* cells, const Cell* except = nullptr) const;

  /// Room for one slice each. `found` is all zero between uses.
  PageArray<Cell> found;
  PageArray<Cell> scratch;
  std::vector<Word> mask;
  std::vector<Word> spare_mask;
  std::vector<const Cell*> neighbours;
  /// For blobs that are on disk, and for records on their way to a store.
  std::vector<std::uint8_t> bytes;

 private:
  /// Sets the positions in which an axis man shares a square with another man.
  void mark_shared(const Squares& keyed, int first, int second, Cell* cells) const;
  void mark_placed(unsigned placed_axes, BitOffset offset, Cell* cells, int axis = 0) const;
  /// Returns false if a keyed man attacks a keyed king, which leaves the slice no legal position.
  bool mark_keyed_attacks(Colour attacker, const Squares& keyed, Cell* cells) const;

  const Geometry& geometry_;
  Kernels kernels_;
  LineBuffers buffers_;
  std::vector<Word> lines_;
  std::vector<Word> everything_;
};

}  // namespace ashta
