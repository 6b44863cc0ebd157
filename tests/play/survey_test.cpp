// The rule sheet of every built-in variant, the armies of Chess with Different Armies, and how often a
// report's intervals hold.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "ashta/variants.hpp"
#include "operations/report/chapters.hpp"

namespace ashta::test {
namespace {

std::vector<std::string> rules_in_words(const std::string& variant) {
  return operations::report::rule_sentences(survey::Survey(resolve({.variant = variant}), {}));
}

TEST(LargeRuleSheets, HaveNoGapForAnyBuiltInVariant) {
  for (const VariantInfo& variant : built_in_variants()) {
    for (const std::string& sentence : rules_in_words(variant.name))
      EXPECT_THAT(sentence, testing::Not(testing::ContainsRegex("  | [.,]|no square"))) << variant.name;
  }
}

TEST(RuleSheets, SayWhatSetsAGameApart) {
  for (const auto& [variant, sentence] : std::vector<std::pair<std::string, std::string>>{
           {"xiangqi", "The advisor stays within d1 to f3."},
           {"xiangqi", "The soldier moves sideways only from rank 6 on."},
           {"maharajah-armies", "The pawn may step twice from rank 2, and captures en passant."},
           {"gardner", "The pawn has no double step."},
           {"spartan",
            "The game is drawn after 50 moves by each side with no capture or hoplite or pawn move."},
           {"antichess", "A side that can capture must."},
           {"kingofthehill", "The goal is d4 to e5, for one king."},
           {"shatranj", "There is no castling."},
           {"cwda-fides-clobberers",
            "For Black, the king may castle with the bede, and then stands on file g or b."}})
    EXPECT_THAT(rules_in_words(variant), testing::Contains(sentence));
}

TEST(UnfinishedReports, OfferALongerOneOnce) {
  survey::Survey survey(resolve({.variant = "losalamos"}), {});
  survey.size.result.emplace();
  EXPECT_THAT(operations::report::commands_for_the_rest(survey),
              testing::Contains(testing::StartsWith("ashta report")).Times(1));
}

// Counted by hand: sixteen pawn moves, and the leaps of each army over its pawns.
TEST(DifferentArmies, HaveTheirFirstMovesAndTheirCastling) {
  // Bedes 2, waffles 2, FADs 6 and the cardinal 2.
  EXPECT_EQ(Game({.variant = "cwda-clobberers-knights"}).legal_moves().size(), 16 + 12);
  // Fibnifs 4, charging knights 4 and the colonel 2.
  EXPECT_EQ(Game({.variant = "cwda-knights-rookies"}).legal_moves().size(), 16 + 10);
  Game game({.variant = "cwda-fides-clobberers"}, "d3k2d/8/8/8/8/8/P2P4/R3K2R w KQkq - 0 1");
  game.play("O-O-O");
  game.play("O-O-O");
  EXPECT_THAT(game.fen(), testing::StartsWith("1kd4d/8/8/8/8/8/P2P4/2KR3R w"));
}

/// How many of some intervals hold a figure.
int holding(const std::vector<Estimate>& estimates, double figure) {
  return static_cast<int>(std::ranges::count_if(
      estimates, [&](const Estimate& each) { return each.low <= figure && figure <= each.high; }));
}

// If each holds 19 times in 20, fewer than 34 of 40 do about once in 300 trials.
TEST(LongReport, IntervalsHoldTheLongRunFigure) {
  const RuleOptions rules{.variant = "losalamos"};
  const auto figures = [&](std::uint64_t seed, std::uint64_t times) {
    const play::BalanceOptions asked{
        .games = 100 * times, .seconds = 1e9, .nodes = survey::SurveyOptions().nodes, .seed = seed};
    const play::Balance balance = play::measure_balance(Game(rules), asked, {}).value_or(play::Balance());
    std::map<std::string, Estimate> all{
        {"White's score", balance.white_score}, {"draws", balance.draw_rate}, {"moves", balance.moves}};
    for (const PieceValue& piece : measure_values(rules, {.games = 600 * times, .seed = seed}).pieces)
      all[std::string(1, piece.letter)] = piece.pawns;
    return all;
  };
  std::map<std::string, std::vector<Estimate>> runs;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    for (const auto& [name, estimate] : figures(seed, 1)) runs[name].push_back(estimate);
  }
  for (const auto& [name, long_run] : figures(1000, 30)) {
    fmt::print("{}: {} of 40 hold {:.3f}\n", name, holding(runs[name], long_run.value), long_run.value);
    EXPECT_GE(holding(runs[name], long_run.value), 34) << name;
  }
}

}  // namespace
}  // namespace ashta::test
