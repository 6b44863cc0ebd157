// Estimates the size of a word game's tree. Trial runs first fit the guides (guide.hpp), which then steer the
// runs that make the estimate (guided_run.hpp).
#include <algorithm>

#include "support/stopwatch.hpp"
#include "words/guided_run.hpp"

namespace ashta::words {
namespace {

/// A guide gives good estimates only for the last few plies before its horizon, the ply at which it ends. So
/// one estimate joins several guided runs with different horizons. This lists them, longest first.
std::vector<int> horizons_for(const GuidedTree& tree, int plies) {
  std::vector<int> horizons{plies};
  constexpr int shortest = 10;
  const int step = std::max(hands_run_down(tree.rules) ? 4 : 10, plies / 10);
  while (horizons.back() > shortest) horizons.push_back(std::max(horizons.back() - step, shortest));
  return horizons;
}

void fit(Guide& guide, const GuidedTree& tree, std::uint64_t seed, const Job& job) {
  if (!hands_run_down(tree.rules)) return;
  Finder finder(tree.lexicon);
  Random random(seed, ~guide.plies());
  for (const std::uint64_t population : {1, 1, 2, 4}) {
    const std::vector zeros(guide.plies(), Rates(guide.rates(0).size()));
    Usage usage{zeros, zeros};
    static_cast<void>(guided_run(tree, guide, population, finder, random, job, &usage));
    guide.correct(usage);
  }
}

std::vector<double> random_game_choices(const GuidedTree& tree, const SizeOptions& options, const Job& job) {
  constexpr int games = 32;
  std::vector<std::vector<std::uint64_t>> records(games);
  job.for_each(games, [&](int game) {
    Finder finder(tree.lexicon);
    Random random(options.seed + 1, ~static_cast<std::uint64_t>(game));
    for (State state = tree.dealt(random); std::ssize(records[game]) < options.plies;) {
      job.check_stop();
      const std::uint64_t choices = count_choices(state, finder);
      if (choices == 0) break;
      records[game].push_back(choices);
      state.play(finder.open_stretches().empty()
                     ? Move()
                     : cheapest_move(state.grid, finder.placement(random.below(choices)), state.mover.hand),
                 tree.rules, random);
    }
  });
  std::vector<double> means(options.plies);
  for (std::size_t ply = 0; ply < means.size(); ++ply) {
    double going = 0;
    for (const std::vector<std::uint64_t>& record : records) {
      if (ply < record.size()) means[ply] += (static_cast<double>(record[ply]) - means[ply]) / ++going;
    }
  }
  return means;
}

}  // namespace
}  // namespace ashta::words

namespace ashta {

WordTreeSize tree_size(const WordGame& game, const SizeOptions& options, const JobOptions& job) {
  check_size_options(options);
  const Stopwatch watch;
  const Job workers(job);
  const words::GuidedTree tree{lexicon_of(game.list()), game.rules(), words::Access::state(game)};
  std::vector<words::Guide> guides;
  for (const int horizon : words::horizons_for(tree, options.plies))
    guides.emplace_back(tree.lexicon, horizon);
  WordTreeSize size;
  workers.run([&] {
    workers.for_each(static_cast<int>(guides.size()),
                     [&](int place) { words::fit(guides[place], tree, options.seed, workers); });
    size.random_game_choices = words::random_game_choices(tree, options, workers);
  });

  const auto depth = static_cast<std::uint64_t>(std::min(options.plies, 40));
  Sampling sampling{.largest_population = 1U << 13U,
                    .smallest_population = tree.rules.rack > 0 ? 6 * depth : 1 + (depth / 2)};
  if (words::Finder finder(tree.lexicon); !tree.root.mover.was_drawn) {
    const std::uint64_t choices = count_choices(tree.root, finder);
    if (!finder.open_stretches().empty() || !tree.root.other.was_drawn)
      sampling.exact = {std::to_string(choices)};
  }
  sampling.run = [&](std::uint64_t population, Random random) {
    words::Finder finder(tree.lexicon);
    LogWidths widths = guided_run(tree, guides.front(), population, finder, random, workers);
    for (const words::Guide& guide : std::span(guides).subspan(1)) {
      const std::uint64_t fewer = &guide == &guides.back() ? population : (population + 3) / 4;
      std::ranges::copy(guided_run(tree, guide, fewer, finder, random, workers), widths.begin());
    }
    return widths;
  };
  SizeOptions rest = options;
  rest.seconds = std::max(options.seconds - watch.seconds(), options.seconds / 2);
  size.tree = measure_tree(sampling, rest, workers);
  return size;
}

}  // namespace ashta
