#include "endgame/solver/table_solver.hpp"

#include <fmt/core.h>

#include <atomic>

#include "endgame/solver/stage_solver.hpp"

namespace ashta {
namespace {

/// The number of plies is not known in advance. Early ones cost the most, and White, as the stronger side,
/// usually has the longer search.
double guess_share_done(Colour attacker, int ply) {
  constexpr double white_share = 0.8;
  const double of_search = ply / (ply + 40.0);
  return attacker == Colour::white ? white_share * of_search : white_share + ((1 - white_share) * of_search);
}

}  // namespace

void solve_table(Table& table, const TableFinder& find, const Job& job, Allowance& stash_allowance) {
  const SliceIndex& index = table.geometry().index();
  const std::string name = material_name(table.geometry().men());
  const Successors successors(table.geometry(), find, job);
  tbb::enumerable_thread_specific<Tools> tools(std::cref(table), std::cref(successors));
  tbb::enumerable_thread_specific<StageSolver> solvers(TableWork{table, job, stash_allowance, tools});

  std::atomic<int> stages_done = 0;
  const auto report = [&](Colour attacker, int ply) {
    job.report([&] { return fmt::format("{}, {}'s wins, ply {}", name, colour_name(attacker), ply); },
               (stages_done + guess_share_done(attacker, ply)) / index.stages());
  };
  // Stages whose pawns have come equally far cannot lead to one another.
  for (int first = 0, end = 0; first < index.stages(); first = end) {
    while (end < index.stages() && index.advance(end) == index.advance(first)) ++end;
    const bool share_out_stages = end - first >= job.threads() || index.keys() == 1;
    const auto solve_stage = [&](int stage) {
      solvers.local().solve(first + stage, !share_out_stages, report);
      ++stages_done;
    };
    job.for_each(end - first, solve_stage, share_out_stages);
  }
}

}  // namespace ashta
