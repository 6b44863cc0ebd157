// Shrunk tables, which keep one side to move.
#include <gmock/gmock.h>

#include <fstream>

#include "ashta/probe.hpp"
#include "ashta/solve.hpp"
#include "ashta/tables.hpp"
#include "endgame/probe/best_play.hpp"
#include "endgame/reference/legality.hpp"
#include "endgame/reference/position_text.hpp"
#include "endgame/store/work_folder.hpp"
#include "kit/shelf.hpp"
#include "support/random.hpp"

namespace ashta::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

void shrink_all(const fs::path& folder) {
  for (const TableInfo& table : list_tables(folder)) {
    const TableInfo shrunk = shrink_table(table.file);
    EXPECT_TRUE(shrunk.is_shrunk && !table.is_shrunk);
    EXPECT_EQ(verify_table(table.file).state, TableState::sound);
  }
}

void expect_same_values(const std::string& material, const RuleOptions& options) {
  SCOPED_TRACE(material + " " + options.variant);
  const ScratchFolder whole;
  const ScratchFolder shrunk;
  static_cast<void>(solve(material, options, {.tables = whole.path()}));
  fs::copy(whole.path(), shrunk.path());
  shrink_all(shrunk.path());
  const TableRules rules = rules_as_asked(resolve(options));
  const Material men = parse_material(rules, material);
  const Tablebase expected(rules, whole.path());
  const Tablebase found(rules, shrunk.path());
  Random random(20, 1);
  for (int checked = 0; checked < 300;) {
    ManSquares squares{};
    for (const ManId man : men.ids())
      squares[man] = static_cast<Square>(random.below(rules.board().squares()));
    const Position position = position_of(rules, men, squares, both_colours.at(checked % 2));
    if (!fault_of(rules, position).empty() || goal_reached(rules, position).fate != Fate::none) continue;
    ASSERT_EQ(value_of(found, position), value_of(expected, position)) << to_fen(rules, position);
    ASSERT_EQ(wdl_of(found, position), wdl_of(expected, position)) << to_fen(rules, position);
    ++checked;
  }
}

TEST(LargeShrunkTables, GiveTheSameValues) {
  expect_same_values("KPvKP", {.board = "3x6", .promote = "R"});
  expect_same_values("KRvKP", {.board = "4x5", .promote = "Q", .move_rule = "3"});
  expect_same_values("RvNP", {.board = "4x5", .variant = "antichess"});
  expect_same_values("KRvKN", {.board = "4x4", .variant = "3check"});
  expect_same_values("KRvKN", {.board = "4x4", .variant = "racingkings"});
}

// The values are from tests/data/probes.tsv.
TEST(ShrunkTables, CanBeMadeFromTheFirstFormat) {
  const ScratchFolder folder;
  fs::copy(fs::path(ASHTA_TEST_DATA) / "format-1", folder.path());
  shrink_all(folder.path());
  EXPECT_EQ(Prober(folder.path()).score("5R2/8/k7/8/8/8/8/6K1 w"), (Score{Category::win, 19}));
  EXPECT_EQ(Prober(folder.path()).score("k7/8/8/8/4R3/8/8/6K1 b"), (Score{Category::loss, -26}));
}

TEST(ShrunkTables, OfTheSecondFormatOpen) {
  const Prober prober(fs::path(ASHTA_TEST_DATA) / "format-2");
  EXPECT_TRUE(verify_table(table_file(fs::path(ASHTA_TEST_DATA) / "format-2", "KRvK")).is_shrunk);
  EXPECT_EQ(prober.score("5R2/8/k7/8/8/8/8/6K1 w"), (Score{Category::win, 19}));
  EXPECT_EQ(prober.score("k7/8/8/8/4R3/8/8/6K1 b"), (Score{Category::loss, -26}));
}

TEST(ShrunkTables, AreCheckedDeeplyOnTheSideThatTheyKeep) {
  const RuleOptions rules{.board = "4x4"};
  const ScratchFolder folder;
  const Ending ending = solve("KRvK", rules, {.tables = folder.path()});
  const TableInfo table =
      verify_table(shrink_table(table_file(folder.path(), "KRvK", rules)).file, {.deep = true});
  EXPECT_EQ(table.problem, "");
  EXPECT_THAT(table.positions_checked, testing::AnyOf(ending.white.all.legal, ending.black.all.legal));
}

TEST(ShrunkTables, AreMadeWholeOnlyWhenALargerTableNeedsThem) {
  const Shelf fresh;
  const Shelf shelf;
  const std::vector<std::string> rook{"solve", "KRvK", "--board", "6x6"};
  const std::string answer = answer_of(shelf(rook));
  const nlohmann::json before = shelf.json({"tables", "list", "KRvK", "--board", "6x6"})["tables"][0];
  const nlohmann::json after = shelf.json({"tables", "shrink", "KRvK", "--board", "6x6"})["tables"][0];
  EXPECT_EQ(std::pair(before["shrunk"], after["shrunk"]),
            std::pair(nlohmann::json(false), nlohmann::json(true)));
  EXPECT_LT(after["bytes"], before["bytes"]);
  EXPECT_EQ(answer_of(shelf(rook)), answer);
  EXPECT_THAT(shelf({"tables", "list"}).out, HasSubstr("KRvK, shrunk"));

  // Between them, these two read both sides to move.
  std::string notices;
  for (const char* material : {"KRvKN", "KRNvK"}) {
    EXPECT_EQ(shelf({"solve", material, "--board", "6x6", "--plan"}).err, "");
    const Finished finished = shelf({"solve", material, "--board", "6x6"});
    EXPECT_EQ(answer_of(finished), answer_of(fresh({"solve", material, "--board", "6x6"})));
    notices += finished.err;
  }
  EXPECT_EQ(notices, "ashta: solving 1 shrunk table again, since this job needs both sides to move: KRvK\n");
  EXPECT_TRUE(shelf.holds_the_same_as(fresh));
}

TEST(ShrunkTables, LeaveDamagedAndBusyOnesAsTheyAre) {
  const RuleOptions rules{.board = "5x5"};
  const Shelf shelf;
  answer_of(shelf({"solve", "KRvKN", "--board", "5x5"}));
  const fs::path damaged = table_file(shelf.folder.path(), "KRvKN", rules);
  std::string bytes = contents(damaged);
  bytes[bytes.size() - 20] ^= 1;
  std::ofstream(damaged, std::ios::binary) << bytes;
  WorkFolder busy(table_file(shelf.folder.path(), "KRvK", rules));
  ASSERT_EQ(busy.try_lock(), Lock::taken);
  const Finished finished = shelf({"tables", "shrink", "--all"});
  EXPECT_EQ(finished.code, 3);
  EXPECT_THAT(finished.out, testing::StartsWith("2 tables shrunk"));
  EXPECT_THAT(finished.out, testing::ContainsRegex("Not shrunk: .*KRvKN.* fails its checksum"));
  EXPECT_THAT(finished.out, testing::ContainsRegex("Not shrunk: another job is writing .*KRvK-"));
  EXPECT_EQ(contents(damaged), bytes);
}

TEST(ShrunkTables, AFullDiskLosesNothing) {
  const Shelf shelf;
  answer_of(shelf({"solve", "KRvK"}));
  const auto before = files_of(shelf.folder.path());
  Command limited = shelf.command({"tables", "shrink", "KRvK"});
  limited.words.insert(limited.words.begin(), {"prlimit", "--fsize=2000"});
  EXPECT_EQ(run(limited).code, 3);
  EXPECT_TRUE(files_of(shelf.folder.path()) == before);
}

}  // namespace
}  // namespace ashta::test
