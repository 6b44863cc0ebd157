// The bitmaps of the stage being solved, and the loop that runs a step over all its slices.
//
// The search needs three bits for each position: `open`, `frontier` and `undecided`. Some goals add one or
// two, and counting solutions adds two. A step writes only its own slice, and of other slices reads only a
// set that it does not write. So slices can be taken in any order, by any thread or rank, without locks, and
// the result is always the same.
#pragma once

#include <tbb/enumerable_thread_specific.h>

#include "endgame/solver/allowances.hpp"
#include "endgame/solver/border.hpp"
#include "endgame/solver/exit_finder.hpp"
#include "endgame/solver/logged_table.hpp"

namespace ashta {

/// One thread's tools for one table.
struct Tools {
  Tools(const LoggedTable& table, const Successors& successors)
      : worker(table.geometry()), finishes(worker), exits(table, successors, worker, finishes) {}

  SliceWorker worker;
  Finishes finishes;
  ExitFinder exits;
};

/// What all the stages of a table share.
struct TableWork {
  LoggedTable& table;
  const Job& job;
  const Team& team;
  Allowances& allowances;
  tbb::enumerable_thread_specific<Tools>& tools;
  /// Only where the solutions of forced mates are counted: the solved table of those mates.
  const Table* mates;
  /// Of any rank. Ranks must cut their work into the same rounds.
  int most_threads = static_cast<int>(team.greatest(job.threads()));
};

/// What is known of one slice for one side to move, before any search.
struct Known {
  Blob quiet;
  /// See `StageState::find_legal`.
  Blob legal;
  /// The legal positions that the search must decide, if others are settled: see settling.hpp.
  Blob unsettled;
  CaptureList captures;
  ExitList<WordSet> direct;
  /// Only where the solutions of forced mates are counted: see `ExitFinder::find_losses`.
  ExitList<WordSet> losses;
};

/// One object serves many stages in turn, and keeps its memory. Within a stage, a key names a slice.
class StageState {
 public:
  explicit StageState(const TableWork& work);

  void enter(StageId stage, bool in_parallel);

  [[nodiscard]] const TableWork& work() const { return work_; }
  [[nodiscard]] const Geometry& geometry() const { return work_.table.geometry(); }
  [[nodiscard]] StageId stage() const { return stage_; }
  /// Whether `known` has been filled in for a stage.
  [[nodiscard]] bool is_prepared_for(StageId stage) const { return is_prepared_ && stage == stage_; }
  void mark_prepared() { is_prepared_ = true; }
  /// Whether some of its bitmaps are on disk.
  [[nodiscard]] bool spills() const;
  [[nodiscard]] SliceId slice(KeyId key) const { return geometry().index().slice(stage_, key); }
  [[nodiscard]] const FixedMen& fixed(KeyId key) const { return fixed_[key]; }
  [[nodiscard]] Known& known(Colour side, KeyId key) { return known_[side][key]; }
  [[nodiscard]] SliceCounts& counts(Colour side, KeyId key) const {
    return work_.table.log(side, slice(key)).counts;
  }
  /// Holds the stage's exits and quiet positions, which are read too seldom to need to stay in memory.
  [[nodiscard]] BlobStore& stash() { return stash_; }

  /// A stage needs each such set several times. With pawns, stages are small enough to keep them.
  void find_legal(Colour to_move, KeyId key, SliceWorker& worker, Cell* legal);

  /// Attacker to move: legal and not yet won. It includes the positions just after a defender's capture. Its
  /// mask has the cells that the latest ply changed.
  [[nodiscard]] SparseSet open(KeyId key) const { return open_[work_.team.place(key)]; }
  /// Defender to move: lost at the latest ply. It includes the positions just after an attacker's capture.
  [[nodiscard]] SparseSet frontier(KeyId key) const { return (*frontiers_.front())[work_.team.place(key)]; }
  /// Defender to move: not yet lost, and with no direct exit that still saves him.
  [[nodiscard]] Cell* undecided(KeyId key) const { return undecided_[work_.team.place(key)]; }

  /// Attacker to move: not settled. It exists only in a table that has settled positions.
  [[nodiscard]] Cell* unsettled(KeyId key) const { return unsettled_[work_.team.place(key)]; }

  /// The frontiers are a ring of one, two or three. A step reads the first and writes the last, which is the
  /// same unless this ply is yet to read that.
  void keep_frontiers(std::size_t count);
  [[nodiscard]] SparseSet next_frontier(KeyId key) const {
    return (*frontiers_[ring_ - 1])[work_.team.place(key)];
  }
  /// In a ring of three, the one that was written before it.
  [[nodiscard]] SparseSet waiting_frontier(KeyId key) const {
    return (*frontiers_[1])[work_.team.place(key)];
  }
  /// Turns the ring, and copies the new first to the borders that the mover reads.
  void publish_frontier(Colour mover);

  /// The copies of other ranks' slices that a side's king steps into. The attacker's king looks for moves
  /// into `frontier`, and the defender's for escapes into `open`, so those are the sets that each border
  /// copies.
  [[nodiscard]] Border& border(Colour side) { return side == Colour::white ? white_border_ : black_border_; }
  /// The `open` of a slice that the defender's king steps into, whichever rank owns it.
  [[nodiscard]] SparseSet open_near(Colour defender, KeyId key) {
    return work_.team.owns(key) ? open(key) : border(defender)[key];
  }

  /// Runs a step on each of this rank's slices, and sends the other ranks what it publishes to a border. The
  /// slices are taken along the mover's keyed steps, so the neighbours that it reads are still in the cache.
  void for_each_slice(Colour mover, const std::function<void(KeyId key, Tools&)>& step,
                      Border* publishes_to = nullptr);

  /// Sets `worker.found` and `worker.mask` to the positions with a king or piece move into `frontier`. With a
  /// fold, it reads and writes only the kept half.
  void find_predecessors(Colour mover, KeyId key, SliceWorker& worker, const Fold* fold = nullptr);

  /// Adds the positions from which one step of a keyed man leads into `frontier`, and returns their cells.
  /// That
  /// is an empty span if there are none, and is valid until the next call.
  ConstMask add_key_step(Colour mover, KeyId key, const KeyStep& step, SliceWorker& worker, Cell* found);

 private:
  /// Asks for a slice's pages on disk in one go, unless the latest plies left it alone.
  void fetch_if_active(KeyId key);
  /// Lets go of the pages on disk that a step on this slice may have touched.
  void release_around(KeyId key);

  TableWork work_;
  StageId stage_;
  bool in_parallel_ = false;
  bool is_prepared_ = false;
  BlobStore stash_;
  ByColour<IdVector<KeyId, Known>> known_;
  IdVector<KeyId, FixedMen> fixed_;
  /// For each king, the order in which to take the slices.
  ByColour<std::vector<KeyId>> orders_;

  /// These take memory from the allowance in this order, so the ones that are read most are the last to go to
  /// disk.
  SliceSets open_;
  /// The second and third are made when they are first needed.
  std::vector<std::unique_ptr<SliceSets>> frontiers_;
  Border white_border_;
  Border black_border_;
  SpillArray<Cell> undecided_;
  SpillArray<Cell> unsettled_;
  std::size_t ring_ = 1;
};

}  // namespace ashta
