// Tables against a plain solver that walks a game's own moves: every value that an ending can lead to, and
// its counts.
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "ashta/game.hpp"
#include "ashta/tables.hpp"
#include "endgame/probe/best_play.hpp"
#include "endgame/reference/position_text.hpp"
#include "endgame/store/identity.hpp"
#include "endgame/summary.hpp"
#include "kit/game_solver.hpp"
#include "kit/placements.hpp"
#include "kit/process.hpp"
#include "kit/random_variants.hpp"

namespace ashta::test {
namespace {

ByColour<SideToMove> count_roots(std::span<const SolvedPosition> roots) {
  ByColour<SideToMove> sides{{.wins_by_moves = {0}}, {.wins_by_moves = {0}}};
  for (const SolvedPosition& root : roots) {
    SideToMove& side = root.fen.find(" w ") == std::string::npos ? sides.black : sides.white;
    for (Outcomes* outcomes : {&side.all, root.is_calm && !root.in_check ? &side.quiet : nullptr}) {
      if (outcomes == nullptr) continue;
      ++outcomes->legal;
      ++std::array{&outcomes->lost, &outcomes->drawn, &outcomes->won}.at(root.result + 1)[0];
    }
    if (root.result != 1) continue;
    side.longest_win = std::max(side.longest_win, (root.plies + 1) / 2);
    side.wins_by_moves.resize(side.longest_win + 1);
    ++side.wins_by_moves[(root.plies + 1) / 2];
  }
  return sides;
}

void expect_same_counts(const Ending& ending, const ByColour<SideToMove>& expected) {
  const auto all_of = [](const SideToMove& side) {
    const auto tied = [](const Outcomes& of) { return std::tuple(of.legal, of.won, of.drawn, of.lost); };
    return std::tuple(tied(side.all), tied(side.quiet), side.longest_win, side.wins_by_moves);
  };
  EXPECT_EQ(all_of(ending.white), all_of(expected.white));
  EXPECT_EQ(all_of(ending.black), all_of(expected.black));
}

Value value_by_playing(const SolvedPosition& position) {
  if (position.result == 0) return Value::draw();
  return position.result > 0 ? Value::win_in(position.plies) : Value::loss_in(position.plies);
}

void expect_game_agrees(const RuleOptions& options, const std::string& material) {
  SCOPED_TRACE(material + " in " + options.variant + " " + options.board + "\n" + options.variants_text);
  const TableRules rules(resolve(options));
  const Material men = parse_material(rules, material);
  const std::vector<std::string> roots = all_placements(rules, men);
  const std::vector<SolvedPosition> solved = solve_by_playing(Game(options, roots.at(0)), roots);
  const ByColour<SideToMove> counts = count_roots(std::span(solved).first(roots.size()));

  const ScratchFolder folder;
  EndingSolver stored(rules, folder.path());
  const Ending ending = solve_and_summarise(stored, men, {.threads = 2});
  for (const SolvedPosition& position : solved) {
    if (position.passes > 1) continue;
    Position asked = parse_fen(rules, position.fen);
    asked.passes = position.passes;
    ASSERT_EQ(value_of(stored.tables(), asked).code(), value_by_playing(position).code()) << position.fen;
  }
  expect_same_counts(ending, counts);
  const std::string own_file = file_name_of(rules, canonical(rules, men).men);
  EXPECT_EQ(verify_table(folder.path() / own_file, {.deep = true, .sample = 2000}).problem, "");
  for (const TableInfo& table : list_tables(folder.path())) EXPECT_EQ(verify_table(table.file).problem, "");

  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(std::string("unsaved, with ") + hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    EndingSolver unsaved(rules);
    expect_same_counts(solve_and_summarise(unsaved, men, {.threads = 1}), counts);
  }
  hwy::SetSupportedTargetsForTest(0);
}

void expect_random_game_agrees(int seed, int men, const std::vector<std::string>& boards,
                               Flavour flavour = Flavour::usual) {
  Dice dice(static_cast<unsigned>(seed));
  const RandomEnding ending = random_ending(dice, men, boards, flavour);
  EXPECT_NO_THROW(expect_game_agrees({.variants_text = ending.text}, ending.material))
      << ending.material << " in\n"
      << ending.text;
}

void expect_game_seed_agrees(int seed) {
  if (seed % 8 == 0) {
    expect_random_game_agrees(seed, 3, {"4x4", "5x5", "3x6", "6x5"});
  } else if (seed % 8 == 7) {
    expect_random_game_agrees(seed, 5, {"3x3"});
  } else {
    expect_random_game_agrees(seed, 4, {"3x4", "3x5", "3x4", "4x3"});
  }
}

void expect_rarer_rules_agree(int seed) {
  const Flavour flavour = std::array{Flavour::bent, Flavour::janggi, Flavour::sittuyin}.at(seed % 3);
  if (seed % 8 == 0) {
    expect_random_game_agrees(seed, 3, {"4x4", "5x5", "3x6", "6x5"}, flavour);
  } else if (seed % 8 == 7) {
    expect_random_game_agrees(seed, 5, {"3x3"}, flavour);
  } else {
    expect_random_game_agrees(seed, 4, {"3x4", "3x5", "4x3"}, flavour);
  }
}

using LargeRarerRules = testing::TestWithParam<int>;
using LongRarerRules = testing::TestWithParam<int>;
TEST_P(LargeRarerRules, AgreeWithTheGame) { expect_rarer_rules_agree(GetParam()); }
TEST_P(LongRarerRules, AgreeWithTheGame) { expect_rarer_rules_agree(GetParam()); }
INSTANTIATE_TEST_SUITE_P(, LargeRarerRules, testing::Range(0, 9));
INSTANTIATE_TEST_SUITE_P(, LongRarerRules, testing::Range(9, 360));

using RandomVariants = testing::TestWithParam<int>;
using LargeRandomVariants = testing::TestWithParam<int>;
using LongRandomVariants = testing::TestWithParam<int>;
using LongKeyedVariants = testing::TestWithParam<int>;

TEST_P(RandomVariants, AgreeWithTheGame) { expect_random_game_agrees(GetParam(), 3, {"3x3", "3x4"}); }
TEST_P(LargeRandomVariants, AgreeWithTheGame) { expect_game_seed_agrees(GetParam()); }
TEST_P(LongRandomVariants, AgreeWithTheGame) { expect_game_seed_agrees(GetParam()); }
// Five men on twelve squares key one or two.
TEST_P(LongKeyedVariants, AgreeWithTheGame) { expect_random_game_agrees(GetParam(), 5, {"3x4", "4x3"}); }

INSTANTIATE_TEST_SUITE_P(, RandomVariants, testing::Range(0, 6));
INSTANTIATE_TEST_SUITE_P(, LargeRandomVariants, testing::Range(1, 21));
INSTANTIATE_TEST_SUITE_P(, LongRandomVariants, testing::Range(21, 1200));
INSTANTIATE_TEST_SUITE_P(, LongKeyedVariants, testing::Range(0, 60));

// In 29 and 46 a man's only move would be into a hole. In 51 a pawn promotes beside a like man with whom he
// then shares an axis. In 428 an orthodox piece may take en passant, and in 619 a promotion leaves the same
// men on both sides, with different checks to give. In 1076 a pawn steps twice to a square that a triple step
// reaches too.
INSTANTIATE_TEST_SUITE_P(RareCases, LargeRandomVariants, testing::Values(29, 46, 51, 428, 619, 1076));

// Source: ffish, which lists h3h6 and e2e4, and not c3c5.
TEST(TripleStepRegion, IsOnlyForThePawnOfChess) {
  const RuleOptions options{.variants_text =
                                "[mine:chess]\ncustomPiece1 = s:mfWimfnD\ntripleStepRegionWhite = *3\n"};
  Game game(options, "k7/8/8/8/8/2S4P/4S3/K7 w");
  EXPECT_EQ(game.legal_moves().size(), 8);
  EXPECT_THROW(game.play("c3c5"), InputError);
  // Neither can have stepped twice from c3.
  const TableRules rules(resolve(options));
  for (const std::string men : {"k7/8/8/1pS5/8/8/8/K7 b - ", "k7/8/8/1pP5/8/8/8/K7 b - "}) {
    EXPECT_EQ(Game(options, men + "c4").fen(), men + "- 0 1");
    EXPECT_EQ(to_fen(rules, parse_fen(rules, men + "c4")), men + "- 0 1");
  }
}

TEST(EnPassantField, IsReadAsTheShortestMoveFromWhereOneMayStart) {
  const auto expect_read = [](const RuleOptions& options, const std::string& men, const std::string& given,
                              const std::string& kept) {
    const auto fen = [&](const std::string& field) { return men + " b - " + field + " 0 1"; };
    const TableRules rules(resolve(options));
    EXPECT_EQ(Game(options, fen(given)).fen(), fen(kept));
    EXPECT_EQ(to_fen(rules, parse_fen(rules, fen(given))), fen(kept));
  };
  expect_read({}, "4k3/8/8/8/3pP3/8/8/4K3", "e3", "e3");
  expect_read({}, "4k3/8/3pP3/8/8/8/8/4K3", "e5", "-");
  const RuleOptions long_steps{.variants_text =
                                   "[long:chess]\npawn = -\ncustomPiece1 = p:fmWfceFifmR3\npawnTypes = p\n"
                                   "doubleStepRegionWhite = *2 *3\n"};
  expect_read(long_steps, "4k3/8/8/4P3/3p4/8/8/K7", "e4e5", "e4e5");
  expect_read(long_steps, "4k3/8/8/4P3/3p4/8/8/K7", "e3e4e5", "e3e4e5");
}

TEST(LargeGameTwins, Xiangqi) { expect_game_agrees({.variant = "xiangqi"}, "KPvKAB"); }
TEST(LargeGameTwins, XiangqisCannonOverSharedAxes) { expect_game_agrees({.variant = "xiangqi"}, "KCAvKA"); }
TEST(LargeGameTwins, JanggisPalaceAndBikjang) {
  expect_game_agrees({.variant = "janggitraditional"}, "KRvKA");
}
TEST(LongGameTwins, JanggisTwoCannons) { expect_game_agrees({.variant = "janggicasual"}, "KCvKC"); }
TEST(LongGameTwins, Sittuyin) { expect_game_agrees({.variant = "sittuyin"}, "KPvK"); }
TEST(LongGameTwins, AtomicEnPassant) { expect_game_agrees({.board = "3x6", .variant = "atomic"}, "KPvKP"); }
TEST(LargeGameTwins, APawnThatMovesBack) {
  expect_game_agrees({.board = "4x5", .pieces = {"P=W"}, .promote = "R"}, "KPvK");
}
TEST(LargeGameTwins, APieceWithAnInitialMove) {
  expect_game_agrees({.board = "4x5", .pieces = {"X=WiD"}}, "KXvK");
}
TEST(LargeGameTwins, AntichessEnPassant) {
  expect_game_agrees({.board = "3x6", .variant = "antichess"}, "PvNP");
}
TEST(LongGameTwins, AntichessKeysARider) {
  expect_game_agrees({.board = "8", .variant = "antichess"}, "RBvQ");
}
TEST(LargeGameTwins, HordesFirstRank) { expect_game_agrees({.board = "3x6", .variant = "horde"}, "PvKP"); }
TEST(LargeGameTwins, ARaceOfKings) {
  expect_game_agrees({.board = "4x4", .variant = "racingkings"}, "KRvKN");
}
TEST(LargeGameTwins, ShatranjFoldsLikeMen) {
  expect_game_agrees({.board = "4x3", .variant = "shatranj"}, "KQvKNN");
}
TEST(LargeGameTwins, MaharajahsPawns) {
  expect_game_agrees({.board = "3x5", .variant = "maharajah-armies"}, "KPvK");
}

}  // namespace
}  // namespace ashta::test
