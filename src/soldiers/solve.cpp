// The search for a small army, and for a lower bound that proves it smallest.
//
// A first plan comes from rounding (rounding.hpp). Threads then try for smaller ones by rounding again, by
// simulated annealing (annealer.hpp), and by solving part of the best plan exactly (programme.hpp). The lower
// bound starts from Conway's weights, and integer programmes raise it. The search ends when the two meet, or
// time runs out.
#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "ashta/errors.hpp"
#include "soldiers/annealer.hpp"
#include "soldiers/deadline.hpp"
#include "soldiers/ordering.hpp"
#include "soldiers/rounding.hpp"
#include "soldiers/windows.hpp"
#include "support/stopping.hpp"
#include "support/text.hpp"

namespace ashta::soldiers {
namespace {

constexpr std::uint64_t most_men = 60'000;
constexpr std::size_t no_plan = 10 * most_men;
/// Past this, annealing drifts too far from any plan that balances.
constexpr std::size_t most_men_annealed = 500;

class ArmySearch {
 public:
  ArmySearch(const SoldierBound& bound, const SoldierOptions& options, const Deadline& deadline,
             const Job& job)
      : bound_(bound),
        searched_(bound_to_search(bound, deadline.stop())),
        seed_(options.seed),
        deadline_(deadline),
        job_(job),
        network_(search_shape(searched_), deadline.stop()),
        fewest_(std::stoull(bound.lower_bound) - 1),
        fewest_by_weights_(fewest_) {}

  SoldierSolution run() {
    const Stopwatch first;
    Random random(seed_, 0);
    offer(network_, rounded_plan(network_, random, deadline_.stop()));
    rounding_seconds_ = first.seconds();
    // Small rows end here, with the same army on any machine.
    const bool is_small = bound_.game.dimension <= 2 && fewest_ < 25;
    if (is_small) raise_the_bound();
    job_.run([&] {
      job_.for_each(job_.threads(), [&](int thread) {
        if (thread == 0 && !is_small) raise_the_bound();
        while (!is_done() && attempt()) job_.check_stop();
      });
    });
    job_.check_stop();
    SoldierSolution solution{.march = {bound_.game, target_of(bound_.game, bound_.row)},
                             .lower_bound = fewest_ + 1,
                             .lower_bound_by = fewest_ > fewest_by_weights_ ? Proof::solver : Proof::weights};
    if (best_size_ == no_plan) return solution;
    const auto widened = [&](SoldierCell cell) {
      cell.insert(cell.begin(), bound_.game.dimension - searched_.game.dimension, 0);
      return cell;
    };
    for (const SoldierCell& man : march_.army) solution.march.army.push_back(widened(man));
    for (const SoldierJump& jump : march_.moves)
      solution.march.moves.push_back({widened(jump.from), widened(jump.to)});
    return solution;
  }

 private:
  [[nodiscard]] bool is_done() const {
    job_.report(
        [&] {
          return fmt::format("from {} to {} men", fewest_ + 1,
                             best_size_ == no_plan ? "?" : std::to_string(best_size_ + 1));
        },
        std::min(deadline_.share_used(), 1.0));
    return best_size_ <= fewest_ || !has_time_for(0);
  }

  /// Until some army has been found, the search may overrun its deadline.
  [[nodiscard]] bool has_time_for(double seconds) const {
    constexpr double most_seconds_late = 30;
    return !stop_requested(deadline_.stop()) &&
           deadline_.seconds_left() + (best_size_ == no_plan ? most_seconds_late : 0) > seconds;
  }

  /// Keeps the plan if it balances, takes no man from outside the network, and is no larger than the best.
  void offer(const Network& network, const Plan& plan) {
    const auto is_from_outside = [&](int jump) { return std::ranges::min(network.jumps()[jump]) == outside; };
    if (std::ranges::max(network.shortages(plan)) > 0 || std::ranges::any_of(plan, is_from_outside)) return;
    const Plan ordered = in_order(network, plan);
    const std::scoped_lock lock(mutex_);
    if (ordered.size() > best_size_) return;
    if (&network == &network_) best_ = ordered;
    march_ = march_of(network, ordered);
    best_size_ = ordered.size();
  }

  /// Makes one try for a smaller plan. False if there is no time for one.
  bool attempt() {
    const std::uint64_t number = ++attempts_;
    Random random(seed_, number);
    if (!has_time_for(1.2 * rounding_seconds_)) return false;
    std::unique_lock lock(mutex_);
    const Plan best = best_;
    lock.unlock();
    if (fewest_ < most_men_annealed && number % 3 == 0 && !best.empty()) {
      solve_a_part(best, random);
    } else if (fewest_ < most_men_annealed && number % 3 == 1 && !best.empty()) {
      anneal_from(best, random);
    } else {
      const Plan fresh = rounded_plan(network_, random, deadline_.stop());
      offer(network_, fresh);
      // In two dimensions, rounding can give a very poor plan, as it uses only jumps straight at the target.
      // Annealing then starts from nothing.
      if (fewest_ < most_men_annealed) anneal_from(fresh.size() < 2 * fewest_ ? fresh : Plan(), random);
    }
    return true;
  }

  /// No settings suit every game, so each attempt varies those that last did well.
  void anneal_from(const Plan& start, Random& random) {
    std::unique_lock lock(mutex_);
    Annealing annealing = annealing_;
    lock.unlock();
    const auto spread = [&] { return random.fraction() + random.fraction() - 1; };
    annealing.par_distance += spread();
    if (random.below(3) == 0) annealing.par_distance = reach_of(searched_) - 0.5 + (4.5 * random.fraction());
    annealing.margin *= std::exp(0.4 * spread());
    annealing.pressure *= std::exp(0.6 * spread());
    annealing.temperature *= std::exp(0.3 * spread());
    annealing.steps = 100'000 * (fewest_ + 1);
    const std::optional<Plan> plan = anneal(network_, start, annealing, random, [&] { return is_done(); });
    if (!plan) return;
    offer(network_, *plan);
    lock.lock();
    if (plan->size() != start.size() && plan->size() <= best_size_ + 2) annealing_ = annealing;
  }

  /// Large neighbourhood search: frees the jumps near a random one of the plan, and solves for those exactly.
  /// It does nothing while the solver is busy, since annealing is a better use of the time than waiting.
  void solve_a_part(const Plan& plan, Random& random) {
    const SoldierCell centre = network_.cell(network_.jumps()[plan[random.below(plan.size())]][from]);
    const int radius = 3 + static_cast<int>(random.below(searched_.game.dimension > 2 ? 4 : 10));
    const int innermost = static_cast<int>(random.below(searched_.row + 2));
    const auto is_free = [&](const Jump& jump) {
      return network_.distance(jump[to]) >= innermost &&
             soldier_distance(searched_.game, centre, network_.cell(jump[to])) <= radius;
    };
    const Stopwatch watch;
    const ProgrammeResult result = solve_in_integers(
        network_, {.to_beat = plan.size(), .is_free = is_free, .fixed = plan, .waits_its_turn = false},
        [&] { return is_done() || watch.seconds() > 0.5; });
    if (result.plan) offer(network_, *result.plan);
  }

  /// Tries the folded network first, which gives a weaker bound but is far quicker. Each programme asks only
  /// whether a plan can meet the current bound, since so narrow a gap rules out most jumps by their reduced
  /// costs.
  void raise_the_bound() {
    constexpr int most_cells = 5000;
    if (searched_.game.dimension != bound_.game.dimension) return;
    for (const bool is_folded : {true, false}) {
      if (is_done() || (!is_folded && bound_.game.dimension > 2 && fewest_ > 100)) return;
      const auto halt = [&] {
        return is_done() || deadline_.share_used() > (is_folded && bound_.game.dimension < 4 ? 0.15 : 0.6);
      };
      if (halt() || network_.size() > 20 * most_cells) continue;
      const Network open(proof_shape(bound_, is_folded), deadline_.stop());
      for (bool rose = open.size() <= most_cells; rose && !halt();) {
        const ProgrammeResult result =
            solve_in_integers(open, {.to_beat = fewest_ + 1, .takes_first = true}, halt);
        if (result.plan && !is_folded) offer(open, *result.plan);
        rose = result.fewest > fewest_;
        if (rose) fewest_ = result.fewest;
      }
    }
  }

  const SoldierBound& bound_;
  /// The problem that is searched: `bound_`, or the same row in fewer dimensions.
  SoldierBound searched_;
  std::uint64_t seed_;
  const Deadline& deadline_;
  const Job& job_;
  Network network_;
  double rounding_seconds_ = 0;
  /// The lower bound, its value from the weights alone, and the best plan's size. All count jumps, which are
  /// one fewer than the men.
  std::atomic<std::size_t> fewest_;
  std::size_t fewest_by_weights_;
  std::atomic<std::size_t> best_size_ = no_plan;
  std::atomic<std::uint64_t> attempts_ = 0;
  std::mutex mutex_;
  /// The smallest plan within `network_`, and the smallest solution from any network.
  Plan best_;
  March march_;
  Annealing annealing_{.par_distance = reach_of(searched_) + 1.0};
};

}  // namespace
}  // namespace ashta::soldiers

namespace ashta {

SoldierSolution solve_soldiers(const SoldierGame& game, int row, const SoldierOptions& options,
                               const JobOptions& job) {
  const soldiers::Deadline deadline(options.seconds, job.stop);
  const SoldierBound bound = soldier_bound(game, row);
  if (bound.ruled_out) throw InputError(fmt::format("no army reaches row {}", row));
  if (parse_whole_number<std::uint64_t>(bound.lower_bound).value_or(soldiers::no_plan) > soldiers::most_men)
    throw InputError(fmt::format("row {} needs at least {} men; the search is for up to {}", row,
                                 with_commas(bound.lower_bound), with_commas(soldiers::most_men)));
  const Job workers(job);
  return soldiers::ArmySearch(bound, options, deadline, workers).run();
}

}  // namespace ashta
