#include "endgame/solver/search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cassert>

#include "ashta/errors.hpp"

namespace ashta {
namespace {

/// A capture that leads to a position at distance `ply` is listed under the distance of its own worth.
constexpr int capture_ply(int ply) { return Metric::before_move(ply); }

class Search {
 public:
  Search(StageState& stage, Colour attacker, int first_ply)
      : stage_(stage),
        table_(stage.work().table),
        geometry_(stage.geometry()),
        shape_(geometry_.shape()),
        attacker_(attacker),
        defender_(opponent(attacker)),
        first_ply_(first_ply),
        fold_(geometry_.fold(attacker)) {
    assert(first_ply >= 0 && !Metric::is_win(first_ply));
  }

  void run(const std::function<void(int)>& after_ply) {
    for (const Colour side : both_colours) stage_.border(side).clear();
    stage_.for_each_slice([&](KeyId key, Tools& tools) { begin(key, tools.worker); },
                          &stage_.border(defender_));
    const int last_exit = last_exit_ply();
    for (int ply = first_ply_; stage_.work().team.any(run_ply(ply) || ply < last_exit); ++ply) {
      if (ply == Metric::most_plies)
        throw InputError(fmt::format("a mate takes over {} plies", Metric::most_plies));
      after_ply(ply);
    }
    stage_.for_each_slice([&](KeyId key, Tools& tools) { finish(key, tools.worker); });
  }

 private:
  [[nodiscard]] int last_exit_ply() const {
    int last = 0;
    for (const Colour side : both_colours) {
      for (const KeyId key : stage_.work().team.own_keys()) {
        last = std::max({last, stage_.known(side, key).captures.last_ply(),
                         stage_.known(side, key).pawn_moves.last_ply()});
      }
    }
    return last;
  }

  /// Returns whether it changed anything that the next ply reads.
  bool run_ply(int ply) {
    const bool finds_losses = !Metric::is_win(ply);
    Border& reader = stage_.border(finds_losses ? attacker_ : defender_);
    if (finds_losses) reader.erase_changes(stage_.work().tools.local().worker.kernels());
    if (!finds_losses) reader.forget_changes();
    std::atomic<bool> changed = false;
    const auto step = [&](KeyId key, Tools& tools) {
      const bool slice_changed =
          finds_losses ? loss_step(ply, key, tools.worker) : win_step(ply, key, tools.worker);
      if (slice_changed && !changed.load(std::memory_order_relaxed))
        changed.store(true, std::memory_order_relaxed);
    };
    stage_.for_each_slice(step, &reader);
    return changed;
  }

  /// A defender's capture counts as an escape, and so is in `open`, until the ply at which it is known to
  /// lose. A position with a pawn move cannot be lost before its best one is, so until then it is not in
  /// `undecided`.
  void begin(KeyId key, SliceWorker& worker) {
    const Known& defender = stage_.known(defender_, key);
    const SparseSet open = stage_.open(key);
    Cell* undecided = stage_.undecided(key);
    worker.find_legal(attacker_, stage_.slice(key), open.cells);
    defender.captures.for_all(worker.bytes,
                              [&](std::size_t word, Word bits) { word_at(open.cells, word) |= bits; });
    worker.find_legal(defender_, stage_.slice(key), undecided);
    defender.pawn_moves.for_all(worker.bytes,
                                [&](std::size_t word, Word bits) { word_at(undecided, word) &= ~bits; });
    if (first_ply_ > 0) replay(key, worker);
    select_all(shape_, open.mask);
    stage_.border(defender_).publish(key, open, worker);
  }

  /// Brings the bitmaps to where the logged plies left them.
  void replay(KeyId key, SliceWorker& worker) {
    const Known& defender = stage_.known(defender_, key);
    Cell* open = stage_.open(key).cells;
    Cell* undecided = stage_.undecided(key);
    for (int ply = 0; ply < first_ply_; ++ply) {
      if (Metric::is_win(ply)) {
        defender.captures.for_each(capture_ply(ply), worker.bytes,
                                   [&](std::size_t word, Word bits) { word_at(open, word) &= ~bits; });
      } else {
        defender.pawn_moves.for_each(ply, worker.bytes,
                                     [&](std::size_t word, Word bits) { word_at(undecided, word) |= bits; });
      }
    }
    table_.clear_where(attacker_, stage_.slice(key), &Value::is_win, open);
    table_.clear_where(defender_, stage_.slice(key), std::not_fn(&Value::is_win), undecided);
  }

  /// The predecessors of the last ply's losses are won, and so are the positions whose pawn move wins now.
  bool win_step(int ply, KeyId key, SliceWorker& worker) {
    assert(Metric::is_win(ply));
    const SparseSet won{worker.found.data(), worker.mask};
    const SparseSet open = stage_.open(key);
    stage_.find_predecessors(attacker_, key, worker, fold_);
    stage_.known(attacker_, key).pawn_moves.for_each(ply, worker.bytes, [&](std::size_t word, Word bits) {
      add(won, word, bits);
    });
    if (!is_empty(won.mask)) {
      worker.kernels().take_common(shape_, stage_.fixed(key), won.cells, won.mask, open.cells);
      table_.append(attacker_, stage_.slice(key), Value::mate_in(ply), won, worker);
    }
    // The defender's captures that lose at this ply stop being escapes.
    stage_.known(defender_, key)
        .captures.for_each(capture_ply(ply), worker.bytes, [&](std::size_t word, Word bits) {
          assert((word_at(open.cells, word) & bits) == bits);
          word_at(open.cells, word) &= ~bits;
          add(won, word, bits);
        });
    std::ranges::copy(won.mask, open.mask.begin());
    if (is_empty(won.mask)) return false;
    stage_.border(defender_).publish(key, won, worker);
    worker.kernels().erase(shape_, won.mask, won.cells);
    return true;
  }

  /// Selects the cells in which a position may have lost its last escape, and keeps those that have none.
  bool loss_step(int ply, KeyId key, SliceWorker& worker) {
    assert(!Metric::is_win(ply));
    const SparseSet lost = stage_.frontier(key);
    Cell* undecided = stage_.undecided(key);
    if (!is_empty(lost.mask)) worker.kernels().erase(shape_, lost.mask, lost.cells);
    clear(lost.mask);

    if (ply == first_ply_) select_all(shape_, lost.mask);
    if (ply > first_ply_) select_affected(key, worker, lost.mask);
    if (fold_ != nullptr) fold_->restrict(lost.mask);
    stage_.known(defender_, key).pawn_moves.for_each(ply, worker.bytes, [&](std::size_t word, Word bits) {
      assert((word_at(undecided, word) & bits) == 0);
      add({undecided, lost.mask}, word, bits);
    });
    if (!is_empty(lost.mask)) {
      drop_escapes(key, worker, lost.mask);
      worker.kernels().take_losses(shape_, worker.scratch.data(), lost.mask, undecided, lost.cells);
      if (ply == 0 && geometry_.rules().goal().stalemate_draws()) set_aside_stalemates(key, worker);
      table_.append(defender_, stage_.slice(key), Value::mate_in(ply), lost, worker);
    }
    // The attacker's captures that lead to a loss at this ply are targets for the next win step too.
    stage_.known(attacker_, key)
        .captures.for_each(capture_ply(ply), worker.bytes, [&](std::size_t word, Word bits) {
          if (is_kept(word)) add(lost, word, bits);
        });
    stage_.border(attacker_).publish(key, lost, worker);
    return !is_empty(lost.mask);
  }

  [[nodiscard]] bool is_kept(std::size_t word) const {
    return fold_ == nullptr || fold_->tiles()[word / cell_lanes / cell_lanes].is_kept;
  }

  void add(SparseSet set, std::size_t word, Word bits) const {
    word_at(set.cells, word) |= bits;
    select(shape_, set.mask, word);
  }

  /// Adds the cells from which the defender may have a move into a new win.
  void select_affected(KeyId key, SliceWorker& worker, Mask affected) {
    for (const KeyLocation step : geometry_.royal_steps(defender_, key)) {
      const ConstMask won = stage_.open_near(defender_, step.key).mask;
      if (step.symmetry == 0) unite(affected, won);
      if (step.symmetry != 0) unite_preimages(shape_, geometry_.map(step.symmetry), affected, won);
    }
    const ConstMask won = stage_.open(key).mask;
    if (is_empty(won)) return;
    for (const AxisId axis : geometry_.axes_of(defender_)) unite(affected, worker.lines_through(axis, won));
  }

  /// Looks for the defender's escapes, one man at a time, and drops a cell from `suspects` as soon as all its
  /// positions have one. In the cells that remain, `worker.scratch` then holds the positions that are not
  /// lost.
  void drop_escapes(KeyId key, SliceWorker& worker, Mask suspects) {
    const Kernels& kernels = worker.kernels();
    Cell* safe = worker.scratch.data();
    const std::span<const KeyLocation> steps = geometry_.royal_steps(defender_, key);
    worker.neighbours.clear();
    for (const KeyLocation step : steps) {
      if (step.symmetry == 0) worker.neighbours.push_back(stage_.open_near(defender_, step.key).cells);
    }
    kernels.begin_escapes(shape_, stage_.undecided(key), worker.neighbours, suspects, safe);
    for (const KeyLocation step : steps) {
      if (step.symmetry == 0) continue;
      kernels.add_preimages(shape_, geometry_.map(step.symmetry), stage_.open_near(defender_, step.key).cells,
                            suspects, safe);
      kernels.drop_full_cells(shape_, safe, suspects);
    }
    for (const AxisId axis : geometry_.axes_of(defender_)) {
      if (is_empty(suspects)) return;
      worker.add_predecessors(axis, stage_.fixed(key), stage_.open(key).cells, suspects, safe);
      kernels.drop_full_cells(shape_, safe, suspects);
    }
  }

  /// Takes the stalemates out of ply 0's losses. The defender is out of check exactly where the position
  /// would be legal with the attacker to move, and since nothing is won yet, that set is `open`.
  void set_aside_stalemates(KeyId key, SliceWorker& worker) {
    const SparseSet stalemates{worker.found.data(), worker.mask};
    std::ranges::copy(stage_.frontier(key).mask, stalemates.mask.begin());
    worker.kernels().add(shape_, stage_.open(key).cells, stalemates.mask, stalemates.cells);
    worker.kernels().take_common(shape_, stage_.fixed(key), stalemates.cells, stalemates.mask,
                                 stage_.frontier(key).cells);
    table_.append(defender_, stage_.slice(key), Value::stalemate(), stalemates, worker);
    worker.kernels().erase(shape_, stalemates.mask, stalemates.cells);
  }

  void finish(KeyId key, SliceWorker& worker) {
    if (fold_ != nullptr) {
      select_all(shape_, worker.mask);
      for (Cell* set : {stage_.open(key).cells, stage_.undecided(key)})
        worker.kernels().unfold(*fold_, set, worker.mask, set);
    }
    // `found` is left empty, no win is open, no loss is undecided, and no position has two values.
    assert(worker.count(worker.found.data()) == 0);
    assert(excludes_logged(stage_.open(key).cells, attacker_, &Value::is_win, key, worker));
    assert(excludes_logged(stage_.undecided(key), defender_, &Value::is_loss, key, worker));
    assert(attacker_ != both_colours.back() || std::ranges::all_of(both_colours, [&](Colour side) {
             return table_.is_consistent(side, stage_.slice(key), worker);
           }));
    count_quiet(key, worker);
  }

  [[nodiscard]] bool excludes_logged(const Cell* set, Colour to_move,
                                     const std::function<bool(Value)>& chosen, KeyId key,
                                     SliceWorker& worker) const {
    std::copy_n(set, shape_.cells(), worker.scratch.data());
    table_.clear_where(to_move, stage_.slice(key), chosen, worker.scratch.data());
    return worker.count(set, worker.scratch.data()) == 0;
  }

  void count_quiet(KeyId key, SliceWorker& worker) {
    Cell* quiet = worker.scratch.data();
    stage_.stash().copy(stage_.known(attacker_, key).quiet, quiet);
    stage_.counts(attacker_, key).quiet_won = worker.count(quiet, stage_.open(key).cells);

    // Outside `undecided`, a position is lost unless it is stalemate or a pawn move draws or wins.
    const Known& defender = stage_.known(defender_, key);
    stage_.stash().copy(defender.quiet, quiet);
    for (int ply = ExitList<WordSet>::drawn; ply <= defender.pawn_moves.last_ply(); ++ply) {
      if (ply != ExitList<WordSet>::drawn && !Metric::is_win(ply)) continue;
      defender.pawn_moves.for_each(ply, worker.bytes,
                                   [&](std::size_t word, Word bits) { word_at(quiet, word) &= ~bits; });
    }
    table_.clear_where(defender_, stage_.slice(key), &Value::is_draw, quiet);
    stage_.counts(defender_, key).quiet_lost = worker.count(quiet, stage_.undecided(key));
  }

  StageState& stage_;
  LoggedTable& table_;
  const Geometry& geometry_;
  const Shape& shape_;
  Colour attacker_;
  Colour defender_;
  int first_ply_;
  /// If not null, the sets are right only in the kept half.
  const Fold* fold_;
};

}  // namespace

void find_wins(StageState& stage, Colour attacker, int first_ply, const std::function<void(int)>& after_ply) {
  Search(stage, attacker, first_ply).run(after_ply);
}

}  // namespace ashta
