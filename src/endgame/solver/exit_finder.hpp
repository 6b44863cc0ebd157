// Finds the moves that leave a stage: captures, which lead to smaller tables, and pawn moves, which lead to
// stages or tables that are already solved.
#pragma once

#include "endgame/solver/exit_list.hpp"
#include "endgame/solver/pawn_moves.hpp"
#include "endgame/solver/successors.hpp"

namespace ashta {

/// For one thread.
class ExitFinder {
 public:
  ExitFinder(const Table& table, const Successors& successors, SliceWorker& worker);

  /// The positions just after a legal capture by a king or a piece, each with the worth of that capture.
  /// Such a position has the captor and its victim on one square, so the ordinary move kernels reach
  /// it.
  [[nodiscard]] ExitList<BitOffset> find_captures(Colour mover, int slice, BlobStore& store);

  /// The positions of `legal` that have a legal pawn move, each with the worth of its best. Those in which a
  /// pawn can capture are cleared from `quiet`.
  [[nodiscard]] ExitList<WordSet> find_pawn_moves(Colour mover, int slice, const Cell* legal, Cell* quiet,
                                                  BlobStore& store);

 private:
  void gather_captures(int slice, int captor, int victim);
  void add_pawn_captures(Colour mover, int slice, const PawnMove& move, Cell* quiet);
  void add_pawn_step(Colour mover, int slice, const PawnMove& move);
  /// Fills `replies_` with the worth of the best en passant capture after a double step. False if no pawn
  /// stands beside it.
  bool find_en_passant(Colour mover, int slice, const PawnMove& move, const Query& stepped);
  const Value* own_worths(Colour to_move, int slice);

  const Table& table_;
  const Geometry& geometry_;
  const Successors& successors_;
  SliceWorker& worker_;

  ExitSorter<BitOffset> captures_;
  ExitSorter<WordSet> pawn_moves_;
  std::vector<WordSet> pawn_sets_;
  /// One value for each bit of a slice.
  PageArray<Value> best_;
  PageArray<Value> replies_;
  PageArray<Value> own_worths_;
  std::optional<std::pair<Colour, int>> own_worths_held_;
};

}  // namespace ashta
