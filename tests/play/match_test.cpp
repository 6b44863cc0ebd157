#include "ashta/match.hpp"

#include "ashta/value.hpp"
#include "kit/errors.hpp"
#include "kit/program.hpp"
#include "play/regression.hpp"
#include "play/scoring.hpp"
#include "support/random.hpp"

namespace ashta::test {
namespace {

using testing::HasSubstr;

/// A program that speaks UCI until it is asked to move, and then does this.
PlayerOptions opponent_that(const std::string& misbehaves) {
  return {
      .command = {"/bin/sh", "-c",
                  "while read -r word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) " +
                      misbehaves + ";; esac; done"},
      .depth = 1};
}

TEST(Match, AMisbehavingOpponentLosesEachGameAndTheMatchGoesOn) {
  for (const auto& [act, reason] : std::map<std::string, std::string>{{"exit 1", "crash"},
                                                                      {"sleep 100", "no answer"},
                                                                      {"echo bestmove e1e8", "illegal move"},
                                                                      {"echo bestmove", "illegal move"},
                                                                      {"yes info", "no answer"}}) {
    const Match match = play_match(
        Game(),
        {.first = {.depth = 1}, .second = opponent_that(act), .games = 2, .time = {}, .patience_seconds = 1},
        {.threads = 1});
    EXPECT_EQ(match.score.wins, 2) << act;
    EXPECT_EQ(match.games.back().outcome.reason, reason) << act;
  }
}

TEST(Match, ASilentOpponentLosesOnTime) {
  const Match match =
      play_match(Game(), {.first = opponent_that("true"), .games = 1, .time = {0.2, 0}, .opening_plies = 0});
  EXPECT_EQ(match.games.front().outcome.reason, "time");
  EXPECT_EQ(match.score.losses, 1);
}

TEST(Match, NamesANamelessProgramInUtf8) {
  const ScratchFolder folder;
  PlayerOptions opponent = opponent_that("exit 1");
  std::filesystem::create_symlink(opponent.command.front(), folder.path() / "caf\xE9");
  opponent.command.front() = folder.path() / "caf\xE9";
  EXPECT_THAT(play_match(Game(), {.first = {.depth = 1}, .second = opponent, .games = 1, .time = {}}).second,
              testing::EndsWith("/caf\uFFFD"));
}

TEST(Match, RefusesWhatCannotPlay) {
  const auto against = [](const PlayerOptions& second, const std::string& variant) {
    return [=] { return play_match(Game({.variant = variant}), {.second = second}); };
  };
  EXPECT_THAT(against({.command = {"/no/such/engine"}}, "chess"),
              refuses_with("cannot start '/no/such/engine'"));
  EXPECT_THAT(against({.command = {"/bin/true"}}, "chess"), refuses_with("is no UCI engine"));
  EXPECT_THAT(against(opponent_that("true"), "shogi"), refuses_with("does not play shogi"));
  EXPECT_THAT([] { return play_match(Game(), {.time = {}}); }, refuses_with("needs a limit"));
}

TEST(LargeMatch, SwapsColoursOnEachOpeningAndDoesNotDependOnThreads) {
  const MatchOptions options{.first = {.depth = 5},
                             .second = {.command = {ASHTA_PROGRAM, "uci"}, .depth = 1},
                             .games = 12,
                             .time = {}};
  const Match match = play_match(Game({.variant = "losalamos"}), options);
  const auto opening = [&](int place) {
    return std::vector(match.games[place].moves.begin(), match.games[place].moves.begin() + 6);
  };
  EXPECT_EQ(opening(0), opening(1));
  EXPECT_NE(opening(0), opening(2));
  EXPECT_EQ(match.games[0].white, match.games[1].black);
  EXPECT_GT(match.score.score.low, 0.5);
  EXPECT_EQ(play_match(Game({.variant = "losalamos"}), options, {.threads = 1}).games.back().moves,
            match.games.back().moves);
}

TEST(MatchCommand, WritesGamesThatReplay) {
  const ScratchFolder folder;
  const std::string file = folder.path() / "games.pgn";
  const auto json = json_from({"match", "--variant", "gardner", "--first", "depth=2,name=a \"b\"", "--second",
                               "nodes=100", "--time", "none", "--games", "1", "--pgn", file});
  EXPECT_EQ(json.at("games"), "1");
  const std::string pgn = contents(file);
  EXPECT_THAT(pgn,
              testing::AllOf(HasSubstr("[White \"a \\\"b\\\"\"]\n"), HasSubstr("[Variant \"gardner\"]\n")));
  const std::size_t start = pgn.find("\n\n");
  EXPECT_EQ(
      run_ashta({"perft", "0", "--variant", "gardner", "--moves", pgn.substr(start, pgn.find('{') - start)})
          .code,
      0);
  expect_failure(run_ashta({"match", "--first", "dept=3"}), 2, "player setting 'dept'");
  expect_failure(run_ashta({"match", "--time", "fast"}), 2, "--time 'fast'");
}

TEST(Scoring, TurnsAScoreIntoElo) {
  const MatchScore score = play::score_of_games(std::vector{1.0, 0.5, 1.0, 0.5, 1.0, 1.0, 0.0, 1.0});
  EXPECT_EQ(std::tuple(score.wins, score.draws, score.losses), std::tuple(5, 2, 1));
  // Three to one is 400 log10(3).
  EXPECT_NEAR(score.elo.value, 190.85, 0.01);
  EXPECT_LT(play::score_of_games(std::vector(20, 1.0)).score.low, 0.9);
}

TEST(Regression, IntervalsHoldTheValuesThatMadeTheGames) {
  int held = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed, 0);
    std::vector<play::Observation> games(300);
    for (auto& [surplus, points] : games) {
      const double pieces = static_cast<double>(random.below(3)) - 1;
      surplus = {static_cast<double>(random.below(5)) - 2 - (4 * pieces), pieces};
      const double expected = 1 / (1 + std::exp(-0.1 - (0.6 * (surplus[0] + (4.5 * pieces)))));
      // Two coins, so that there are draws.
      for (int coin = 0; coin < 2; ++coin)
        points += static_cast<double>(random.below(1'000'000)) < 1e6 * expected ? 0.5 : 0;
    }
    const Estimate value = play::fit_values(games).values.at(1);
    held += value.low <= 4.5 && 4.5 <= value.high ? 1 : 0;
  }
  EXPECT_THAT(held, testing::AllOf(testing::Ge(89), testing::Le(99)));
}

TEST(LongValue, RecoversFromWrongBeliefs) {
  const Values values =
      measure_values({}, {.games = 1200, .nodes = 150, .values = {{'N', 7}, {'R', 2}, {'Q', 5}}});
  std::map<char, double> pawns;
  for (const PieceValue& piece : values.pieces) pawns[piece.letter] = piece.pawns.value;
  EXPECT_NEAR(pawns.at('N'), 3.25, 1);
  EXPECT_NEAR(pawns.at('R'), 5, 1.25);
  EXPECT_NEAR(pawns.at('Q'), 9.5, 2.5);
}

TEST(LargeValue, TakesAnyPieceAndBoardAndRepeatsForASeed) {
  std::vector<std::string> words{"value", "centaur", "--board", "6x7", "--games", "400", "--nodes", "60"};
  const auto json = json_from(words);
  EXPECT_EQ(json.at("betza"), "WFN");
  EXPECT_GT(json.at("low"), 3);
  EXPECT_LT(json.at("pawns"), json.at("high"));
  words.insert(words.end(), {"--threads", "1"});
  EXPECT_EQ(json_from(words), json);
}

TEST(Value, RefusesWhatItCannotMeasure) {
  EXPECT_THAT([] { return measure_values({}, {.piece = "pawn"}); }, refuses_with("the pawn is the unit"));
  EXPECT_THAT([] { return measure_values({}, {.piece = "N", .games = 4, .nodes = 20}); },
              refuses_with("allow more time or games"));
  EXPECT_THAT([] { return measure_values({}, {.values = {{'Z', 3}}}); },
              refuses_with("first value is given for Z"));
}

}  // namespace
}  // namespace ashta::test
