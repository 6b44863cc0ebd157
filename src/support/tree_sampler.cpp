#include "support/tree_sampler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <numbers>

#include "ashta/errors.hpp"
#include "support/statistics.hpp"
#include "support/stopwatch.hpp"

namespace ashta {
namespace {

/// Fewer and larger runs are less skewed; more of them show their spread better.
constexpr std::uint64_t usual_runs = 24;
constexpr std::uint64_t fewest_runs = 8;
constexpr double no_games = -std::numeric_limits<double>::infinity();

/// Chooses the population by timing trial runs. Those are thrown away, since keeping them would make the
/// sample's size depend on its results.
std::uint64_t population_for(const Sampling& sampling, const SizeOptions& options, const Job& job) {
  if (options.sample > 0)
    return std::clamp<std::uint64_t>(options.sample / usual_runs, 1, sampling.largest_population);
  const double seconds_a_run = options.seconds * job.threads() / usual_runs;
  for (std::uint64_t population = 1;; population *= 4) {
    const Stopwatch trial;
    static_cast<void>(sampling.run(population, Random(~options.seed, population)));
    const double room = seconds_a_run / std::max(trial.seconds(), 1e-9);
    if (room < 16 || population * 4 > sampling.largest_population) {
      const double fitting =
          std::min(static_cast<double>(population) * room, static_cast<double>(sampling.largest_population));
      return std::max<std::uint64_t>(static_cast<std::uint64_t>(fitting), sampling.smallest_population);
    }
  }
}

std::vector<LogWidths> independent_runs(const Sampling& sampling, std::uint64_t population,
                                        const SizeOptions& options, const Stopwatch& watch, const Job& job) {
  const std::uint64_t wanted = std::max(fewest_runs, options.sample / population);
  const auto share_done = [&](std::size_t runs) {
    const double by_count = static_cast<double>(runs) / static_cast<double>(wanted);
    return options.sample > 0 ? by_count : std::min(by_count, watch.seconds() / options.seconds);
  };
  std::vector<LogWidths> runs;
  const auto one_run = [&](std::size_t number) {
    job.report([] { return "sampling"; }, share_done(number));
    return sampling.run(population, Random(options.seed, number));
  };
  job.gather(runs, [&](std::size_t number) { return share_done(number) < 1; }, [&] { return one_run; });
  return runs;
}

PlySize estimate_at(int ply, const std::vector<LogWidths>& runs) {
  double largest = no_games;
  for (const LogWidths& run : runs) largest = std::max(largest, run[ply - 1]);
  if (largest == no_games)
    return {.ply = ply, .log10 = no_games, .log10_low = no_games, .log10_high = no_games};
  std::vector<double> scaled;
  for (const LogWidths& run : runs) scaled.push_back(std::exp(run[ply - 1] - largest));
  const auto [mean, margin] = mean_with_margin(scaled);
  // The runs' estimates are skewed to the right, so the interval is made symmetric on the log scale.
  const double centre = (largest + std::log(mean)) * std::numbers::log10e;
  const double spread = margin / mean * std::numbers::log10e;
  return {.ply = ply, .log10 = centre, .log10_low = centre - spread, .log10_high = centre + spread};
}

PlySize counted_at(int ply, const std::string& digits) {
  constexpr std::size_t telling_digits = 17;
  const std::string leading = digits.substr(0, telling_digits);
  const double log10 = std::log10(std::stod(leading)) + static_cast<double>(digits.size() - leading.size());
  return {.ply = ply, .exact = digits, .log10 = log10, .log10_low = log10, .log10_high = log10};
}

}  // namespace

void check_size_options(const SizeOptions& options) {
  constexpr int most_plies = 1000;

  constexpr std::uint64_t most_samples = 10'000'000'000;
  if (options.plies < 1 || options.plies > most_plies)
    throw InputError(fmt::format("{} plies: give from 1 to {}", options.plies, most_plies));
  check_seconds(options.seconds);
  if (options.sample > most_samples)
    throw InputError(fmt::format("a sample of {}: give at most {}", options.sample, most_samples));
}

TreeSize measure_tree(const Sampling& sampling, const SizeOptions& options, const Job& job) {
  const Stopwatch watch;
  TreeSize size;
  std::vector<std::string> exact = sampling.exact;
  if (!exact.empty() && exact.back() == "0") exact.resize(options.plies, "0");
  std::vector<LogWidths> runs;
  if (std::ssize(exact) < options.plies) {
    size.games_a_run = population_for(sampling, options, job);
    runs = independent_runs(sampling, size.games_a_run, options, watch, job);
    size.runs = runs.size();
  }
  double before = 0;
  for (int ply = 1; ply <= options.plies; ++ply) {
    PlySize& here = size.plies.emplace_back(ply <= std::ssize(exact) ? counted_at(ply, exact[ply - 1])
                                                                     : estimate_at(ply, runs));
    here.branching = before == no_games ? 0 : std::pow(10.0, here.log10 - before);
    before = here.log10;
  }
  return size;
}

}  // namespace ashta
