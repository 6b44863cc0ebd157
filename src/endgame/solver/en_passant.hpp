// What a pawn's initial move is worth where he can then be taken en passant.
//
// No table holds a position with that right. So the move is worth the worse of two things: the position after
// it, and the opponent's best capture en passant. The capture alone counts if he has no other move, or must
// capture.
#pragma once

#include "endgame/solver/finishes.hpp"
#include "endgame/solver/move_reader.hpp"

namespace ashta {

/// For one thread.
class DoubleSteps {
 public:
  DoubleSteps(SliceWorker& worker, MoveReader& reader, Finishes& finishes)
      : worker_(worker), geometry_(worker.geometry()), reader_(reader), finishes_(finishes) {}

  [[nodiscard]] bool can_be_taken(const Selection& stepped, ManId pawn, Square from) const {
    return !takings_after(stepped, pawn, from).empty();
  }
  /// Raises `best` by the move, which `stepped` has made from `from`.
  void keep_best(const Conversion& turn, SliceId slice, const Selection& stepped, ManId pawn, Square from,
                 Clock clock, Worth* best);

 private:
  /// One man's capture en passant.
  struct Taking {
    ManId taker;
    Square from;
    const Step* step;
  };

  [[nodiscard]] std::vector<Taking> takings_after(const Selection& stepped, ManId pawn, Square from) const;
  void read_replies(const Conversion& reply, const Selection& stepped, ManId pawn,
                    std::span<const Taking> takings);
  /// Finds the positions in which the game is over, or in which the reply's turn is not the right one.
  void find_barred(const Conversion& reply, const Selection& stepped);
  /// Only the log of a table of mates marks stalemates, so the plain generator is asked where it matters.
  [[nodiscard]] bool leaves_stalemate(const Conversion& turn, Address before, ManId pawn, Square to) const;

  SliceWorker& worker_;
  const Geometry& geometry_;
  MoveReader& reader_;
  Finishes& finishes_;
  /// For each bit of a slice, the worth of the opponent's best capture, where he has one en passant.
  PageArray<Worth> replies_;
  PageArray<Cell> barred_;
};

}  // namespace ashta
