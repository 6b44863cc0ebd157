// The bitmaps of the stage being solved, and the loop that every step runs in.
#pragma once

#include <tbb/enumerable_thread_specific.h>

#include "endgame/solver/allowances.hpp"
#include "endgame/solver/border.hpp"
#include "endgame/solver/exit_finder.hpp"
#include "endgame/solver/logged_table.hpp"

namespace ashta {

/// One thread's tools for one table.
struct Tools {
  Tools(const Table& table, const Successors& successors)
      : worker(table.geometry()), exits(table, successors, worker) {}

  SliceWorker worker;
  ExitFinder exits;
};

/// What all the stages of a table share.
struct TableWork {
  LoggedTable& table;
  const Job& job;
  const Team& team;
  Allowances& allowances;
  tbb::enumerable_thread_specific<Tools>& tools;
};

/// What is known of one slice for one side to move, before any search.
struct Known {
  Blob quiet;
  ExitList<BitOffset> captures;
  ExitList<WordSet> pawn_moves;
};

/// It keeps its memory from one stage to the next. Slices are named by their keys.
class StageState {
 public:
  explicit StageState(const TableWork& work);

  void enter(int stage, bool in_parallel);
  /// Frees what was known of the stage.
  void leave();

  [[nodiscard]] const TableWork& work() const { return work_; }
  [[nodiscard]] const Geometry& geometry() const { return work_.table.geometry(); }
  [[nodiscard]] int slice(int key) const { return first_slice_ + key; }
  [[nodiscard]] const FixedMen& fixed(int key) const { return fixed_[key]; }
  [[nodiscard]] Known& known(Colour side, int key) { return known_[side][key]; }
  [[nodiscard]] SliceCounts& counts(Colour side, int key) const {
    return work_.table.log(side, slice(key)).counts;
  }
  /// For what is read only a few times.
  [[nodiscard]] BlobStore& stash() const { return *stash_; }

  /// Attacker to move: legal and not yet won. It includes the positions just after a defender's capture. Its
  /// mask has the cells that the latest ply changed.
  [[nodiscard]] SparseSet open(int key) const { return open_[work_.team.place(key)]; }
  /// Defender to move: lost at the latest ply. It includes the positions just after an attacker's capture.
  [[nodiscard]] SparseSet frontier(int key) const { return frontier_[work_.team.place(key)]; }
  /// Defender to move: not yet lost, and with no pawn move that still saves him.
  [[nodiscard]] Cell* undecided(int key) const { return undecided_[work_.team.place(key)]; }

  /// It copies `frontier` for the attacker's king, and `open` for the defender's.
  [[nodiscard]] Border& border(Colour side) { return side == Colour::white ? white_border_ : black_border_; }
  /// The `open` of a slice that the defender's king steps into, whichever rank owns it.
  [[nodiscard]] SparseSet open_near(Colour defender, int key) {
    return work_.team.owns(key) ? open(key) : border(defender)[key];
  }

  /// Runs a step on each of this rank's slices, and sends on what it publishes. The order suits the king who
  /// reads that.
  void for_each_slice(const std::function<void(int key, Tools&)>& step, Border* publishes_to = nullptr);

  /// Sets `worker.found` and `worker.mask` to the positions with a king or piece move into `frontier`. With a
  /// fold, it reads and writes only the kept half.
  void find_origins(Colour mover, int key, SliceWorker& worker, const Fold* fold = nullptr);

 private:
  void release_around(int key);

  TableWork work_;
  int first_slice_ = 0;
  bool in_parallel_ = false;
  std::unique_ptr<BlobStore> stash_;
  ByColour<std::vector<Known>> known_;
  std::vector<FixedMen> fixed_;
  /// For each king, the order in which to take the slices.
  ByColour<std::vector<int>> orders_;

  /// The most read come first, and so have first call on the memory.
  SliceSets open_;
  SliceSets frontier_;
  Border white_border_;
  Border black_border_;
  SpillArray<Cell> undecided_;
};

}  // namespace ashta
