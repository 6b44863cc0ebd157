// The split of an ending by the regions of its bound men, against the plain twin and geometry worked by hand.
#include <gmock/gmock.h>

#include "ashta/game.hpp"
#include "ashta/solve.hpp"
#include "endgame/index/material.hpp"
#include "kit/game_solver.hpp"
#include "kit/placements.hpp"
#include "kit/shelf.hpp"
#include "notation/fen.hpp"

namespace ashta::test {
namespace {

/// Won, lost, quiet, quiet won, quiet lost, and the longest win.
using CaseCounts = std::array<std::uint64_t, 6>;
/// From the files and ranks of the bound men, in the order of the FEN.
using CaseOf = std::function<int(const std::vector<Offset>&)>;

std::vector<Offset> places_in(const std::string& fen, std::string_view letters) {
  std::vector<Offset> places;
  Offset at;
  for (const char symbol : fen.substr(0, fen.find(' '))) {
    if (contains(letters, to_upper(symbol))) places.push_back(at);
    at = symbol == '/' ? Offset{0, at.y + 1} : Offset{at.x + (is_digit(symbol) ? symbol - '0' : 1), at.y};
  }
  return places;
}

void expect_cases(const RuleOptions& options, const std::string& material, std::string_view bound,
                  const CaseOf& case_of) {
  SCOPED_TRACE(material + " on " + options.board);
  const TableRules rules(resolve(options));
  const std::vector<std::string> fens = all_placements(rules, parse_material(rules, material));
  const std::vector<SolvedPosition> solved = solve_by_playing(Game(options, fens.front()), fens);
  std::map<bool, std::map<int, CaseCounts>> plain;
  for (const SolvedPosition& each : std::span(solved).first(fens.size())) {
    auto& [won, lost, quiet, quiet_won, quiet_lost, longest] =
        plain[each.fen.find(" w") != std::string::npos][case_of(places_in(each.fen, bound))];
    const int is_quiet = each.is_calm && !each.in_check ? 1 : 0;
    quiet += is_quiet;
    if (each.result == 0) continue;
    ++(each.result > 0 ? won : lost);
    (each.result > 0 ? quiet_won : quiet_lost) += is_quiet;
    if (each.result > 0) longest = std::max<std::uint64_t>(longest, (each.plies + 1) / 2);
  }
  const Ending ending = solve(material, options);
  for (const bool is_white : {true, false}) {
    std::vector<CaseCounts> expected;
    for (const auto& entry : plain[is_white]) expected.push_back(entry.second);
    std::vector<CaseCounts> found;
    for (const ColourCase& each : (is_white ? ending.white : ending.black).by_colour)
      found.push_back({each.won, each.lost, each.quiet.legal, each.quiet.won, each.quiet.lost,
                       static_cast<std::uint64_t>(each.longest_win)});
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(expected));
  }
}

int parity_of(Offset at) { return (at.x + at.y) % 2; }
int differ_in_colour(const std::vector<Offset>& men) { return parity_of(men[0]) ^ parity_of(men[1]); }

TEST(LargeRegionCases, AgreeWithThePlainTwin) {
  expect_cases({.board = "4x4"}, "KBBvK", "B", differ_in_colour);
  expect_cases({.board = "4x4"}, "KBvKB", "B", differ_in_colour);
  // No mirror of a board with odd sides swaps its colours.
  expect_cases({.board = "3x5"}, "KBBvK", "B",
               [](const auto& men) { return parity_of(men[0]) + parity_of(men[1]); });
  // Two dabbaba-riders differ in the parity of neither coordinate, of one, or of both.
  expect_cases({.board = "4x4", .pieces = {"X=DD"}, .stalemate = Stalemate::loss}, "KXXvK", "X",
               [](const auto& men) { return ((men[0].x + men[1].x) % 2) + ((men[0].y + men[1].y) % 2); });
}

TEST(LongRegionCases, AgreeWithThePlainTwin) {
  expect_cases({.board = "3x5", .promote = "QN"}, "KBPvK", "B",
               [](const auto& men) { return parity_of(men[0]); });
  expect_cases({.board = "3x5"}, "KBPvKP", "B", [](const auto& men) { return parity_of(men[0]); });
  expect_cases({.board = "4x4"}, "KvKBB", "B", differ_in_colour);
  expect_cases({.board = "4x5", .pieces = {"X=FAD"}}, "KXvKB", "XB", differ_in_colour);
}

TEST(RegionCases, SplitTheVerdictOfTwoBishops) {
  const Shelf shelf;
  for (const char* time : {"as solved", "as stored"}) {
    SCOPED_TRACE(time);
    const nlohmann::json white = shelf.json({"solve", "KBBvK", "--board", "6x6"}).at("white");
    EXPECT_EQ(white.at("verdict"), "depends on the position");
    std::map<std::string, std::string> verdicts;
    for (const nlohmann::json& each : white.at("by_colour")) verdicts[each.at("case")] = each.at("verdict");
    EXPECT_THAT(verdicts,
                testing::ElementsAre(testing::Pair("the bishops on one colour", "generally draws"),
                                     testing::Pair("the bishops on opposite colours", "generally wins")));
  }
  EXPECT_FALSE(shelf.json({"solve", "KRvK", "--board", "4x4"}).at("white").contains("by_colour"));
}

}  // namespace
}  // namespace ashta::test
