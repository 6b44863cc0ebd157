#include "problem/mates.hpp"

#include <gmock/gmock.h>

#include "game/move_text.hpp"
#include "kit/known_answers.hpp"
#include "kit/plain_problems.hpp"

namespace ashta::test {
namespace {

/// The plies of the shortest mate after each key.
using MatesByKey = std::map<std::string, int>;

problem::Mates all_mates(const Game& game, int plies, std::uint64_t hash_bytes = 1U << 20U) {
  const game::History& history = history_of(game);
  return problem::find_mates(
      history, {.plies = plies, .keys = history.legal_moves(), .most_keys = 1000, .hash_bytes = hash_bytes});
}

/// It also plays each line, which must end in the win at the length that is claimed.
MatesByKey exact_mates(const Game& game, int plies, std::uint64_t hash_bytes = 1U << 20U) {
  MatesByKey by_key;
  for (const problem::Mate& mate : all_mates(game, plies, hash_bytes).found) {
    by_key[game::to_uci(history_of(game).state(), mate.line.front())] = mate.plies;
    game::History ahead = history_of(game);
    for (const game::Move move : mate.line) ahead.play(move);
    EXPECT_EQ(std::ssize(mate.line), mate.plies) << game.fen();
    EXPECT_EQ(ahead.verdict().fate, mate.plies % 2 == 1 ? Fate::loss : Fate::win) << game.fen();
  }
  return by_key;
}

MatesByKey minimax_mates(const Game& game, int most_plies) {
  game::History history = history_of(game);
  MatesByKey by_key;
  for (const game::Move key : history_of(game).legal_moves()) {
    for (int plies = 1; plies <= most_plies; ++plies) {
      if (!forces_after(history, key, {history.state().turn, Fate::win}, plies)) continue;
      by_key[game::to_uci(history.state(), key)] = plies;
      break;
    }
  }
  return by_key;
}

TEST(ExactMates, FindEveryKeyOfTheKnownProblems) {
  const Game rules({.pieces = {"G=gQ", "X=NN"}});
  std::vector<KnownRow> rows = known_answers("problems.tsv");
  std::erase_if(rows, [](const KnownRow& row) { return !row.at("stipulation").starts_with('#'); });
  ASSERT_EQ(rows.size(), 14);
  for (const KnownRow& row : rows) {
    const int moves = std::stoi(row.at("stipulation").substr(1));
    MatesByKey expected;
    for (const std::string& key : fields_of(row.at("keys"), ' ')) {
      if (key != "-") expected[key] = (2 * moves) - 1;
    }
    const Game game = rules.from(row.at("fen"));
    EXPECT_EQ(exact_mates(game, 2 * moves), expected) << row.at("fen");
    EXPECT_EQ(all_mates(game, 2 * moves).mateless_plies, expected.empty() ? 2 * moves : 2 * (moves - 1));
  }
}

/// Compares the last positions of random games, and counts those that have a mate.
int compare_with_minimax(const Game& start, int games, int plies) {
  int with_mates = 0;
  for (int number = 0; number < games; ++number) {
    game::History history = random_game(start, number);
    for (int back = 0; back < plies && history.plies() > 0; ++back) {
      history.take_back();
      const Game game = game::Access::game({}, history);
      const MatesByKey expected = minimax_mates(game, plies);
      // A table of two buckets is overwritten all the time.
      EXPECT_EQ(exact_mates(game, plies, number % 2 == 0 ? 128 : 1U << 16U), expected) << game.fen();
      with_mates += expected.empty() ? 0 : 1;
    }
  }
  return with_mates;
}

TEST(LargeExactMates, AgreeWithMinimaxUnderEachKindOfGoal) {
  for (const char* variant : {"gardner", "antichess", "3check", "kingofthehill", "racingkings", "extinction",
                              "minishogi", "minixiangqi", "breakthrough"})
    EXPECT_GT(compare_with_minimax(Game({.variant = variant}), 4, 4), 0) << variant;
}

TEST(LargeExactMates, AgreeWithMinimaxWhereTheClockAndRepetitionsCutIn) {
  for (const char* keys : {"nMoveRule = 2", "nMoveRule = 3", "nFoldRule = 2", "stalemateValue = win"}) {
    const RuleOptions rules{
        .variant = "small",
        .variants_text =
            std::string("[small:gardner]\nmaxFile = d\nstartFen = k3/3p/4/P3/1KR1 w - - 0 1\n") + keys};
    EXPECT_GT(compare_with_minimax(Game(rules), 12, 5), 0) << keys;
  }
}

TEST(ExactMates, CountAMateOnTheLastPlyOfTheClockAndNoLater) {
  const std::string men = "k7/8/2K5/8/8/8/8/7R w - - ";
  EXPECT_THAT(exact_mates(Game({}, men + "97 80"), 4), testing::Contains(testing::Pair("c6b6", 3)));
  EXPECT_THAT(exact_mates(Game({}, men + "98 80"), 10), testing::IsEmpty());
  // The defence to Morphy's problem takes the rook, but need not.
  EXPECT_THAT(exact_mates(Game({}, "kbK5/pp6/1P6/8/8/8/8/R7 w - - 98 80"), 4), testing::IsEmpty());
}

TEST(ExactMates, DoNotPassAPositionForTheThirdTime) {
  Game game({}, "k7/8/1K6/8/8/8/8/7R b");
  for (const char* move : {"Kb8", "Kc6", "Ka8", "Kb6", "Kb8", "Kc6", "Ka8"}) game.play(move);
  EXPECT_THAT(exact_mates(game.from(game.fen()), 4), testing::Contains(testing::Key("c6b6")));
  EXPECT_THAT(exact_mates(game, 4), testing::Not(testing::Contains(testing::Key("c6b6"))));
  EXPECT_EQ(exact_mates(game, 4), minimax_mates(game, 4));
}

}  // namespace
}  // namespace ashta::test
