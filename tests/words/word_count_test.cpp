#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <cmath>

#include "kit/known_answers.hpp"
#include "kit/plain_words.hpp"
#include "kit/random_rules.hpp"
#include "kit/word_lists.hpp"
#include "support/text.hpp"

namespace ashta::test {
namespace {

TEST(WordCounts, AreTheKnownOnesWithEveryInstructionSet) {
  const WordList list;
  EXPECT_EQ(list.size(), 115'162);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    for (const KnownRow& row : known_answers("words.tsv")) {
      const WordGame game(list, {.size = std::stoi(row.at("size"))}, {row.at("position"), row.at("hand")});
      const PlayCount count = game.count().all;
      EXPECT_EQ(std::to_string(count.placements), row.at("placements")) << row.at("position");
      EXPECT_EQ(std::to_string(count.moves), row.at("moves")) << row.at("position");
      EXPECT_EQ(game.position(), row.at("position"));
      EXPECT_THAT(game.invalid_words(), testing::IsEmpty());
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(LargeWordCounts, AgreeWithATrieAllThroughAGame) {
  const TrieCounter trie(default_words());
  for (WordGame game(WordList(), {}, {.seed = 5}); game.play_at_random();) {
    if (game.plays().size() % 3 != 0) continue;
    EXPECT_EQ(game.count().all.placements, trie.placements(plain_board(game.position()), game.hand()))
        << game.position() << ' ' << game.hand();
  }
}

struct SmallWordGame {
  std::set<std::string> words;
  PlainBoard board;
  std::string hand;
  std::string other_hand;

  [[nodiscard]] WordGame game(const WordRules& rules = {}) const {
    return WordGame(list_from(joined({words.begin(), words.end()}, "\n")), rules,
                    {plain_position(board), hand, other_hand});
  }
};

/// The tiles on the board need not make words.
SmallWordGame small_word_game(unsigned seed) {
  Dice dice(seed);
  const std::string letters = std::string("ABCZ").substr(0, 2 + dice.below(3));
  const auto text = [&](int length, const std::string& from) {
    std::string drawn;
    while (std::ssize(drawn) < length) drawn += from[dice.below(static_cast<int>(from.size()))];
    return drawn;
  };
  SmallWordGame small;
  const int size = 2 + dice.below(6);
  for (int word = dice.below(seed % 10 == 0 ? 3000 : 120); word >= 0; --word)
    small.words.insert(text(2 + dice.below(size), letters));
  const std::string squares = seed % 7 == 0 ? "." : letters + std::string(2 + dice.below(20), '.');
  for (int row = 0; row < size; ++row) small.board.push_back(text(size, squares));
  small.hand = text(dice.below(9), letters + "?");
  return small;
}

PlainPlay tiles_put_down(const PlainBoard& before, const PlainBoard& after) {
  PlainPlay play;
  for (int row = 0; row < std::ssize(before); ++row) {
    for (int column = 0; column < std::ssize(before); ++column) {
      if (before[row][column] != after[row][column]) play[{row, column}] = after[row][column];
    }
  }
  return play;
}

TEST(WordCounts, AgreeWithBruteForceOnRandomSmallGames) {
  std::uint64_t with_blanks = 0;
  for (unsigned seed = 0; seed < 150; ++seed) {
    const SmallWordGame small = small_word_game(seed);
    SCOPED_TRACE(plain_position(small.board) + ' ' + small.hand + " seed " + std::to_string(seed));
    const WordGame game = small.game();
    const auto expected = brute_force_plays(small.board, small.words, small.hand);
    std::uint64_t moves = 0;
    auto by_square = std::vector(small.board.size(), std::vector<std::uint64_t>(small.board.size()));
    for (const auto& [play, ways] : expected) {
      moves += ways;
      for (const auto& [square, letter] : play) ++by_square[square.first][square.second];
    }
    with_blanks += moves - expected.size();
    const WordCount count = game.count();
    ASSERT_EQ(count.all.placements, expected.size());
    ASSERT_EQ(count.all.moves, moves);
    ASSERT_EQ(count.by_square, by_square);
    const std::vector<std::string> every = plays_of(game, {.every_move = true});
    ASSERT_EQ(every.size(), moves);
    ASSERT_EQ(std::set(every.begin(), every.end()).size(), moves);

    std::set<PlainPlay> made;
    for (const std::string& play : plays_of(game)) {
      WordGame after = game;
      after.play(play);
      const PlainPlay tiles = tiles_put_down(small.board, plain_board(after.position()));
      ASSERT_TRUE(expected.contains(tiles)) << play;
      made.insert(tiles);
    }
    ASSERT_EQ(made.size(), expected.size());
  }
  EXPECT_GT(with_blanks, 1000);
}

TEST(WordReferee, AllowsNoPlayThatBruteForceDoesNot) {
  int refused = 0;
  for (unsigned seed = 1; seed < 30; ++seed) {
    const SmallWordGame small = small_word_game(seed);
    const WordGame game = small.game();
    const auto expected = brute_force_plays(small.board, small.words, small.hand);
    Dice dice(seed);
    for (int attempt = 0; attempt < 100; ++attempt) {
      const std::string row = std::to_string(1 + dice.below(game.rules().size));
      const auto column = static_cast<char>('a' + dice.below(game.rules().size));
      const std::string word = lower_case(dice.one_of({small.words.begin(), small.words.end()}));
      try {
        WordGame after = game;
        after.play(joined({dice.below(2) == 0 ? row + column : column + row, word}, " "));
        ASSERT_TRUE(expected.contains(tiles_put_down(small.board, plain_board(after.position())))) << seed;
      } catch (const IllegalPlay&) {
        ++refused;
      }
    }
  }
  EXPECT_GT(refused, 1000);
  EXPECT_LT(refused, 2850);
}

TEST(RandomWordPlays, AreUniform) {
  const WordList list = list_from("at\ncat\ncats\nact\nscat\nas\nta");
  const std::string position = "5/5/1CAT1/5/5";
  const auto expected =
      brute_force_plays(plain_board(position), {"AT", "CAT", "CATS", "ACT", "SCAT", "AS", "TA"}, "ACST");
  std::map<PlainPlay, int> seen;
  constexpr int each = 100;
  for (std::uint64_t seed = 0; seed < each * expected.size(); ++seed) {
    WordGame game(list, {}, {.position = position, .hand = "ACST", .seed = seed});
    game.play_at_random();
    ++seen[tiles_put_down(plain_board(position), plain_board(game.position()))];
  }
  EXPECT_EQ(seen.size(), expected.size());
  for (const auto& [play, times] : seen) EXPECT_NEAR(times, each, 4 * std::sqrt(each));
}

void expect_widths(const TreeSize& size, const std::vector<double>& widths) {
  for (const PlySize& ply : size.plies) {
    const double expected = std::log10(widths.at(ply.ply - 1));
    if (std::isinf(expected)) {
      EXPECT_EQ(ply.log10, expected) << ply.ply;
    } else {
      EXPECT_NEAR(ply.log10, expected, (2 * (ply.log10_high - ply.log10)) + 1e-9) << ply.ply;
      EXPECT_LT(ply.log10_high - ply.log10, 0.1) << ply.ply;
    }
  }
}

TEST(LargeWordTree, MatchesBruteForceThroughPassesToTheEnd) {
  const SmallWordGame small{
      {"AB", "BA", "ABC", "CAB", "AA", "BAC", "CC"}, PlainBoard(4, "...."), "AABC?", "BC"};
  const auto widths =
      brute_force_widths(small.board, small.words, {small.hand, ""}, {small.other_hand, ""}, 0, 11);
  EXPECT_EQ(widths.back(), 0);
  const SizeOptions options{.plies = 11, .sample = 12'000};
  const TreeSize size = tree_size(small.game(), options).tree;
  EXPECT_EQ(size.plies[0].exact, std::to_string(std::lround(widths[0])));
  expect_widths(size, widths);
  EXPECT_EQ(tree_size(small.game(), options, {.threads = 1}).tree.plies[4].log10, size.plies[4].log10);
}

TEST(LargeWordTree, AveragesOverDraws) {
  const auto widths = brute_force_widths(PlainBoard(3, "..."), {"AB", "BA", "ABC", "CAB", "AA", "CC"},
                                         {"", "AAABC?"}, {"", "AAABC?"}, 2, 3);
  const WordGame game(list_from("ab\nba\nabc\ncab\naa\ncc", "A 3\nB 1\nC 1\n? 1"), {.size = 3, .rack = 2});
  const TreeSize size = tree_size(game, {.plies = 3, .sample = 4000}).tree;
  EXPECT_EQ(size.plies[0].exact, "");
  expect_widths(size, widths);
}

}  // namespace
}  // namespace ashta::test
