// The search has not started, so its three bitmaps are borrowed: `open` holds the mover's legal positions,
// `undecided` those that may be quiet, and `frontier` the positions just after his captures.
#include "endgame/solver/preparation.hpp"

#include <algorithm>

namespace ashta {
namespace {

void find_exits(StageState& stage, Colour mover, KeyId key, Tools& tools) {
  const Shape& shape = stage.geometry().shape();
  SliceWorker& worker = tools.worker;
  Cell* legal = stage.open(key).cells;
  Cell* quiet = stage.undecided(key);
  // The mover is out of check exactly where the position would be legal with the other side to move.
  worker.find_legal(mover, stage.slice(key), legal);
  worker.find_legal(opponent(mover), stage.slice(key), quiet);
  for (std::size_t word = 0; word < shape.cells() * cell_lanes; ++word)
    word_at(quiet, word) &= word_at(legal, word);
  stage.counts(mover, key).legal = worker.count(legal);

  Known& known = stage.known(mover, key);
  known.pawn_moves = tools.exits.find_pawn_moves(mover, stage.slice(key), legal, quiet, stage.stash());
  known.captures = tools.exits.find_captures(mover, stage.slice(key), stage.stash());
  const SparseSet captures = stage.frontier(key);
  std::fill_n(captures.cells, shape.cells(), Cell{});
  known.captures.for_all(worker.bytes,
                         [&](std::size_t word, Word bits) { word_at(captures.cells, word) |= bits; });
  select_all(shape, captures.mask);
  stage.border(mover).publish(key, captures, worker);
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

}  // namespace

void prepare_stage(StageState& stage) {
  for (const Colour mover : both_colours) {
    stage.border(mover).clear();
    stage.for_each_slice([&](KeyId key, Tools& tools) { find_exits(stage, mover, key, tools); },
                         &stage.border(mover));
    stage.for_each_slice([&](KeyId key, Tools& tools) { find_quiet(stage, mover, key, tools.worker); });
  }
}

}  // namespace ashta
