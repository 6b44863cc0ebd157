// Mirrored material, of which the solver copies half. The plain twins cover small boards; these tables are
// large enough to key their kings.
#include <gtest/gtest.h>

#include "ashta/solve.hpp"
#include "ashta/tables.hpp"
#include "endgame/solver/mirror.hpp"
#include "kit/process.hpp"

namespace ashta::test {
namespace {

bool is_copied(const std::string& material, const RuleOptions& options) {
  const TableRules rules = rules_as_asked(resolve(options));
  const Geometry geometry(rules, Layout(rules, canonical(rules, parse_material(rules, material)).men));
  return Mirror::of(geometry, Team(geometry, Peers())).has_value();
}

TEST(Mirror, IsOnlyForSidesThatAreAlike) {
  EXPECT_TRUE(is_copied("KPvKP", {}));
  EXPECT_TRUE(is_copied("KRBvKBR", {}));
  EXPECT_TRUE(is_copied("KRPvKXP", {.pieces = {"X=R"}}));
  EXPECT_FALSE(is_copied("KRBvKRN", {}));
  EXPECT_FALSE(is_copied("KRBvKRB", {.variant = "racingkings"})) << "both kings race to the same rank";
}

// The deep check knows nothing of images. The counts must be the same for both sides to move.
TEST(LargeMirror, IsBorneOutByTheDeepCheck) {
  const std::vector<std::pair<std::string, RuleOptions>> cases{
      {"KRXvKRX", {.board = "4x4", .pieces = {"X=fRbB"}}},
      {"KXXvKXX", {.board = "5x4", .pieces = {"X=WN"}}},
      {"KRPvKRP", {.board = "3x5", .promote = "Q"}},
      {"KRPvKRP", {.board = "4x4", .promote = "R", .move_rule = "4"}},
      {"KPvKP", {.board = "11x6", .promote = "R"}},
      {"KRNvKRN", {.board = "4x4", .variant = "3check"}},
      {"RPvRP", {.board = "4x5", .variant = "antichess"}}};
  for (const auto& [material, rules] : cases) {
    SCOPED_TRACE(material + " " + rules.board);
    EXPECT_TRUE(is_copied(material, rules));
    const ScratchFolder folder;
    const Ending ending = solve(material, rules, {.tables = folder.path()});
    const auto counts = [](const SideToMove& side) {
      return std::array{side.all.legal,   side.all.won,   side.all.lost,
                        side.quiet.legal, side.quiet.won, side.quiet.lost};
    };
    EXPECT_EQ(counts(ending.white), counts(ending.black));
    EXPECT_GT(ending.black.quiet.won, 0);
    EXPECT_EQ(
        verify_table(table_file(folder.path(), material, rules), {.deep = true, .sample = 20'000}).problem,
        "");
  }
}

}  // namespace
}  // namespace ashta::test
