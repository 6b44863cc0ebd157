#include "endgame/solver/stage_solver.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

namespace ashta {

StageSolver::StageSolver(const TableWork& work)
    : work_(work),
      geometry_(work.table.geometry()),
      shape_(geometry_.shape()),
      keys_(geometry_.index().keys()),
      fixed_(keys_),
      open_(shape_, keys_),
      undecided_(shape_, keys_),
      frontier_(shape_, keys_),
      frontier_cells_(shape_, keys_),
      won_cells_(shape_, keys_) {}

template <typename Step>
void StageSolver::for_each_slice(Step step) {
  work_.job.for_each(keys_, [&](int key) { step(key, work_.tools.local()); }, in_parallel_);
}

Blob StageSolver::stash(const Cell* cells) { return stash_->put(std::span(cells, shape_.cells())); }

void StageSolver::solve(int stage, bool in_parallel, const PlyReport& report) {
  first_slice_ = stage * keys_;
  in_parallel_ = in_parallel;
  stash_ = std::make_unique<BlobStore>(work_.stash_allowance);
  for (const Colour side : both_colours) known_[side].assign(keys_, {});

  for_each_slice([&](int key, Tools& tools) { find_legal(key, tools); });
  for (const Colour mover : both_colours) {
    for_each_slice([&](int key, Tools& tools) { find_exits(mover, key, tools); });
    for_each_slice([&](int key, Tools& tools) { find_quiet(mover, key, tools.worker); });
  }
  for (const Colour attacker : both_colours) find_wins(attacker, report);
  stash_.reset();
}

void StageSolver::find_legal(int key, Tools& tools) {
  fixed_[key] = geometry_.fixed_men(slice(key));
  Cell* legal = tools.worker.scratch.data();
  for (const Colour side : both_colours) {
    tools.worker.find_legal(side, slice(key), legal);
    known_[side][key].legal = stash(legal);
    work_.table.log(side, slice(key)).legal =
        static_cast<std::uint32_t>(tools.worker.kernels().count(shape_, legal, nullptr));
  }
}

// Until the search starts, the three bitmaps are free: `open_` holds the legal positions, `undecided_` those
// that may be quiet, and `frontier_` the captures.
void StageSolver::find_exits(Colour mover, int key, Tools& tools) {
  Known& known = known_[mover][key];
  Cell* legal = open_[key];
  Cell* quiet = undecided_[key];
  stash_->copy(known.legal, legal);
  // The mover is out of check just where the other side could be to move.
  stash_->copy(known_[opponent(mover)][key].legal, quiet);
  for (std::size_t word = 0; word < shape_.cells() * cell_lanes; ++word)
    word_at(quiet, word) &= word_at(legal, word);

  known.pawn_moves = tools.exits.find_pawn_moves(mover, slice(key), legal, quiet, *stash_);
  known.captures = tools.exits.find_captures(mover, slice(key), *stash_);
  Cell* captures = frontier_[key];
  std::fill_n(captures, shape_.cells(), Cell{});
  known.captures.for_all(tools.worker.bytes,
                         [&](std::size_t word, Word bits) { word_at(captures, word) |= bits; });
  select_all(shape_, frontier_cells_[key]);
}

void StageSolver::find_quiet(Colour mover, int key, SliceWorker& worker) {
  Cell* quiet = undecided_[key];
  find_origins(mover, key, worker);
  worker.kernels().take_wins(shape_, fixed_[key], worker.found.data(), worker.mask, quiet);
  worker.kernels().erase(shape_, worker.mask, worker.found.data());
  known_[mover][key].quiet = stash(quiet);
  work_.table.log(mover, slice(key)).quiet =
      static_cast<std::uint32_t>(worker.kernels().count(shape_, quiet, nullptr));
}

void StageSolver::find_wins(Colour attacker, const PlyReport& report) {
  attacker_ = attacker;
  defender_ = opponent(attacker);
  int last_exit = 0;
  for (const Colour side : both_colours) {
    for (const Known& known : known_[side])
      last_exit = std::max({last_exit, known.captures.last_ply(), known.pawn_moves.last_ply()});
  }

  for_each_slice([&](int key, Tools& tools) { begin(key, tools.worker); });
  for (int ply = 0;; ++ply) {
    if (ply > Value::most_plies)
      throw InputError(fmt::format("a mate takes over {} plies", Value::most_plies));
    std::atomic<bool> changed = false;
    for_each_slice([&](int key, Tools& tools) {
      const bool slice_changed =
          ply % 2 == 0 ? loss_step(ply, key, tools.worker) : win_step(ply, key, tools.worker);
      if (slice_changed && !changed.load(std::memory_order_relaxed))
        changed.store(true, std::memory_order_relaxed);
    });
    report(attacker, ply);
    if (!changed && ply >= last_exit) break;
  }
  for_each_slice([&](int key, Tools& tools) { count_quiet(key, tools.worker); });
}

void StageSolver::begin(int key, SliceWorker& worker) {
  const Known& defender = known_[defender_][key];
  Cell* open = open_[key];
  Cell* undecided = undecided_[key];
  stash_->copy(known_[attacker_][key].legal, open);
  defender.captures.for_all(worker.bytes, [&](std::size_t word, Word bits) { word_at(open, word) |= bits; });
  stash_->copy(defender.legal, undecided);
  defender.pawn_moves.for_all(worker.bytes,
                              [&](std::size_t word, Word bits) { word_at(undecided, word) &= ~bits; });
}

void StageSolver::find_origins(Colour mover, int key, SliceWorker& worker) {
  Cell* found = worker.found.data();
  clear(worker.mask);
  for (const Location step : geometry_.royal_steps(mover, key)) {
    const ConstMask targets = frontier_cells_[step.slice];
    if (is_empty(targets)) continue;
    if (step.symmetry == 0) {
      worker.kernels().add(shape_, frontier_[step.slice], targets, found);
      unite(worker.mask, targets);
      continue;
    }
    clear(worker.spare_mask);
    unite_preimages(shape_, geometry_.map(step.symmetry), worker.spare_mask, targets);
    worker.kernels().add_preimages(shape_, geometry_.map(step.symmetry), frontier_[step.slice],
                                   worker.spare_mask, found);
    unite(worker.mask, worker.spare_mask);
  }
  if (is_empty(frontier_cells_[key])) return;
  for (const int axis : geometry_.axes_of(mover)) {
    unite(worker.mask, worker.add_origins(axis, fixed_[key], frontier_[key], frontier_cells_[key], found));
  }
}

bool StageSolver::win_step(int ply, int key, SliceWorker& worker) {
  Cell* found = worker.found.data();
  Cell* open = open_[key];
  const Mask won = won_cells_[key];
  find_origins(attacker_, key, worker);
  known_[attacker_][key].pawn_moves.for_each(ply, worker.bytes, [&](std::size_t word, Word bits) {
    word_at(found, word) |= bits;
    select(shape_, worker.mask, word);
  });
  if (!is_empty(worker.mask)) {
    worker.kernels().take_wins(shape_, fixed_[key], found, worker.mask, open);
    work_.table.append(attacker_, slice(key), Value::mate_in(ply), {found, worker.mask}, worker);
    worker.kernels().erase(shape_, worker.mask, found);
  }
  std::ranges::copy(worker.mask, won.begin());
  // A capture is listed under its worth, one ply more than the position after it.
  known_[defender_][key].captures.for_each(ply + 1, worker.bytes, [&](std::size_t word, Word bits) {
    word_at(open, word) &= ~bits;
    select(shape_, won, word);
  });
  return !is_empty(won);
}

void StageSolver::select_affected(int key, SliceWorker& worker, Mask affected) {
  for (const Location step : geometry_.royal_steps(defender_, key)) {
    if (step.symmetry == 0) {
      unite(affected, won_cells_[step.slice]);
    } else {
      unite_preimages(shape_, geometry_.map(step.symmetry), affected, won_cells_[step.slice]);
    }
  }
  if (is_empty(won_cells_[key])) return;
  for (const int axis : geometry_.axes_of(defender_))
    unite(affected, worker.lines_through(axis, won_cells_[key]));
}

void StageSolver::drop_escapes(int key, SliceWorker& worker, Mask suspects) {
  const Kernels& kernels = worker.kernels();
  Cell* safe = worker.scratch.data();
  const std::span<const Location> steps = geometry_.royal_steps(defender_, key);
  worker.neighbours.clear();
  for (const Location step : steps) {
    if (step.symmetry == 0) worker.neighbours.push_back(open_[step.slice]);
  }
  kernels.begin_escapes(shape_, undecided_[key], worker.neighbours, suspects, safe);
  for (const Location step : steps) {
    if (step.symmetry == 0) continue;
    kernels.add_preimages(shape_, geometry_.map(step.symmetry), open_[step.slice], suspects, safe);
    kernels.drop_full_cells(shape_, safe, suspects);
  }
  for (const int axis : geometry_.axes_of(defender_)) {
    if (is_empty(suspects)) return;
    worker.add_origins(axis, fixed_[key], open_[key], suspects, safe);
    kernels.drop_full_cells(shape_, safe, suspects);
  }
}

void StageSolver::set_aside_stalemates(int key, SliceWorker& worker) {
  // With no move and not in check: the attacker could be to move there, and nothing is won yet.
  Cell* stalemates = worker.found.data();
  std::ranges::copy(frontier_cells_[key], worker.mask.begin());
  worker.kernels().add(shape_, open_[key], worker.mask, stalemates);
  worker.kernels().take_wins(shape_, fixed_[key], stalemates, worker.mask, frontier_[key]);
  work_.table.append(defender_, slice(key), Value::stalemate(), {stalemates, worker.mask}, worker);
  worker.kernels().erase(shape_, worker.mask, stalemates);
}

bool StageSolver::loss_step(int ply, int key, SliceWorker& worker) {
  Cell* frontier = frontier_[key];
  Cell* undecided = undecided_[key];
  const Mask lost = frontier_cells_[key];
  if (!is_empty(lost)) worker.kernels().erase(shape_, lost, frontier);
  clear(lost);

  if (ply == 0) select_all(shape_, lost);
  if (ply > 0) select_affected(key, worker, lost);
  known_[defender_][key].pawn_moves.for_each(ply, worker.bytes, [&](std::size_t word, Word bits) {
    word_at(undecided, word) |= bits;
    select(shape_, lost, word);
  });
  if (!is_empty(lost)) {
    drop_escapes(key, worker, lost);
    worker.kernels().take_losses(shape_, worker.scratch.data(), lost, undecided, frontier);
    if (ply == 0 && geometry_.rules().stalemate() == Stalemate::draw) set_aside_stalemates(key, worker);
    work_.table.append(defender_, slice(key), Value::mate_in(ply), {frontier, lost}, worker);
  }
  known_[attacker_][key].captures.for_each(ply + 1, worker.bytes, [&](std::size_t word, Word bits) {
    word_at(frontier, word) |= bits;
    select(shape_, lost, word);
  });
  return !is_empty(lost);
}

void StageSolver::count_quiet(int key, SliceWorker& worker) {
  Cell* quiet = worker.scratch.data();
  stash_->copy(known_[attacker_][key].quiet, quiet);
  work_.table.log(attacker_, slice(key)).quiet_won =
      static_cast<std::uint32_t>(worker.kernels().count(shape_, quiet, open_[key]));

  // What left `undecided_`, or never entered it, is lost, but for stalemates and saving pawn moves.
  const Known& defender = known_[defender_][key];
  const auto spare = [&](std::size_t word, Word bits) { word_at(quiet, word) &= ~bits; };
  stash_->copy(defender.quiet, quiet);
  for (int ply = ExitList<WordSet>::drawn; ply <= defender.pawn_moves.last_ply(); ply += 2) {
    defender.pawn_moves.for_each(ply, worker.bytes, spare);
  }
  work_.table.for_each_word(defender_, slice(key), Value::stalemate(), spare);
  work_.table.log(defender_, slice(key)).quiet_lost =
      static_cast<std::uint32_t>(worker.kernels().count(shape_, quiet, undecided_[key]));
}

}  // namespace ashta
