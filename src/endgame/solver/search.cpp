#include "endgame/solver/search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cassert>

#include "ashta/errors.hpp"

namespace ashta {
namespace {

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
        fold_(geometry_.fold()),
        keeps_open_whole_(geometry_.has_folded_pair(defender_)),
        settles_(geometry_.layout().has_settled_positions) {
    assert(first_ply >= 0 && !Metric::is_win(first_ply));
  }

  void run(const std::function<void(int)>& after_ply) {
    survey_exits();
    stage_.keep_frontiers(mixes_parity_ ? 2 : 1);
    for (const Colour side : both_colours) stage_.border(side).clear();
    stage_.for_each_slice(
        attacker_, [&](KeyId key, Tools& tools) { begin(key, tools.worker); }, &stage_.border(defender_));
    if (mixes_parity_) stage_.publish_frontier(attacker_);
    for (int ply = first_ply_; ply != no_ply;) {
      const bool has_changed = stage_.work().team.any(run_ply(ply));
      if (has_changed && ply == Metric::most_plies)
        throw InputError(fmt::format("a win takes over {} plies", Metric::most_plies));
      after_ply(ply);
      ply = has_changed ? ply + 1 : next_ply_with_work(ply);
    }
    stage_.for_each_slice(attacker_, [&](KeyId key, Tools& tools) { finish(key, tools.worker); });
  }

 private:
  static constexpr int no_ply = Metric::most_plies + 1;

  /// Notes the plies at which this search reads an exit or a settled position.
  void survey_exits() {
    for (const KeyId key : stage_.work().team.own_keys()) {
      for (const Colour side : both_colours) {
        const auto note = [&](auto known, int plies_early) {
          if (known.is_draw() || known.is_win() != (side == attacker_)) return;
          const auto ply = static_cast<std::size_t>(known.plies() - plies_early);
          if (has_work_.size() <= ply) has_work_.resize(ply + 1);
          has_work_[ply] = true;
          mixes_parity_ = mixes_parity_ || known.breaks_parity();
        };
        // A capture is filed under the position after it, which is a ply nearer.
        stage_.known(side, key).captures.for_each_worth([&](Worth worth) { note(worth, 1); });
        stage_.known(side, key).direct.for_each_worth([&](Worth worth) { note(worth, 0); });
        for (const LogEntry& entry : table_.settled(side, stage_.slice(key))) note(entry.value, 0);
      }
    }
    mixes_parity_ = stage_.work().team.any(mixes_parity_);
  }

  /// After a ply that changed nothing. It skips whole pairs of plies, so that the steps still take turns.
  [[nodiscard]] int next_ply_with_work(int ply) const {
    int next = ply + 1;
    while (next < std::ssize(has_work_) && !has_work_[next]) ++next;
    next = static_cast<int>(-stage_.work().team.greatest(next < std::ssize(has_work_) ? -next : -no_ply));
    return next == no_ply ? next : next - ((next - ply - 1) % 2);
  }

  /// Returns whether it changed anything that the next ply reads.
  bool run_ply(int ply) {
    std::atomic<bool> changed = false;
    const auto note = [&](bool slice_changed) {
      if (slice_changed && !changed.load(std::memory_order_relaxed))
        changed.store(true, std::memory_order_relaxed);
    };
    const bool finds_losses = mixes_parity_ || !Metric::is_win(ply);
    if (finds_losses)
      stage_.for_each_slice(defender_,
                            [&](KeyId key, Tools& tools) { note(loss_step(ply, key, tools.worker)); });
    if (mixes_parity_ || Metric::is_win(ply)) {
      stage_.border(defender_).forget_changes();
      stage_.for_each_slice(
          attacker_, [&](KeyId key, Tools& tools) { note(win_step(ply, key, tools.worker)); },
          &stage_.border(defender_));
    }
    if (finds_losses) stage_.publish_frontier(attacker_);
    return changed;
  }

  /// A defender's capture counts as an escape, and so is in `open`, until the ply at which it is known to
  /// lose. A position with a direct exit cannot be lost before its best one is, so until then it is not in
  /// `undecided`.
  void begin(KeyId key, SliceWorker& worker) {
    const Known& defender = stage_.known(defender_, key);
    const SparseSet open = stage_.open(key);
    Cell* undecided = stage_.undecided(key);
    stage_.find_legal(attacker_, key, worker, open.cells);
    defender.captures.for_all(worker.bytes,
                              [&](std::size_t word, Word bits) { word_at(open.cells, word) |= bits; });
    if (settles_) {
      stage_.stash().copy(stage_.known(attacker_, key).unsettled, stage_.unsettled(key));
      stage_.stash().copy(defender.unsettled, undecided);
    } else {
      stage_.find_legal(defender_, key, worker, undecided);
    }
    defender.direct.for_all(worker.bytes,
                            [&](std::size_t word, Word bits) { word_at(undecided, word) &= ~bits; });
    worker.erase(stage_.next_frontier(key));
    if (first_ply_ > 0) replay(key, worker);
    select_all(shape_, open.mask);
    stage_.border(defender_).publish(key, open, worker);
  }

  /// Brings the bitmaps to where the logged plies left them.
  void replay(KeyId key, SliceWorker& worker) {
    const Known& defender = stage_.known(defender_, key);
    const SliceId slice = stage_.slice(key);
    Cell* open = stage_.open(key).cells;
    Cell* undecided = stage_.undecided(key);
    for (int ply = 0; ply < first_ply_; ++ply) {
      defender.captures.for_each(worth_of_move_to(Value::win_in(ply)), worker.bytes,
                                 [&](std::size_t word, Word bits) { word_at(open, word) &= ~bits; });
      defender.direct.for_each(Worth::loss_in(ply), worker.bytes,
                               [&](std::size_t word, Word bits) { word_at(undecided, word) |= bits; });
    }
    table_.clear_where(
        attacker_, slice, [&](Value value) { return value.is_win() && value.plies() < first_ply_; }, open);
    table_.clear_where(defender_, slice, std::not_fn(&Value::is_win), undecided);
    add_known_losses(first_ply_ - 1, key, table_.log(defender_, slice).entries, worker);
  }

  /// The predecessors of the last ply's losses are won, and so are the positions whose direct exit wins now.
  bool win_step(int ply, KeyId key, SliceWorker& worker) {
    const Value value = Value::win_in(ply);
    const SparseSet won{worker.found.data(), worker.mask};
    const SparseSet open = stage_.open(key);
    stage_.find_predecessors(attacker_, key, worker, keeps_open_whole_ ? nullptr : fold_);
    stage_.known(attacker_, key)
        .direct.for_each(Worth(value), worker.bytes,
                         [&](std::size_t word, Word bits) { add_word(shape_, won, word, bits); });
    if (settles_) {
      worker.kernels().take_common(shape_, stage_.fixed(key), won.cells, won.mask, stage_.unsettled(key));
      // A stage that resumes has positions that are won already, and still count as unsettled.
      if (first_ply_ > 0)
        worker.kernels().take_common(shape_, stage_.fixed(key), won.cells, won.mask, open.cells);
      table_.append(attacker_, stage_.slice(key), value, won, worker);
      table_.load(table_.settled(attacker_, stage_.slice(key)), value, won, worker.bytes);
      worker.kernels().remove(shape_, won.cells, won.mask, open.cells);
    } else if (!is_empty(won.mask)) {
      worker.kernels().take_common(shape_, stage_.fixed(key), won.cells, won.mask, open.cells);
      table_.append(attacker_, stage_.slice(key), value, won, worker);
      if (keeps_open_whole_ && !is_empty(won.mask)) add_twins(key, won, worker);
    }
    // The defender's captures that lose at this ply stop being escapes.
    stage_.known(defender_, key)
        .captures.for_each(worth_of_move_to(value), worker.bytes, [&](std::size_t word, Word bits) {
          // An explosion's bystanders may share a square too, and such a position is filed more than once.
          assert((word_at(open.cells, word) & bits) == bits || geometry_.rules().variant().blasts);
          add_word(shape_, won, word, word_at(open.cells, word) & bits);
          word_at(open.cells, word) &= ~bits;
        });
    std::ranges::copy(won.mask, open.mask.begin());
    if (is_empty(won.mask)) return false;
    stage_.border(defender_).publish(key, won, worker);
    worker.kernels().erase(shape_, won.mask, won.cells);
    return true;
  }

  /// Takes the other half of some new wins out of `open` too.
  void add_twins(KeyId key, SparseSet won, SliceWorker& worker) {
    fold_->select_mirrors(won.mask, worker.spare_mask);
    worker.kernels().unfold(*fold_, won.cells, worker.spare_mask, won.cells);
    worker.kernels().take_common(shape_, stage_.fixed(key), won.cells, worker.spare_mask,
                                 stage_.open(key).cells);
    unite(won.mask, worker.spare_mask);
  }

  /// Selects the cells in which a position may have lost its last escape, and keeps those that have none.
  bool loss_step(int ply, KeyId key, SliceWorker& worker) {
    const SparseSet lost = stage_.next_frontier(key);
    Cell* undecided = stage_.undecided(key);
    worker.erase(lost);

    if (ply == first_ply_) select_all(shape_, lost.mask);
    if (ply > first_ply_) select_affected(key, worker, lost.mask);
    if (fold_ != nullptr) fold_->restrict(lost.mask);
    stage_.known(defender_, key)
        .direct.for_each(Worth::loss_in(ply), worker.bytes, [&](std::size_t word, Word bits) {
          assert((word_at(undecided, word) & bits) == 0);
          add_word(shape_, {undecided, lost.mask}, word, bits);
        });
    if (!is_empty(lost.mask)) {
      drop_escapes(key, worker, lost.mask);
      worker.kernels().take_losses(shape_, worker.scratch.data(), lost.mask, undecided, lost.cells);
      if (ply == 0 && geometry_.rules().goal().without_moves(geometry_.men(), defender_, false) == Fate::draw)
        set_aside_stalemates(key, worker);
      table_.append(defender_, stage_.slice(key), Value::loss_in(ply), lost, worker);
    }
    add_known_losses(ply, key, table_.settled(defender_, stage_.slice(key)), worker);
    return !is_empty(lost.mask);
  }

  /// Adds targets for the next win step: the losses among some entries, and the attacker's captures that lead
  /// to such a loss.
  void add_known_losses(int ply, KeyId key, std::span<const LogEntry> entries, SliceWorker& worker) {
    const SparseSet lost = stage_.next_frontier(key);
    table_.load(entries, Value::loss_in(ply), lost, worker.bytes);
    stage_.known(attacker_, key)
        .captures.for_each(worth_of_move_to(Value::loss_in(ply)), worker.bytes,
                           [&](std::size_t word, Word bits) {
                             if (fold_ == nullptr || fold_->keeps(word)) add_word(shape_, lost, word, bits);
                           });
  }

  /// Adds the cells from which the defender may have a move into a new win.
  void select_affected(KeyId key, SliceWorker& worker, Mask affected) {
    for (const KeyStep& step : geometry_.key_steps(defender_, key)) {
      const ConstMask won = stage_.open_near(defender_, step.key).mask;
      if (step.symmetry == 0) unite(affected, won);
      if (step.symmetry != 0) unite_preimages(shape_, geometry_.map(step.symmetry), affected, won);
    }
    const ConstMask won = stage_.open(key).mask;
    if (is_empty(won)) return;
    for (const AxisId axis : geometry_.axes_of(defender_)) worker.add_origins(axis, won, affected);
  }

  /// Looks for the defender's escapes, one man at a time, and drops a cell from `suspects` as soon as all its
  /// positions have one. In the cells that remain, `worker.scratch` then holds the positions that are not
  /// lost.
  void drop_escapes(KeyId key, SliceWorker& worker, Mask suspects) {
    const Kernels& kernels = worker.kernels();
    Cell* safe = worker.scratch.data();
    const std::span<const KeyStep> steps = geometry_.key_steps(defender_, key);
    const auto is_plain = [](const KeyStep& step) { return step.symmetry == 0 && step.path.empty(); };
    worker.neighbours.clear();
    for (const KeyStep& step : steps) {
      if (is_plain(step)) worker.neighbours.push_back(stage_.open_near(defender_, step.key).cells);
    }
    kernels.begin_escapes(shape_, stage_.undecided(key), worker.neighbours, suspects, safe);
    for (const KeyStep& step : steps) {
      if (is_plain(step) || step.is_blocked_by(stage_.fixed(key))) continue;
      worker.add_key_step(step, stage_.open_near(defender_, step.key).cells, suspects, safe);
      kernels.drop_full_cells(shape_, safe, suspects);
    }
    for (const AxisId axis : geometry_.axes_of(defender_)) {
      if (const RowSteps* leaps = worker.leaps(axis))
        kernels.add_leap_escapes(shape_, *leaps, stage_.open(key).cells, suspects, safe);
    }
    for (const AxisId axis : geometry_.axes_of(defender_)) {
      if (worker.leaps(axis) != nullptr || is_empty(suspects)) continue;
      worker.add_predecessors(axis, stage_.fixed(key), stage_.open(key).cells, suspects, safe);
      kernels.drop_full_cells(shape_, safe, suspects);
    }
  }

  /// Takes the stalemates out of ply 0's losses. The defender is out of check exactly where the position
  /// would be legal with the attacker to move, and since nothing is won yet, that set is `open`.
  void set_aside_stalemates(KeyId key, SliceWorker& worker) {
    const SparseSet stalemates{worker.found.data(), worker.mask};
    std::ranges::copy(stage_.next_frontier(key).mask, stalemates.mask.begin());
    worker.kernels().add(shape_, stage_.open(key).cells, stalemates.mask, stalemates.cells);
    worker.kernels().take_common(shape_, stage_.fixed(key), stalemates.cells, stalemates.mask,
                                 stage_.next_frontier(key).cells);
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

    // Outside `undecided`, a quiet position is lost unless it is stalemate or a direct exit draws or wins.
    const Known& defender = stage_.known(defender_, key);
    const auto spare = [&](std::size_t word, Word bits) { word_at(quiet, word) &= ~bits; };
    stage_.stash().copy(defender.quiet, quiet);
    defender.direct.for_each(Worth::draw(), worker.bytes, spare);
    for (int ply = 1; ply <= defender.direct.last_ply(); ++ply)
      defender.direct.for_each(Worth::win_in(ply), worker.bytes, spare);
    table_.clear_where(
        defender_, stage_.slice(key),
        [](Value value) { return value.is_draw() || value == Value::win_in(0); }, quiet);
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
  /// But if the like men are the defender's, his escapes lead out of that half.
  bool keeps_open_whole_;
  bool settles_;
  /// Some win takes an even number of plies, or some loss an odd one. Every ply then has both steps.
  bool mixes_parity_ = false;
  /// For each ply: see `survey_exits`.
  std::vector<bool> has_work_;
};

}  // namespace

void find_wins(StageState& stage, Colour attacker, int first_ply, const std::function<void(int)>& after_ply) {
  Search(stage, attacker, first_ply).run(after_ply);
}

}  // namespace ashta
