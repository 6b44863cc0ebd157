// Finds a slice's exits: the moves that leave its stage. Conversions lead to other tables, and pawn steps to
// earlier stages of this one. All those are solved, so each exit's worth is known before the search.
//
// The move kernels make the captures by kings and pieces: see capture_finder.hpp. They make no pawn move, no
// promotion and no other move that zeroes the clock. Those are direct exits: each is filed under the position
// before it, and only the best one is kept, unless solutions are counted.
//
// A pawn's step mostly leads to the same positions, bit for bit, in another slice, so it is copied from that
// slice's log a word at a time. Other exits are looked up position by position.
#pragma once

#include "endgame/solver/capture_finder.hpp"
#include "endgame/solver/en_passant.hpp"
#include "endgame/solver/logged_table.hpp"

namespace ashta {

/// Which of a side's moves are wanted.
struct MoveKinds {
  bool captures = true;
  bool quiet = true;
  /// Among the quiet moves, those in which a pawn promotes.
  bool promotions = true;
};

/// For one thread. Each `turn` is from `turn_of`.
class ExitFinder {
 public:
  ExitFinder(const LoggedTable& table, const Successors& successors, SliceWorker& worker, Finishes& finishes);

  /// The positions just after a legal capture by a king or a piece, each with the worth of that capture.
  [[nodiscard]] CaptureList find_captures(const Conversion& turn, SliceId slice, BlobStore& store) {
    return captures_.find(turn, slice, store);
  }

  /// The positions of `among` that have a direct exit, each with the worth of its best. Those in which it can
  /// be a capture are cleared from `quiet`, unless that is null.
  [[nodiscard]] ExitList<WordSet> find_direct(const Conversion& turn, SliceId slice, MoveKinds kinds,
                                              const Cell* among, Cell* quiet, BlobStore& store);

  /// The positions just after a quiet answer to a counted check, each with its worth.
  [[nodiscard]] ExitList<WordSet> find_answers(const Conversion& turn, SliceId slice, BlobStore& store);

  /// The positions that a solved table of the same men has as lost, each with the worth of a move into it.
  [[nodiscard]] ExitList<WordSet> find_losses(const Table& mates, Colour to_move, SliceId slice,
                                              BlobStore& store);

  /// Writes the positions in which Black's king has a legal move to his flag, if he is not in check.
  void find_flag_replies(SliceId slice, Cell* replies);

 private:
  /// Between facing kings, a pass draws at once. Such a position is not quiet.
  void add_bikjang(SliceId slice, Cell* quiet);
  void add_direct(const Conversion& turn, SliceId slice, MoveKinds kinds, const Selection& placed, ManId man,
                  Cell* quiet);
  void add_piece_step(const Conversion& turn, const Selection& placed, ManId man, const Step& step);
  void add_pawn_step(const Conversion& turn, SliceId slice, Selection stepped, ManId pawn, const Step& step);
  /// `stepped` has the same positions in the slice that the step leads to.
  void add_logged_step(Colour mover, SliceId next, const Selection& stepped, Clock clock);
  void add_run(const WorthRun& run);
  void add_words(std::uint32_t first_word, std::span<const Worth> worths);
  /// For exits that many positions have, and that are not in a log.
  [[nodiscard]] Worth* best();
  void begin_list(const Cell* among);
  [[nodiscard]] ExitList<WordSet> end_list(BlobStore& store);

  const LoggedTable& table_;
  const Geometry& geometry_;
  const Successors& successors_;
  SliceWorker& worker_;
  MoveReader reader_;
  CaptureFinder captures_;
  DoubleSteps double_steps_;

  ExitSorter<WordSet> direct_;

  /// The positions whose direct exits are being listed.
  PageArray<Cell> among_;
  /// One worth for each bit of a slice.
  PageArray<Worth> best_;
  bool uses_best_ = false;
};

}  // namespace ashta
