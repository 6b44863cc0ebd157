#include "endgame/solver/table_solver.hpp"

#include <fmt/core.h>

#include <atomic>

#include "endgame/solver/case_counter.hpp"
#include "endgame/solver/counting.hpp"
#include "endgame/solver/mirror.hpp"
#include "endgame/solver/preparation.hpp"
#include "endgame/solver/search.hpp"

namespace ashta {
namespace {

/// The number of plies is not known in advance. Early ones cost the most, and White, as the stronger side,
/// usually has the longer search.
double guess_share_done(Metric metric, Colour attacker, int ply) {
  if (metric.is_helpmate()) return ply / (ply + 4.0);
  constexpr double white_share = 0.8;
  const double of_search = ply / (ply + 40.0);
  return attacker == Colour::white ? white_share * of_search : white_share + ((1 - white_share) * of_search);
}

std::string what_is_sought(Metric metric, Colour attacker) {
  if (metric.is_helpmate()) return "helpmates";
  return fmt::format("{}'s {}", colour_name(attacker), metric.counts_solutions() ? "unique mates" : "wins");
}

/// A stage that was copied from its image, or from a checkpoint, is yet to be prepared.
void count_cases(const CaseCounter& counter, StageState& state, StageId stage, bool in_parallel) {
  if (!state.is_prepared_for(stage)) {
    state.enter(stage, in_parallel);
    prepare_stage(state, true);
  }
  counter.count(state);
}

using OnPoint = std::function<void(StagePoint)>;

/// A zeroing move that stays in its stage is an exit whose worth is not yet known. So each round takes those
/// worths from the round before, starting with draws, and finds the wins that need one more such move.
void solve_in_rounds(LoggedTable& table, StageId stage, const Team& team,
                     const std::function<void()>& search) {
  std::vector<SliceId> slices;
  for (const KeyId key : team.own_keys()) slices.push_back(table.geometry().index().slice(stage, key));
  for (bool has_changed = true; has_changed;) {
    for (const SliceId slice : slices) table.begin_round(slice);
    search();
    has_changed =
        team.any(std::ranges::any_of(slices, [&](SliceId slice) { return table.has_new_results(slice); }));
  }
  for (const SliceId slice : slices) table.end_rounds(slice);
}

/// Stages whose pawns have come equally far cannot lead to one another, but some are copies of others.
std::vector<std::vector<StageId>> in_waves(const SliceIndex& index,
                                           const std::function<bool(StageId)>& is_copy) {
  std::map<std::pair<int, bool>, std::vector<StageId>> by_turn;
  for (const StageId stage : IdRange<StageId>(0, index.stage_count()))
    by_turn[{-index.advance(stage), is_copy(stage)}].push_back(stage);
  std::vector<std::vector<StageId>> waves;
  waves.reserve(by_turn.size());
  for (auto& wave : by_turn) waves.push_back(std::move(wave.second));
  return waves;
}

using OnPly = std::function<void(Colour attacker, int ply)>;

/// Goes on from `point` to the end of a stage, which has been entered.
void search_stage(StageState& state, StageId stage, StagePoint point, const std::optional<Mirror>& mirror,
                  const OnPly& on_ply, const OnPoint& on_point) {
  const Metric metric = state.work().table.metric();
  const auto can_be_copied = [&] {
    return mirror && mirror->can_fill(state) && mirror->image(stage) <= stage &&
           point == StagePoint{.sides_done = mirror->image(stage) < stage ? 0 : 1};
  };
  if (!can_be_copied()) prepare_stage(state, point != StagePoint());
  while (!point.is_finished()) {
    if (mirror && can_be_copied()) {
      mirror->fill(state);
      on_point(StagePoint::finished());
      return;
    }
    const Colour attacker = both_colours.at(point.sides_done);
    (metric.counts_solutions() ? count_solutions : find_wins)(state, attacker, point.ply, [&](int ply) {
      on_ply(attacker, ply);
      // After a win step the log alone is enough to go on from.
      if (Metric::is_win(ply)) on_point({.sides_done = point.sides_done, .ply = ply + 1});
    });
    point = metric.is_helpmate() ? StagePoint::finished() : StagePoint{.sides_done = point.sides_done + 1};
    on_point(point);
  }
}

}  // namespace

void solve_table(LoggedTable& table, const TableFinder& find, const Table* mates, const Job& job,
                 const Team& team, Allowances& allowances, Journal& journal) {
  const SliceIndex& index = table.geometry().index();
  const std::string name = material_name(table.geometry().men());
  job.report([&] { return name + ", reading smaller tables"; }, 0);
  const Successors successors(table.geometry(), find, job, team, allowances.successors);
  tbb::enumerable_thread_specific<Tools> tools(std::cref(table), std::cref(successors));
  tbb::enumerable_thread_specific<StageState> states(TableWork{table, job, team, allowances, tools, mates});

  const Metric metric = table.metric();
  const std::optional<Mirror> mirror =
      metric.counts_solutions() ? std::nullopt : Mirror::of(table.geometry(), team);
  const auto follows_its_image = [&](StageId stage) { return mirror && mirror->image(stage) < stage; };

  const std::optional<CaseCounter> cases = CaseCounter::of(table.geometry());

  std::atomic<int> stages_done = 0;
  const OnPly report_ply = [&](Colour attacker, int ply) {
    job.report([&] { return fmt::format("{}, {}, ply {}", name, what_is_sought(metric, attacker), ply); },
               (stages_done + guess_share_done(metric, attacker, ply)) / index.stage_count());
  };
  const auto solve_stage = [&](StageId stage, bool in_parallel) {
    StageState& state = states.local();
    const auto search = [&](const OnPoint& on_point) {
      state.enter(stage, in_parallel);
      search_stage(state, stage, journal.start_of(stage), mirror, report_ply, on_point);
    };
    if (!table.geometry().layout().zeroes_within_stage) {
      search([&](StagePoint point) { journal.reach(stage, point); });
      return;
    }
    solve_in_rounds(table, stage, team, [&] { search([](StagePoint) {}); });
    journal.reach(stage, StagePoint::finished());
  };
  for (const std::vector<StageId>& stages : in_waves(index, follows_its_image)) {
    const int count = static_cast<int>(stages.size());
    const bool share_out_stages = team.count() == 1 && (count >= job.threads() || index.key_count() == 1);
    const auto solve_if_needed = [&](int item) {
      if (!journal.start_of(stages[item]).is_finished()) solve_stage(stages[item], !share_out_stages);
      if (cases) count_cases(*cases, states.local(), stages[item], !share_out_stages);
      ++stages_done;
    };
    job.for_each(count, solve_if_needed, share_out_stages);
  }
  journal.finish();
}

}  // namespace ashta
