// Settled positions are those whose values are known before the search, since none of their moves stays in
// the stage:
//
//   finished     A goal has ended the game.
//   forced       The side to move must capture, or must answer a counted check.
//   stuck        It has no move. The search itself finds only checkmates that lose and stalemates that do not
//   win.
//
// A forced position is worth its best exit. So the exits are taken a worth at a time, best first, and one
// predecessor step finds the positions that have such an exit and had no better. Settled positions go
// straight to the log. The search then leaves them alone, and only reads each at its ply.
#pragma once

#include "endgame/solver/stage_state.hpp"

namespace ashta {

/// Makes the frontier all that a legal move within the stage can lead to.
void mark_legal_arrivals(StageState& stage, Colour mover, KeyId key, const CaptureList& captures,
                         SliceWorker& worker);
/// Once that is published: leaves in `cells` the positions with no move into it, and none of `direct`.
void keep_stuck(StageState& stage, Colour mover, KeyId key, const ExitList<WordSet>& direct,
                SliceWorker& worker, Cell* cells);

/// For one side to move. It works on the bitmaps as preparation.cpp lends them: it takes what it settles out
/// of `open`, and all of that but the stalemates out of `undecided`.
class Settler {
 public:
  /// A stage that resumes has its settled positions in the log already.
  Settler(StageState& stage, Colour mover, bool resumes)
      : stage_(stage), geometry_(stage.geometry()), mover_(mover), resumes_(resumes) {}

  void settle_finished_and_forced();
  /// Comes last, once the other positions' exits are known.
  void settle_stuck();

 private:
  void settle_finished(KeyId key, Tools& tools);
  /// See `TableRules::may_decline_promotion`.
  void settle_declined_promotions();
  /// The positions of `among` that `keep_stuck` leaves. They are written to `StageState::unsettled`.

  Cell* find_stuck(KeyId key, const Cell* among, const ExitList<WordSet>& direct, SliceWorker& worker);
  /// Settles those positions of `StageState::unsettled` that have a move of some kinds.
  void settle_by_exits(const Conversion& turn, MoveKinds kinds);
  /// Moves the positions of `worker.found` and `worker.mask` that are in `pending` from there to the log.
  void take_found(KeyId key, Value value, Cell* pending, SliceWorker& worker);
  void take(KeyId key, Value value, const Cell* set, Cell* pending, SliceWorker& worker);
  [[nodiscard]] Value value_without_moves(bool in_check) const;

  StageState& stage_;
  const Geometry& geometry_;
  Colour mover_;
  bool resumes_;
};

}  // namespace ashta
