#include "endgame/solver/counting.hpp"

#include <fmt/core.h>

#include <atomic>

#include "ashta/errors.hpp"
#include "endgame/solver/settling.hpp"

namespace ashta {
namespace {

/// Each ply has two passes, and each pass turns the ring of frontiers. The first reads the positions with
/// several solutions, and the second those with one.
class Counter {
 public:
  Counter(StageState& stage, Colour attacker)
      : stage_(stage),
        table_(stage.work().table),
        geometry_(stage.geometry()),
        shape_(geometry_.shape()),
        metric_(table_.metric()),
        attacker_(attacker) {}

  void run(int first_ply, const std::function<void(int)>& after_ply) {
    for (const Colour side : both_colours) stage_.border(side).clear();
    if (first_ply == 0) log_mates();
    first_ply = std::max(first_ply, 1);
    stage_.keep_frontiers(3);
    stage_.for_each_slice(attacker_, [&](KeyId key, Tools& tools) { begin(first_ply, key, tools.worker); });
    const int last_known = last_known_ply();
    bool has_found = true;
    for (int ply = first_ply; has_found || ply <= last_known; ++ply) {
      if (ply == Solutions::most_plies)
        throw InputError(fmt::format("a solution takes over {} plies", ply - 1));
      has_found = stage_.work().team.any(run_ply(ply));
      after_ply(ply);
    }
  }

 private:
  [[nodiscard]] Colour mover_at(int ply) const {
    return Metric::is_win(ply) ? attacker_ : opponent(attacker_);
  }
  [[nodiscard]] bool defends_at(int ply) const { return !metric_.is_helpmate() && !Metric::is_win(ply); }
  [[nodiscard]] Value value_of(int ply, bool are_several) const {
    return Solutions{ply, are_several}.value(metric_);
  }
  /// The positions that the ply may find.
  [[nodiscard]] Cell* open_at(int ply, KeyId key) const {
    return Metric::is_win(ply) ? stage_.open(key).cells : stage_.undecided(key);
  }

  /// The last at which there is an exit or a loss to read.
  [[nodiscard]] int last_known_ply() const {
    int last = 0;
    for (const KeyId key : stage_.work().team.own_keys()) {
      for (const Colour side : both_colours) {
        const Known& known = stage_.known(side, key);
        const int exits = std::max(known.captures.last_ply(), known.direct.last_ply());
        last = std::max({last, Solutions::of_distance(exits).plies, known.losses.last_ply()});
      }
    }
    return static_cast<int>(stage_.work().team.greatest(last));
  }

  void add_losses(int ply, KeyId key, SliceWorker& worker, SparseSet set) const {
    stage_.known(mover_at(ply), key)
        .losses.for_each(Worth::win_in(ply + 1), worker.bytes,
                         [&](std::size_t word, Word bits) { add_word(shape_, set, word, bits); });
  }

  void log_mates() {
    const Colour mated = opponent(attacker_);
    if (metric_.is_helpmate()) {
      stage_.for_each_slice(mated, [&](KeyId key, Tools& tools) {
        mark_legal_arrivals(stage_, mated, key, stage_.known(mated, key).captures, tools.worker);
      });
      stage_.publish_frontier(mated);
    }
    stage_.for_each_slice(mated, [&](KeyId key, Tools& tools) {
      SliceWorker& worker = tools.worker;
      const SparseSet mates{stage_.undecided(key), worker.mask};
      if (metric_.is_helpmate()) {
        find_mates(key, worker, mates.cells);
      } else {
        worker.erase(mates.cells);
        add_losses(0, key, worker, mates);
      }
      select_all(shape_, mates.mask);
      table_.append(mated, stage_.slice(key), value_of(0, false), mates, worker);
    });
  }

  void find_mates(KeyId key, SliceWorker& worker, Cell* mates) {
    const Colour mated = opponent(attacker_);
    stage_.find_legal(mated, key, worker, mates);
    if (geometry_.rules().goal().without_moves(geometry_.men(), mated, false) == Fate::draw) {
      // He is in check exactly where the position would be illegal with the other side to move.
      stage_.find_legal(attacker_, key, worker, worker.scratch.data());
      worker.subtract(mates, worker.scratch.data());
    }
    keep_stuck(stage_, mated, key, stage_.known(mated, key).direct, worker, mates);
  }

  /// Brings the bitmaps to where the logged plies left them.
  void begin(int first_ply, KeyId key, SliceWorker& worker) {
    const SliceId slice = stage_.slice(key);
    for (const int ply : {0, 1}) {
      if (defends_at(ply)) continue;
      stage_.find_legal(mover_at(ply), key, worker, open_at(ply, key));
      table_.clear_where(mover_at(ply), slice, &Value::is_legal, open_at(ply, key));
    }
    if (defends_at(0)) worker.erase(open_at(0, key));
    const int last = first_ply - 1;
    for (const bool are_several : {false, true}) {
      const SparseSet found = are_several ? stage_.waiting_frontier(key) : stage_.next_frontier(key);
      worker.erase(found);
      table_.load(table_.log(mover_at(last), slice).entries, value_of(last, are_several), found,
                  worker.bytes);
      add_captures(first_ply, are_several, key, worker, found);
    }
  }

  /// The positions just after a capture are targets of the ply that their worth names.
  void add_captures(int ply, bool are_several, KeyId key, SliceWorker& worker, SparseSet targets) const {
    stage_.known(mover_at(ply), key)
        .captures.for_each(Worth(value_of(ply, are_several)), worker.bytes,
                           [&](std::size_t word, Word bits) { add_word(shape_, targets, word, bits); });
  }

  /// Returns whether it found any position.
  bool run_ply(int ply) {
    const Colour mover = mover_at(ply);
    stage_.publish_frontier(mover);
    stage_.for_each_slice(mover, [&](KeyId key, Tools& tools) { follow_several(ply, key, tools.worker); });
    stage_.publish_frontier(mover);
    std::atomic<bool> has_found = false;
    stage_.for_each_slice(mover, [&](KeyId key, Tools& tools) {
      SliceWorker& worker = tools.worker;
      const SparseSet unique = stage_.next_frontier(key);
      const SparseSet several = stage_.waiting_frontier(key);
      worker.erase(unique);
      if (defends_at(ply)) {
        add_losses(ply, key, worker, unique);
        worker.kernels().take_common(shape_, stage_.fixed(key), unique.cells, unique.mask, open_at(ply, key));
      } else {
        follow_unique(ply, key, worker, unique, several);
      }
      if (!is_empty(unique.mask) || !is_empty(several.mask)) has_found.store(true, std::memory_order_relaxed);
      for (const bool are_several : {false, true}) {
        const SparseSet found = are_several ? several : unique;
        table_.append(mover, stage_.slice(key), value_of(ply, are_several), found, worker);
        add_captures(ply + 1, are_several, key, worker, found);
      }
    });
    return has_found;
  }

  void follow_several(int ply, KeyId key, SliceWorker& worker) {
    const SparseSet several = stage_.next_frontier(key);
    const SparseSet found{worker.found.data(), worker.mask};
    worker.erase(several);
    if (defends_at(ply)) add_losses(ply, key, worker, {open_at(ply, key), worker.mask});
    if (defends_at(ply) && metric_.counted() == Counted::keys) return;
    stage_.find_predecessors(mover_at(ply), key, worker);
    stage_.known(mover_at(ply), key)
        .direct.for_each(Worth(value_of(ply, true)), worker.bytes,
                         [&](std::size_t word, Word bits) { add_word(shape_, found, word, bits); });
    if (is_empty(found.mask)) return;
    worker.kernels().take_common(shape_, stage_.fixed(key), found.cells, found.mask, open_at(ply, key));
    move_to(several, found, worker);
  }

  void follow_unique(int ply, KeyId key, SliceWorker& worker, SparseSet unique, SparseSet several) {
    const SparseSet twice{worker.twice.data(), worker.mask};
    count_moving_men(ply, key, worker, unique, twice.cells);
    if (is_empty(unique.mask)) return;
    std::ranges::copy(unique.mask, twice.mask.begin());
    worker.kernels().take_common(shape_, stage_.fixed(key), unique.cells, unique.mask, open_at(ply, key));
    if (const SparseSet targets = stage_.frontier(key); !is_empty(targets.mask) && !is_empty(unique.mask)) {
      for (const AxisId axis : geometry_.axes_of(mover_at(ply))) {
        unite(twice.mask, worker.add_predecessors(axis, stage_.fixed(key), targets.cells, unique.mask,
                                                  twice.cells, true));
      }
    }
    worker.kernels().take_common(shape_, stage_.fixed(key), twice.cells, twice.mask, unique.cells);
    move_to(several, twice, worker);
  }

  /// Adds to `once` the positions with a move into the frontier, and to `twice` those with more than one. Of
  /// the moves of a man on an axis it counts only the first.
  void count_moving_men(int ply, KeyId key, SliceWorker& worker, SparseSet once, Cell* twice) {
    const Colour mover = mover_at(ply);
    Cell* part = worker.found.data();
    const auto count = [&](ConstMask cells) {
      if (cells.empty()) return;
      worker.kernels().count_up(shape_, part, cells, once.cells, twice);
      unite(once.mask, cells);
    };
    const std::span<const KeyStep> steps = geometry_.key_steps(mover, key);
    for (auto step = steps.begin(); step != steps.end();) {
      // A move is listed once for each of its paths.
      ConstMask cells;
      for (const KeyStep& move = *step;
           step != steps.end() && step->key == move.key && step->symmetry == move.symmetry; ++step) {
        if (const ConstMask added = stage_.add_key_step(mover, key, *step, worker, part); !added.empty())
          cells = added;
      }
      count(cells);
    }
    if (const SparseSet targets = stage_.frontier(key); !is_empty(targets.mask)) {
      for (const AxisId axis : geometry_.axes_of(mover))
        count(worker.add_predecessors(axis, stage_.fixed(key), targets.cells, targets.mask, part));
    }
    stage_.known(mover, key)
        .direct.for_each(Worth(value_of(ply, false)), worker.bytes, [&](std::size_t word, Word bits) {
          word_at(twice, word) |= word_at(once.cells, word) & bits;
          add_word(shape_, once, word, bits);
        });
  }

  /// Leaves `from` empty.
  void move_to(SparseSet to, SparseSet from, const SliceWorker& worker) const {
    worker.kernels().add(shape_, from.cells, from.mask, to.cells);
    unite(to.mask, from.mask);
    worker.erase(from);
  }

  StageState& stage_;
  LoggedTable& table_;
  const Geometry& geometry_;
  const Shape& shape_;
  Metric metric_;
  Colour attacker_;
};

}  // namespace

void count_solutions(StageState& stage, Colour attacker, int first_ply,
                     const std::function<void(int)>& after_ply) {
  Counter(stage, attacker).run(first_ply, after_ply);
}

}  // namespace ashta
