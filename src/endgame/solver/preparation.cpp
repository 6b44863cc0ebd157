// The search has not started, so its bitmaps are borrowed: `open` holds the mover's legal positions that are
// not settled, `undecided` those that may be quiet, and `frontier` the positions just after his captures.
#include "endgame/solver/preparation.hpp"

#include "endgame/solver/settling.hpp"

namespace ashta {
namespace {

void find_legal(StageState& stage, Colour mover, KeyId key, SliceWorker& worker) {
  Cell* legal = stage.open(key).cells;
  Cell* quiet = stage.undecided(key);
  // The mover is out of check exactly where the position would be legal with the other side to move.
  stage.find_legal(mover, key, worker, legal);
  stage.find_legal(opponent(mover), key, worker, quiet);
  worker.intersect(quiet, legal);
  stage.counts(mover, key).legal = worker.count(legal);
}

void list_exits(StageState& stage, Colour mover, KeyId key, Tools& tools, Cell* quiet) {
  // Where captures are forced, all the positions that have one are settled.
  const MoveKinds kinds{.captures = !stage.geometry().rules().variant().must_capture};
  const Conversion turn = turn_of(mover, false);
  Known& known = stage.known(mover, key);
  known.direct =
      tools.exits.find_direct(turn, stage.slice(key), kinds, stage.open(key).cells, quiet, stage.stash());
  if (kinds.captures) known.captures = tools.exits.find_captures(turn, stage.slice(key), stage.stash());
}

void find_exits(StageState& stage, Colour mover, KeyId key, Tools& tools) {
  list_exits(stage, mover, key, tools, stage.undecided(key));
  const Known& known = stage.known(mover, key);

  const SparseSet captures = stage.frontier(key);
  tools.worker.erase(captures);
  known.captures.for_all(tools.worker.bytes,
                         [&](std::size_t word, Word bits) { word_at(captures.cells, word) |= bits; });
  if (!known.captures.empty()) select_all(stage.geometry().shape(), captures.mask);
}

void find_quiet(StageState& stage, Colour mover, KeyId key, SliceWorker& worker) {
  const Shape& shape = stage.geometry().shape();
  Cell* quiet = stage.undecided(key);
  stage.find_predecessors(mover, key, worker);
  worker.kernels().take_common(shape, stage.fixed(key), worker.found.data(), worker.mask, quiet);
  worker.kernels().erase(shape, worker.mask, worker.found.data());
  stage.known(mover, key).quiet = stage.stash().put(std::span(quiet, shape.cells()));
  stage.counts(mover, key).quiet = worker.count(quiet);
}

/// A table that counts solutions has no settled positions, and does not count the quiet ones.
void prepare_counting(StageState& stage, Colour mover, KeyId key, Tools& tools) {
  stage.find_legal(mover, key, tools.worker, stage.open(key).cells);
  stage.counts(mover, key).legal = tools.worker.count(stage.open(key).cells);
  list_exits(stage, mover, key, tools, nullptr);
  if (const Table* mates = stage.work().mates)
    stage.known(mover, key).losses = tools.exits.find_losses(*mates, mover, stage.slice(key), stage.stash());
}

}  // namespace

void prepare_stage(StageState& stage, bool resumes) {
  const bool settles = stage.geometry().layout().has_settled_positions;
  stage.keep_frontiers(1);
  for (const Colour mover : both_colours) {
    if (stage.work().table.metric().counts_solutions()) {
      assert(!settles);
      stage.for_each_slice(mover,
                           [&](KeyId key, Tools& tools) { prepare_counting(stage, mover, key, tools); });
      continue;
    }
    Settler settler(stage, mover, resumes);
    stage.border(mover).clear();
    stage.for_each_slice(mover,
                         [&](KeyId key, Tools& tools) { find_legal(stage, mover, key, tools.worker); });
    if (settles) settler.settle_finished_and_forced();
    stage.for_each_slice(mover, [&](KeyId key, Tools& tools) { find_exits(stage, mover, key, tools); });
    stage.publish_frontier(mover);
    stage.for_each_slice(mover,
                         [&](KeyId key, Tools& tools) { find_quiet(stage, mover, key, tools.worker); });
    if (settles) settler.settle_stuck();
  }
  stage.mark_prepared();
}

}  // namespace ashta
