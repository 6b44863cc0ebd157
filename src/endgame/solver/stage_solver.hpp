// Solves one stage: all the slices that share a placement of the pawns. docs/solver.md has the method.
#pragma once

#include <tbb/enumerable_thread_specific.h>

#include "endgame/solver/exit_finder.hpp"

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
  Table& table;
  const Job& job;
  /// For the sets that a stage reads only a few times.
  Allowance& stash_allowance;
  tbb::enumerable_thread_specific<Tools>& tools;
};

/// It keeps its bitmaps between stages.
class StageSolver {
 public:
  /// Called after each ply with the side whose wins are sought.
  using PlyReport = std::function<void(Colour attacker, int ply)>;

  explicit StageSolver(const TableWork& work);

  /// Every stage that a pawn move leads to must be solved already.
  void solve(int stage, bool in_parallel, const PlyReport& report);

 private:
  /// What is known of one slice for one side to move, before any search.
  struct Known {
    Blob legal;
    Blob quiet;
    ExitList<BitOffset> captures;
    ExitList<WordSet> pawn_moves;
  };

  /// One bitmap for each slice of the stage.
  class Bitmaps {
   public:
    Bitmaps(const Shape& shape, int slices) : size_(shape.cells()), cells_(size_ * slices) {}
    Cell* operator[](int key) const { return &cells_[key * size_]; }

   private:
    std::size_t size_;
    PageArray<Cell> cells_;
  };

  class Masks {
   public:
    Masks(const Shape& shape, int slices) : size_(shape.mask_words()), words_(size_ * slices) {}
    Mask operator[](int key) const { return words_.span().subspan(key * size_, size_); }

   private:
    std::size_t size_;
    PageArray<Word> words_;
  };

  template <typename Step>
  void for_each_slice(Step step);
  [[nodiscard]] int slice(int key) const { return first_slice_ + key; }
  [[nodiscard]] Blob stash(const Cell* cells);

  void find_legal(int key, Tools& tools);
  void find_exits(Colour mover, int key, Tools& tools);
  void find_quiet(Colour mover, int key, SliceWorker& worker);

  void find_wins(Colour attacker, const PlyReport& report);
  void begin(int key, SliceWorker& worker);
  /// Each returns whether it changed anything that the next ply reads.
  bool win_step(int ply, int key, SliceWorker& worker);
  bool loss_step(int ply, int key, SliceWorker& worker);
  void count_quiet(int key, SliceWorker& worker);

  /// Adds to `worker.found` and `worker.mask` the positions with a king or piece move into `frontier_`.
  void find_origins(Colour mover, int key, SliceWorker& worker);
  void select_affected(int key, SliceWorker& worker, Mask affected);
  void drop_escapes(int key, SliceWorker& worker, Mask suspects);
  void set_aside_stalemates(int key, SliceWorker& worker);

  TableWork work_;
  const Geometry& geometry_;
  const Shape& shape_;
  int keys_;

  int first_slice_ = 0;
  bool in_parallel_ = false;
  std::unique_ptr<BlobStore> stash_;
  ByColour<std::vector<Known>> known_;
  std::vector<FixedMen> fixed_;

  Colour attacker_ = Colour::white;
  Colour defender_ = Colour::black;
  /// Attacker to move: legal and not yet won. It includes the positions just after a defender's capture.
  Bitmaps open_;
  /// Defender to move: not yet lost, and with no pawn move that still saves him.
  Bitmaps undecided_;
  /// Defender to move: lost at the latest ply. It includes the positions just after an attacker's capture.
  Bitmaps frontier_;
  Masks frontier_cells_;
  /// The cells of `open_` that the latest ply changed.
  Masks won_cells_;
};

}  // namespace ashta
