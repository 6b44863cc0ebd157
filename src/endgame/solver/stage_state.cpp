#include "endgame/solver/stage_state.hpp"

#include <algorithm>
#include <cassert>

namespace ashta {
namespace {

/// This rank's keys, breadth first by one side's keyed steps. Slices that are taken in turn then read mostly
/// the same neighbours, which are still in the cache.
std::vector<KeyId> walking_order(const TableWork& work, Colour side) {
  const Geometry& geometry = work.table.geometry();
  std::vector<KeyId> order;
  IdVector<KeyId, bool> is_listed(geometry.index().key_count());
  const auto list = [&](KeyId key) {
    if (work.team.owns(key) && !is_listed[key]) order.push_back(key);
    is_listed[key] = true;
  };
  for (const KeyId start : work.team.own_keys()) {
    std::size_t next = order.size();
    for (list(start); next < order.size(); ++next) {
      for (const KeyStep& step : geometry.key_steps(side, order[next])) list(step.key);
    }
  }
  assert(order.size() == work.team.own_keys().size());
  return order;
}

void add_frontier(const TableWork& work, std::vector<std::unique_ptr<SliceSets>>& frontiers) {
  frontiers.push_back(std::make_unique<SliceSets>(work.table.geometry().shape(), work.team.own_keys().size(),
                                                  work.allowances.bitmaps));
}

std::vector<std::unique_ptr<SliceSets>> one_frontier(const TableWork& work) {
  std::vector<std::unique_ptr<SliceSets>> frontiers;
  add_frontier(work, frontiers);
  return frontiers;
}

}  // namespace

StageState::StageState(const TableWork& work)
    : work_(work),
      stash_(work.allowances.stash),
      fixed_(geometry().index().key_count()),
      orders_{walking_order(work, Colour::white), walking_order(work, Colour::black)},
      open_(geometry().shape(), work.team.own_keys().size(), work.allowances.bitmaps),
      frontiers_(one_frontier(work)),
      white_border_(geometry(), work.team, Colour::white, work.allowances.bitmaps),
      black_border_(geometry(), work.team, Colour::black, work.allowances.bitmaps),
      undecided_(work.team.own_keys().size(), geometry().shape().cells(), work.allowances.bitmaps),
      unsettled_(geometry().layout().has_settled_positions ? work.team.own_keys().size() : 0,
                 geometry().shape().cells(), work.allowances.bitmaps) {}

void StageState::enter(StageId stage, bool in_parallel) {
  stage_ = stage;
  in_parallel_ = in_parallel;
  is_prepared_ = false;
  stash_.clear();
  for (const Colour side : both_colours) known_[side].assign(fixed_.size(), {});
  for (const KeyId key : work_.team.own_keys()) fixed_[key] = geometry().fixed_men(slice(key));
}

void StageState::find_legal(Colour to_move, KeyId key, SliceWorker& worker, Cell* legal) {
  Blob& kept = known(to_move, key).legal;
  if (kept.size > 0) {
    stash_.copy(kept, legal);
    return;
  }
  worker.find_legal(to_move, slice(key), legal);
  if (!geometry().layout().pawns.empty()) kept = stash_.put(std::span(legal, geometry().shape().cells()));
}

bool StageState::spills() const {
  return open_.spills() || undecided_.spills() || unsettled_.spills() ||
         std::ranges::any_of(frontiers_, &SliceSets::spills);
}

void StageState::fetch_if_active(KeyId key) {
  if (is_empty(open(key).mask) && is_empty(frontier(key).mask)) return;
  const int place = work_.team.place(key);
  open_.fetch(place);
  frontiers_.front()->fetch(place);
  undecided_.fetch(place);
}

void StageState::release_around(KeyId key) {
  const Team& team = work_.team;
  const auto release_own = [&](KeyId each) {
    open_.release(team.place(each));
    frontiers_.front()->release(team.place(each));
  };
  release_own(key);
  undecided_.release(team.place(key));
  if (unsettled_.spills()) unsettled_.release(team.place(key));
  for (const auto& spare : std::span(frontiers_).subspan(1)) spare->release(team.place(key));
  for (const Colour side : both_colours) {
    for (const KeyStep& step : geometry().key_steps(side, key)) {
      if (team.owns(step.key)) release_own(step.key);
      if (!team.owns(step.key)) border(side).release(step.key);
    }
  }
}

void StageState::keep_frontiers(std::size_t count) {
  ring_ = count;
  while (frontiers_.size() < count) add_frontier(work_, frontiers_);
}

void StageState::publish_frontier(Colour mover) {
  std::ranges::rotate(std::span(frontiers_).first(ring_), std::span(frontiers_).begin() + 1);
  if (work_.team.count() == 1) return;
  Border& reader = border(mover);
  reader.erase_changes(work_.tools.local().worker.kernels());
  for_each_slice(
      mover, [&](KeyId key, Tools& tools) { reader.publish(key, frontier(key), tools.worker); }, &reader);
}

void StageState::for_each_slice(Colour mover, const std::function<void(KeyId, Tools&)>& step,
                                Border* publishes_to) {
  const Team& team = work_.team;
  // No step reads what it publishes, so ranks can exchange part way through. That keeps messages small.
  constexpr std::size_t cells_a_round = (std::size_t{8} << 20U) / sizeof(Cell);
  const bool exchanges = publishes_to != nullptr && team.count() > 1;
  const int round = exchanges ? std::max(static_cast<int>(cells_a_round / geometry().shape().cells()),
                                         4 * work_.most_threads)
                              : team.most_keys();
  const bool pages = spills() || team.count() > 1;
  const std::vector<KeyId>& order = orders_[mover];
  for (int first = 0; first < team.most_keys(); first += round) {
    const auto run_step = [&](int item) {
      const KeyId key = order[first + item];
      if (pages) fetch_if_active(key);
      step(key, work_.tools.local());
      if (pages) release_around(key);
    };
    work_.job.for_each(std::min(round, static_cast<int>(team.own_keys().size()) - first), run_step,
                       in_parallel_);
    if (exchanges) publishes_to->exchange();
  }
}

ConstMask StageState::add_key_step(Colour mover, KeyId key, const KeyStep& step, SliceWorker& worker,
                                   Cell* found) {
  const SparseSet targets = work_.team.owns(step.key) ? frontier(step.key) : border(mover)[step.key];
  if (is_empty(targets.mask) || step.is_blocked_by(fixed(key))) return {};
  ConstMask cells = targets.mask;
  if (step.symmetry != 0) {
    clear(worker.spare_mask);
    unite_preimages(geometry().shape(), geometry().map(step.symmetry), worker.spare_mask, targets.mask);
    cells = worker.spare_mask;
  }
  worker.add_key_step(step, targets.cells, cells, found);
  return cells;
}

void StageState::find_predecessors(Colour mover, KeyId key, SliceWorker& worker, const Fold* fold) {
  const Shape& shape = geometry().shape();
  Cell* found = worker.found.data();
  clear(worker.mask);
  for (const KeyStep& step : geometry().key_steps(mover, key)) {
    if (const ConstMask cells = add_key_step(mover, key, step, worker, found); !cells.empty())
      unite(worker.mask, cells);
  }
  const SparseSet targets = frontier(key);
  if (is_empty(targets.mask)) return;
  for (const AxisId axis : geometry().axes_of(mover)) {
    // Two like men are moved together, when the first of their axes comes up.
    if (fold != nullptr && axis == shape.lane_axis()) continue;
    const bool is_pair = fold != nullptr && axis.next() == shape.lane_axis();
    unite(worker.mask, is_pair
                           ? worker.add_pair_predecessors(*fold, fixed(key), targets, found)
                           : worker.add_predecessors(axis, fixed(key), targets.cells, targets.mask, found));
  }
}

}  // namespace ashta
