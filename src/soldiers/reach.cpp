// Finds how high a given army can get, a row at a time.
//
// A man can reach a cell only if the army weighs at least 1 with that cell as the target (bound.cpp). Such
// cells are few, so an integer programme on them alone is exact.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "ashta/errors.hpp"
#include "soldiers/annealer.hpp"
#include "soldiers/deadline.hpp"
#include "soldiers/golden.hpp"
#include "soldiers/ordering.hpp"

namespace ashta::soldiers {
namespace {

constexpr std::size_t most_men_given = 2000;
constexpr int widest_army = 100;
constexpr int most_dimensions_given = 4;

void check_army(const SoldierGame& game, const std::vector<SoldierCell>& army) {
  check_game(game);
  if (game.dimension > most_dimensions_given)
    throw InputError(fmt::format("dimension {}: an army of your own has at most {}", game.dimension,
                                 most_dimensions_given));
  if (army.empty() || army.size() > most_men_given)
    throw InputError(fmt::format("the army has {} men; give from 1 to {}", army.size(), most_men_given));
  if (const std::string fault = first_fault({game, army.front(), army}); !fault.empty())
    throw InputError(fault);
  for (int axis = 0; axis < game.dimension; ++axis) {
    const auto [least, most] =
        std::ranges::minmax(army, {}, [&](const SoldierCell& man) { return man[axis]; });
    if (std::int64_t{most[axis]} - least[axis] >= widest_army ||
        std::abs(std::int64_t{most[axis]}) > 1'000'000)
      throw InputError(
          fmt::format("the army spans more than {} cells along axis {}, or is over a million from 0",
                      widest_army, axis + 1));
  }
}

/// The cells that the weights do not rule out as targets, each with the army's approximate weight for it.
std::map<SoldierCell, double> cells_within_weight(const SoldierGame& game,
                                                  const std::vector<SoldierCell>& army, const Job& job) {
  std::map<SoldierCell, double> heavy;
  std::set<SoldierCell> seen(army.begin(), army.end());
  const std::vector<SoldierCell> steps = steps_of(game);
  for (std::vector<SoldierCell> waiting = army; !waiting.empty();) {
    job.check_stop();
    const SoldierCell cell = std::move(waiting.back());
    waiting.pop_back();
    std::map<int, int> men_by_distance;
    for (const SoldierCell& man : army)
      men_by_distance[soldier_distance(game, man, cell)] += can_meet(game.jumps, man, cell) ? 1 : 0;
    Golden weight;
    for (const auto& [distance, men] : men_by_distance) weight += Golden(men) * Golden::power(distance);
    if (weight < Golden(1)) continue;
    heavy[cell] = weight.exact().value;
    for (const SoldierCell& step : steps) {
      if (SoldierCell next = moved(cell, step); seen.insert(next).second) waiting.push_back(std::move(next));
    }
  }
  return heavy;
}

class Climber {
 public:
  Climber(const SoldierGame& game, const std::vector<SoldierCell>& army, const SoldierOptions& options,
          const Job& job)
      : deadline_(options.seconds, job.options().stop),
        job_(job),
        random_(options.seed, 0),
        men_(army.begin(), army.end()),
        heavy_(cells_within_weight(game, army, job)),
        reach_{.march = {game, std::ranges::max(army, {}, [](const SoldierCell& man) { return man.back(); }),
                         army}} {}

  ArmyReach climb(std::optional<int> highest_wanted) {
    while (!highest_wanted || reach_.march.target.back() < *highest_wanted) {
      const int row = reach_.march.target.back() + 1;
      job_.report([&] { return fmt::format("row {}", row); }, deadline_.share_used());
      std::multimap<double, SoldierCell, std::greater<>> targets;
      for (const auto& [cell, weight] : heavy_) {
        if (cell.back() == row) targets.emplace(weight, cell);
      }
      if (targets.empty()) reach_.no_higher_by = Proof::weights;
      if (targets.empty() || !reach_any(targets)) break;
    }
    job_.check_stop();
    return reach_;
  }

 private:
  /// Tries to reach any of one row's `targets`. Each round gives those still undecided twice the time. A row
  /// that is out of reach ends the climb, since a man who gets higher either stands on that row or jumps over
  /// a man who does.
  bool reach_any(std::multimap<double, SoldierCell, std::greater<>>& targets) {
    for (int round = 0; !targets.empty(); ++round) {
      for (auto target = targets.begin(); target != targets.end();) {
        if (deadline_.share_used() >= 1) return false;
        const std::optional<bool> is_reached = try_for(target->second, round);
        if (is_reached.value_or(false)) return true;
        target = is_reached ? targets.erase(target) : std::next(target);
      }
    }
    reach_.no_higher_by = Proof::solver;
    return false;
  }

  /// Whether the army can reach the target; nothing if this round did not decide it.
  std::optional<bool> try_for(const SoldierCell& target, int round) {
    const Network network(
        {.game = reach_.march.game,
         .target = target,
         .includes = [&](const SoldierCell& cell, int /*distance*/) { return heavy_.contains(cell); },
         .supply = [&](const SoldierCell& cell) { return men_.contains(cell) ? 1 : 0; }},
        deadline_.stop());
    const Stopwatch watch;
    const auto halt = [&] {
      return deadline_.share_used() >= 1 || watch.seconds() > std::ldexp(0.25, round);
    };
    ProgrammeResult result = solve_in_integers(network, {.to_beat = men_.size(), .takes_first = true}, halt);
    if (!result.plan && result.fewest >= men_.size()) return false;
    const double par =
        std::log(static_cast<double>(std::max<std::size_t>(result.fewest, 1))) / -std::log(phi);
    for (int attempt = 0; !result.plan && attempt <= round; ++attempt) {
      result.plan =
          anneal(network, {}, {.par_distance = par + 1 + (5 * random_.fraction()), .steps = 10'000'000},
                 random_, [&] { return deadline_.share_used() >= 1; });
    }
    if (!result.plan) return std::nullopt;
    keep(march_of(network, in_order(network, *result.plan)));
    return true;
  }

  /// Records a solution for the whole army. A man that the plan does not use may already stand where a jump
  /// lands. He then takes the jumper's place, and the jump is skipped.
  void keep(const March& part) {
    reach_.march.target = part.target;
    reach_.march.moves.clear();
    std::set<SoldierCell> men = men_;
    for (const SoldierJump& jump : part.moves) {
      if (men.contains(jump.to)) continue;
      make_jump(jump, men);
      reach_.march.moves.push_back(jump);
    }
  }

  Deadline deadline_;
  const Job& job_;
  Random random_;
  std::set<SoldierCell> men_;
  std::map<SoldierCell, double> heavy_;
  ArmyReach reach_;
};

}  // namespace
}  // namespace ashta::soldiers

namespace ashta {

ArmyReach highest_reach(const SoldierGame& game, const std::vector<SoldierCell>& army,
                        std::optional<int> highest_wanted, const SoldierOptions& options,
                        const JobOptions& job) {
  soldiers::check_army(game, army);
  const Job workers(job);
  return soldiers::Climber(game, army, options, workers).climb(highest_wanted);
}

}  // namespace ashta
