// One thread's buffers for the slices of one table, and the operations on a single slice that need them.
//
// Legality comes from the same kernel as moves. Mark the positions in which a man of the side to move shares
// the enemy king's square. Their predecessors are the positions in which he could take the king, which are
// illegal. It is cheap enough to be worked out whenever it is needed, so no table stores it.
#pragma once

#include "endgame/kernels/kernels.hpp"
#include "endgame/table/table.hpp"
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
  ConstMask add_predecessors(AxisId axis, const FixedMen& fixed, const Cell* targets, ConstMask mask,
                             Cell* predecessors);

  /// The same for both of two like men, from and to the kept half.
  ConstMask add_pair_predecessors(const Fold& fold, const FixedMen& fixed, SparseSet targets,
                                  Cell* predecessors);

  /// The cells on the lines of one axis through those of `mask`, valid until the next call.
  ConstMask lines_through(AxisId axis, ConstMask mask);

  /// Writes the positions in which no two men share a square and the side to move cannot take the king.
  void find_legal(Colour to_move, SliceId slice, Cell* legal);

  /// Writes, for each bit of a slice, the worth of a move into that position. `table` has this geometry.
  void read_worths(const Table& table, Colour to_move, SliceId slice, Worth* worths);

  /// Packs a set, and leaves the record in `bytes`.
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
  void mark_shared(const ManSquares& keyed, ManId first, ManId second, Cell* cells) const;
  /// Sets the positions that agree with `offset` on the axes that have a bit in `placed_axes`.
  void mark_placed(unsigned placed_axes, BitOffset offset, Cell* cells, AxisId axis = AxisId(0)) const;
  /// Sets the positions in which a pawn or a keyed king attacks the enemy king. Returns false if that king is
  /// keyed and attacked, which leaves the slice no legal position.
  bool mark_keyed_attacks(Colour attacker, const ManSquares& keyed, Cell* cells) const;

  const Geometry& geometry_;
  Kernels kernels_;
  LineBuffers buffers_;
  std::vector<Word> lines_;
  std::vector<Word> everything_;
};

}  // namespace ashta
