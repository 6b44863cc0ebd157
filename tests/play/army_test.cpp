#include "ashta/army.hpp"

#include <set>

#include "ashta/perft.hpp"
#include "kit/errors.hpp"
#include "kit/program.hpp"
#include "kit/random_rules.hpp"

namespace ashta::test {
namespace {

using testing::HasSubstr;

TEST(Shop, SellsEveryArmyOnce) {
  const std::vector<std::string> armies = Shop().armies();
  EXPECT_EQ(std::set(armies.begin(), armies.end()).size(), 2580);
  EXPECT_EQ(std::ranges::count_if(armies, [](const std::string& army) { return !contains(army, 'P'); }), 313);
  EXPECT_THAT(Shop({.budget = 4, .prices = {{'B', 0}, {'X', 2}}, .pieces = {"X=W"}}).armies(),
              testing::UnorderedElementsAre("NP", "XX", "XPP", "PPPP"));
  EXPECT_THAT([] { return Shop({.pieces = {"X=W"}}).budget(); }, refuses_with("X has no price"));
}

TEST(Shop, ReadsAnArmyHoweverItIsWritten) {
  const Shop shop;
  for (const char* text : {"MQRAPPPPPP", "M Q R A 6P", "pppAqmrppp", "K, 6 p + a + r + q + m"})
    EXPECT_EQ(shop.read(text), "MQRAPPPPPP");
  EXPECT_EQ(shop.fault("MQRAPPPPPP"), "");
  EXPECT_THAT(shop.fault("MMMP"), HasSubstr("1 over the budget"));
  EXPECT_THAT(shop.fault("MMQ"), HasSubstr("4 under the budget"));
  EXPECT_THAT(shop.fault(shop.read("39P")), HasSubstr("39 men"));
  EXPECT_THAT([&] { return shop.read("MZ"); }, refuses_with("column 2: 'Z' is not for sale"));
  EXPECT_THAT([&] { return shop.read("MP6"); }, refuses_with("a count stands before its letter"));
}

TEST(LargeShop, PlacesEveryArmyFromItsHomeRankOutwards) {
  const Shop shop;
  const Game rules(shop.rules());
  const std::vector<std::string> armies = shop.armies();
  for (std::size_t place = 0; place < armies.size(); ++place) {
    const std::string fen = shop.set_up(armies[place], armies[place * 7 % armies.size()], place % 2);
    const std::vector<std::string_view> ranks = split(std::string_view(fen).substr(0, fen.find(' ')), "/");
    std::string men;
    for (std::size_t rank = 0; rank < 4; ++rank) {
      const std::size_t before = men.size();
      std::ranges::copy_if(ranks[7 - rank], std::back_inserter(men), is_letter);
      ASSERT_TRUE(before == 8 * rank || men.size() == before) << fen;
    }
    ASSERT_EQ(shop.read(men), armies[place]) << fen;
    ASSERT_FALSE(rules.from(fen).in_check()) << fen;
  }
}

/// The plain twin of the game's own rules. The chess twin moves the men, with every double step left to this.
struct ArmyPosition {
  PlainPosition position;
  std::set<int> unmoved;
};

std::uint64_t plain_army_perft(const ArmyPosition& from, bool black_is_bought, int depth) {
  static const PlainRules bought = plain_rules({.promote = "QRBNACM", .double_step_rank = 0});
  static const PlainRules classic = plain_rules({.double_step_rank = 0});
  if (depth == 0) return 1;
  const bool white = from.position.white_to_move;
  const std::vector<PlainPosition> steps =
      plain_successors(white || black_is_bought ? bought : classic, from.position);
  std::set<PlainPosition> next(steps.begin(), steps.end());
  const int up = white ? 8 : -8;
  for (const int square : from.unmoved) {
    PlainPosition stepped{from.position.squares, !white, square + (2 * up)};
    if (stepped.squares[square] != (white ? 'P' : 'p') || stepped.squares[square + up] != '.' ||
        stepped.squares[square + (2 * up)] != '.')
      continue;
    std::swap(stepped.squares[square], stepped.squares[square + (2 * up)]);
    if (!plain_in_check(classic, stepped.squares, white)) next.insert(stepped);
  }
  std::uint64_t total = 0;
  for (const PlainPosition& position : next) {
    std::set<int> unmoved = from.unmoved;
    std::erase_if(unmoved,
                  [&](int square) { return position.squares[square] != from.position.squares[square]; });
    total += plain_army_perft({position, unmoved}, black_is_bought, depth - 1);
  }
  return total;
}

TEST(LargeArmies, PerftAgreesWithAPlainGenerator) {
  const Game rules({.variant = "maharajah-armies"});
  const auto expect_agrees = [&](const std::string& fen, const ArmyPosition& plain, bool black_is_bought,
                                 int depth) {
    EXPECT_EQ(rules.from(fen).fen(), fen);
    EXPECT_EQ(perft(rules.from(fen), {.depth = depth}).nodes,
              std::to_string(plain_army_perft(plain, black_is_bought, depth)))
        << fen;
  };
  expect_agrees("1aak3c/5n2/8/6n1/7M/6C1/8/2P1KP1P w - - 2 8 Vv c1f1h1",
                {{"..P.KP.P"
                  "........"
                  "......C."
                  ".......M"
                  "......n."
                  "........"
                  ".....n.."
                  ".aak...c",
                  true},
                 {2, 5, 7}},
                true, 3);
  // Double steps from four ranks, captures en passant on the second and the seventh, and both kinds of
  // promotion.
  expect_agrees("p3k2p/6P1/1P6/2p5/5P2/3pP3/1P4p1/2P1K3 w - - 0 1 Vv c1e3f4c5a8h8",
                {{"..P.K..."
                  ".P....p."
                  "...pP..."
                  ".....P.."
                  "..p....."
                  ".P......"
                  "......P."
                  "p...k..p",
                  true},
                 {2, 20, 29, 34, 56, 63}},
                true, 5);
  expect_agrees("4k3/p5P1/8/1P6/8/3p4/6p1/2P1K3 w - - 0 1 V c1",
                {{"..P.K..."
                  "......p."
                  "...p...."
                  "........"
                  ".P......"
                  "........"
                  "p.....P."
                  "....k...",
                  true},
                 {2, 48}},
                false, 5);
}

TEST(Armies, OnlyTheClassicOneCastles) {
  const Game rules({.variant = "maharajah-armies"});
  EXPECT_EQ(rules.from("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1 V -").fen(),
            "r3k2r/8/8/8/8/8/8/R3K2R w kq - 0 1 V -");
  EXPECT_EQ(perft(rules, {.depth = 4}).nodes, "197281");
  EXPECT_THAT([&] { return rules.from("4k3/8/8/8/8/8/8/4K3 w - - 0 1 V a1").fen(); },
              refuses_with("no pawn stands on a1"));
}

TEST(LargeArmies, TheFarStrongerOneWinsDuelsAndRaces) {
  const Shop shop({.prices = {{'Q', 3}, {'N', 13}}});
  EXPECT_GT(duel(shop, "13Q", "3N", {.games = 20, .nodes = 100}).score.low, 0.5);
  EXPECT_EQ(race_armies(shop, {"3N", "2N 13P", "13Q", "N 26P", "2N 2R B"}, {.seconds = 2, .nodes = 100})
                .finalists.front()
                .army,
            "QQQQQQQQQQQQQ");
}

TEST(ArmyCommand, ListsChecksAndDuels) {
  EXPECT_EQ(json_from({"army", "list", "--without", "p"}).at("count"), 313);
  EXPECT_EQ(json_from({"army", "list", "--with", "3M"}).at("armies"), nlohmann::json({"MMM"}));
  EXPECT_EQ(run_ashta({"army", "check", "M", "Q", "R", "A", "6P"}).code, 0);
  const Finished over = run_ashta({"army", "check", "MMM", "--price", "M=14"});
  EXPECT_EQ(over.code, 1);
  EXPECT_THAT(over.out, HasSubstr("3 over the budget of 39"));
  EXPECT_EQ(json_from({"army", "duel", "3m", "classic", "--games", "2", "--nodes", "20"}).at("games"), "2");
  expect_failure(run_ashta({"army", "duel", "MM", "classic"}), 2, "13 under the budget");
}

}  // namespace
}  // namespace ashta::test
