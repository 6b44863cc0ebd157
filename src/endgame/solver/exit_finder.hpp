// Finds a slice's exits: the moves that leave its stage. Captures and promotions lead to other tables, and
// pawn steps to earlier stages of this one. All those are solved, so each exit's worth is known before the
// search.
//
// A capture by a king or a piece is filed under the position after it, with the captor on his victim's
// square. No legal position uses that bit, and the ordinary move kernels reach it, so the search needs no
// code for captures. A pawn is not an axis, so a pawn move is filed under the position before it, and only
// the best one is kept.
//
// This visits positions one at a time, and is most of the cost of a table with pawns.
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
  [[nodiscard]] ExitList<BitOffset> find_captures(Colour mover, SliceId slice, BlobStore& store);

  /// The positions of `legal` that have a legal pawn move, each with the worth of its best. Those in which a
  /// pawn can capture are cleared from `quiet`.
  [[nodiscard]] ExitList<WordSet> find_pawn_moves(Colour mover, SliceId slice, const Cell* legal, Cell* quiet,
                                                  BlobStore& store);

 private:
  void gather_captures(SliceId slice, ManId captor, ManId victim);
  void add_pawn_captures(Colour mover, SliceId slice, const PawnMove& move, Cell* quiet);
  void add_pawn_step(Colour mover, SliceId slice, const PawnMove& move);
  /// Fills `replies_` with the worth of the best en passant capture after a double step. False if no pawn
  /// stands beside it.
  bool find_en_passant(Colour mover, SliceId slice, const PawnMove& move, const Query& stepped);
  /// The worths of the mover's pawn steps from one slice into another of this table.
  const Worth* own_worths(Colour mover, SliceId from, SliceId to);

  const Table& table_;
  const Geometry& geometry_;
  const Successors& successors_;
  SliceWorker& worker_;

  ExitSorter<BitOffset> captures_;
  ExitSorter<WordSet> pawn_moves_;
  std::vector<WordSet> pawn_sets_;
  /// One worth for each bit of a slice.
  PageArray<Worth> best_;
  PageArray<Worth> replies_;
  PageArray<Worth> own_worths_;
  std::optional<std::pair<Colour, SliceId>> own_worths_held_;
};

}  // namespace ashta
