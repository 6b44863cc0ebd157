#include "ashta/game.hpp"
#include "ashta/tree_size.hpp"

#include <cmath>

#include "ashta/perft.hpp"
#include "kit/errors.hpp"
#include "support/statistics.hpp"
#include "support/tree_sampler.hpp"

namespace ashta::test {
namespace {

bool holds(const PlySize& estimate, double truth) {
  return estimate.log10_low <= truth && truth <= estimate.log10_high;
}

/// A bushy node has five children and a thin one two. The first child is of the other sort, so runs of either
/// last.
struct StreakyTree {
  using Node = int;
  static Node root(Random& /*chance*/) { return 0; }
  static std::uint64_t count_children(Node bushy) { return bushy == 1 ? 5 : 2; }
  static void add_children(Node bushy, std::span<const std::uint64_t> places, std::vector<Node>& to,
                           Random& /*chance*/) {
    for (const std::uint64_t place : places) to.push_back(place == 0 ? 1 - bushy : bushy);
  }
};

TEST(LargeSampler, IntervalsHoldDeepInATreeWhosePathsAreHeavyTailed) {
  constexpr int plies = 100;
  double thin = 1;
  double bushy = 0;
  for (int ply = 0; ply < plies; ++ply) std::tie(thin, bushy) = std::pair(thin + bushy, thin + (4 * bushy));
  const Job job({.threads = 1});
  const auto times_held = [&](std::uint64_t population) {
    const Sampling sampling{[&](std::uint64_t size, Random random) {
                              return follow_population(StreakyTree(), size, plies, random, job);
                            },
                            population};
    int held = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed)
      held += holds(measure_tree(sampling, {.plies = plies, .sample = 480, .seed = seed}, job).plies.back(),
                    std::log10(thin + bushy))
                  ? 1
                  : 0;
    return held;
  };
  EXPECT_GE(times_held(20), 89);
  // Plain random paths, for the same work.
  EXPECT_LT(times_held(1), 89);
}

TEST(Sampler, UsesStudentsT) {
  // The standard error is 1, and tables give 2.365 for seven degrees of freedom.
  const double apart = std::sqrt(7.0);
  const std::vector<double> values{-apart, apart, -apart, apart, -apart, apart, -apart, apart};
  EXPECT_NEAR(mean_with_margin(values).margin, 2.365, 0.002);
}

int times_held(const Game& game, int plies, std::uint64_t samples, double truth) {
  int held = 0;
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    const PlySize last = tree_size(game, {.plies = plies, .sample = samples, .seed = seed}).plies.back();
    EXPECT_EQ(last.exact, "");
    held += holds(last, truth) ? 1 : 0;
  }
  return held;
}

TEST(LargeSize, IntervalsHoldTheKnownCountOfChess) {
  EXPECT_THAT(times_held(Game(), 10, 5000, std::log10(69'352'859'712'417.0)),
              testing::AllOf(testing::Ge(89), testing::Le(99)));
}

TEST(LongSize, IntervalsHoldAtFortyPliesOfASmallGame) {
  const Game game({.board = "4x4", .promote = "QN"}, "3k/4/P3/K3 w");
  EXPECT_GE(times_held(game, 40, 5000, std::log10(std::stod(perft(game, {.depth = 40}).nodes))), 89);
}

TEST(Size, IsExactWhileThatIsCheapAndRepeatsForASeed) {
  const TreeSize size = tree_size(Game(), {.plies = 12, .sample = 500}, {.threads = 1});
  EXPECT_EQ(size.plies[1].exact, "400");
  EXPECT_EQ(size.plies[3].exact, "197281");
  EXPECT_NEAR(size.plies[3].branching, 197281 / 8902.0, 1e-9);
  EXPECT_EQ(size.plies.back().log10,
            tree_size(Game(), {.plies = 12, .sample = 500}, {.threads = 2}).plies.back().log10);
  EXPECT_NE(size.plies.back().log10,
            tree_size(Game(), {.plies = 12, .sample = 500, .seed = 2}).plies.back().log10);
}

TEST(Size, OfAGameThatIsOverIsZero) {
  const TreeSize size = tree_size(Game({}, "k7/8/1Q6/8/8/8/8/K7 b"), {.plies = 300});
  EXPECT_EQ(size.plies.back().exact, "0");
  EXPECT_EQ(size.runs, 0);
  EXPECT_THAT([] { return tree_size(Game(), {.plies = 1001}); }, refuses_with("from 1 to 1000"));
}

}  // namespace
}  // namespace ashta::test
