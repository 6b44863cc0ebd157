#include "endgame/solver/search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "ashta/errors.hpp"

namespace ashta {
namespace {

/// A capture is listed under its worth, one ply more than the position after it.
constexpr int capture_ply(int ply) { return ply + 1; }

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
        fold_(geometry_.fold(attacker)) {}

  void run(const std::function<void(int)>& after_ply) {
    for (const Colour side : both_colours) stage_.border(side).clear();
    stage_.for_each_slice([&](int key, Tools& tools) { begin(key, tools.worker); },
                          &stage_.border(defender_));
    const int last_exit = last_exit_ply();
    for (int ply = first_ply_; stage_.work().team.any(run_ply(ply) || ply < last_exit); ++ply) {
      if (ply == Value::most_plies)
        throw InputError(fmt::format("a mate takes over {} plies", Value::most_plies));
      after_ply(ply);
    }
    stage_.for_each_slice([&](int key, Tools& tools) { count_quiet(key, tools.worker); });
  }

 private:
  [[nodiscard]] int last_exit_ply() const {
    int last = 0;
    for (const Colour side : both_colours) {
      for (const int key : stage_.work().team.own_keys()) {
        last = std::max({last, stage_.known(side, key).captures.last_ply(),
                         stage_.known(side, key).pawn_moves.last_ply()});
      }
    }
    return last;
  }

  /// Returns whether it changed anything that the next ply reads.
  bool run_ply(int ply) {
    const bool finds_losses = ply % 2 == 0;
    Border& reader = stage_.border(finds_losses ? attacker_ : defender_);
    if (finds_losses) reader.erase_changes(stage_.work().tools.local().worker.kernels());
    if (!finds_losses) reader.forget_changes();
    std::atomic<bool> changed = false;
    const auto step = [&](int key, Tools& tools) {
      const bool slice_changed =
          finds_losses ? loss_step(ply, key, tools.worker) : win_step(ply, key, tools.worker);
      if (slice_changed && !changed.load(std::memory_order_relaxed))
        changed.store(true, std::memory_order_relaxed);
    };
    stage_.for_each_slice(step, &reader);
    return changed;
  }

  void begin(int key, SliceWorker& worker) {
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
  void replay(int key, SliceWorker& worker) {
    const Known& defender = stage_.known(defender_, key);
    Cell* open = stage_.open(key).cells;
    Cell* undecided = stage_.undecided(key);
    for (int ply = 0; ply < first_ply_; ply += 2) {
      defender.pawn_moves.for_each(ply, worker.bytes,
                                   [&](std::size_t word, Word bits) { word_at(undecided, word) |= bits; });
      defender.captures.for_each(capture_ply(ply + 1), worker.bytes,
                                 [&](std::size_t word, Word bits) { word_at(open, word) &= ~bits; });
    }
    table_.clear_where(attacker_, stage_.slice(key), &Value::is_win, open);
    table_.clear_where(defender_, stage_.slice(key), std::not_fn(&Value::is_win), undecided);
  }

  bool win_step(int ply, int key, SliceWorker& worker) {
    const SparseSet won{worker.found.data(), worker.mask};
    const SparseSet open = stage_.open(key);
    stage_.find_origins(attacker_, key, worker, fold_);
    stage_.known(attacker_, key).pawn_moves.for_each(ply, worker.bytes, [&](std::size_t word, Word bits) {
      add(won, word, bits);
    });
    if (!is_empty(won.mask)) {
      worker.kernels().take_common(shape_, stage_.fixed(key), won.cells, won.mask, open.cells);
      table_.append(attacker_, stage_.slice(key), Value::mate_in(ply), won, worker);
    }
    stage_.known(defender_, key)
        .captures.for_each(capture_ply(ply), worker.bytes, [&](std::size_t word, Word bits) {
          word_at(open.cells, word) &= ~bits;
          add(won, word, bits);
        });
    std::ranges::copy(won.mask, open.mask.begin());
    if (is_empty(won.mask)) return false;
    stage_.border(defender_).publish(key, won, worker);
    worker.kernels().erase(shape_, won.mask, won.cells);
    return true;
  }

  bool loss_step(int ply, int key, SliceWorker& worker) {
    const SparseSet lost = stage_.frontier(key);
    Cell* undecided = stage_.undecided(key);
    if (!is_empty(lost.mask)) worker.kernels().erase(shape_, lost.mask, lost.cells);
    clear(lost.mask);

    if (ply == first_ply_) select_all(shape_, lost.mask);
    if (ply > first_ply_) select_affected(key, worker, lost.mask);
    if (fold_ != nullptr) fold_->restrict(lost.mask);
    stage_.known(defender_, key).pawn_moves.for_each(ply, worker.bytes, [&](std::size_t word, Word bits) {
      add({undecided, lost.mask}, word, bits);
    });
    if (!is_empty(lost.mask)) {
      drop_escapes(key, worker, lost.mask);
      worker.kernels().take_losses(shape_, worker.scratch.data(), lost.mask, undecided, lost.cells);
      if (ply == 0 && geometry_.rules().stalemate() == Stalemate::draw) set_aside_stalemates(key, worker);
      table_.append(defender_, stage_.slice(key), Value::mate_in(ply), lost, worker);
    }
    stage_.known(attacker_, key)
        .captures.for_each(capture_ply(ply), worker.bytes, [&](std::size_t word, Word bits) {
          if (is_kept(word)) add(lost, word, bits);
        });
    stage_.border(attacker_).publish(key, lost, worker);
    return !is_empty(lost.mask);
  }

  [[nodiscard]] bool is_kept(std::size_t word) const {
    return fold_ == nullptr || fold_->blocks()[word / cell_lanes / cell_lanes].is_kept;
  }

  void add(SparseSet set, std::size_t word, Word bits) const {
    word_at(set.cells, word) |= bits;
    select(shape_, set.mask, word);
  }

  /// Adds the cells from which the defender may have a move into a new win.
  void select_affected(int key, SliceWorker& worker, Mask affected) {
    for (const Location step : geometry_.royal_steps(defender_, key)) {
      const ConstMask won = stage_.open_near(defender_, step.slice).mask;
      if (step.symmetry == 0) unite(affected, won);
      if (step.symmetry != 0) unite_preimages(shape_, geometry_.map(step.symmetry), affected, won);
    }
    const ConstMask won = stage_.open(key).mask;
    if (is_empty(won)) return;
    for (const int axis : geometry_.axes_of(defender_)) unite(affected, worker.lines_through(axis, won));
  }

  /// Leaves in `worker.scratch` the positions that are not lost, and in `suspects` the cells with any that
  /// is.
  void drop_escapes(int key, SliceWorker& worker, Mask suspects) {
    const Kernels& kernels = worker.kernels();
    Cell* safe = worker.scratch.data();
    const std::span<const Location> steps = geometry_.royal_steps(defender_, key);
    worker.neighbours.clear();
    for (const Location step : steps) {
      if (step.symmetry == 0) worker.neighbours.push_back(stage_.open_near(defender_, step.slice).cells);
    }
    kernels.begin_escapes(shape_, stage_.undecided(key), worker.neighbours, suspects, safe);
    for (const Location step : steps) {
      if (step.symmetry == 0) continue;
      kernels.add_preimages(shape_, geometry_.map(step.symmetry),
                            stage_.open_near(defender_, step.slice).cells, suspects, safe);
      kernels.drop_full_cells(shape_, safe, suspects);
    }
    for (const int axis : geometry_.axes_of(defender_)) {
      if (is_empty(suspects)) return;
      worker.add_origins(axis, stage_.fixed(key), stage_.open(key).cells, suspects, safe);
      kernels.drop_full_cells(shape_, safe, suspects);
    }
  }

  /// With no move, and not in check: the attacker could be to move there, and nothing is won yet.
  void set_aside_stalemates(int key, SliceWorker& worker) {
    const SparseSet stalemates{worker.found.data(), worker.mask};
    std::ranges::copy(stage_.frontier(key).mask, stalemates.mask.begin());
    worker.kernels().add(shape_, stage_.open(key).cells, stalemates.mask, stalemates.cells);
    worker.kernels().take_common(shape_, stage_.fixed(key), stalemates.cells, stalemates.mask,
                                 stage_.frontier(key).cells);
    table_.append(defender_, stage_.slice(key), Value::stalemate(), stalemates, worker);
    worker.kernels().erase(shape_, stalemates.mask, stalemates.cells);
  }

  void count_quiet(int key, SliceWorker& worker) {
    if (fold_ != nullptr) {
      select_all(shape_, worker.mask);
      for (Cell* set : {stage_.open(key).cells, stage_.undecided(key)})
        worker.kernels().unfold(*fold_, set, worker.mask, set);
    }
    Cell* quiet = worker.scratch.data();
    stage_.stash().copy(stage_.known(attacker_, key).quiet, quiet);
    stage_.counts(attacker_, key).quiet_won = worker.count(quiet, stage_.open(key).cells);

    // What left `undecided`, or never entered it, is lost, but for stalemates and saving pawn moves.
    const Known& defender = stage_.known(defender_, key);
    stage_.stash().copy(defender.quiet, quiet);
    for (int ply = ExitList<WordSet>::drawn; ply <= defender.pawn_moves.last_ply(); ply += 2) {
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
