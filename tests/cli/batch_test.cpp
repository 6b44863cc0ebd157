// `probe --batch`, `tables export` and `--csv`, as a script uses them.
#include <set>

#include "ashta/game.hpp"
#include "endgame/index/material.hpp"
#include "kit/game_solver.hpp"
#include "kit/placements.hpp"
#include "kit/shelf.hpp"
#include "support/file.hpp"

namespace ashta::test {
namespace {

using testing::HasSubstr;

std::vector<std::string> lines_printed(const Finished& finished) {
  const std::vector<std::string_view> lines = words_of(finished.out, "\n");
  return {lines.begin(), lines.end()};
}

Finished batch_of(const Shelf& shelf, const std::string& bytes, std::vector<std::string> flags = {}) {
  const ScratchFolder folder;
  write_text_file(folder.path() / "list", bytes);
  flags.insert(flags.begin(), {"probe", "--batch", folder.path() / "list"});
  return shelf(flags);
}

const std::string mate_in_one = "k7/8/1K6/8/8/8/8/7R w - -";
const std::string mated_in_one = "k7/8/1K6/8/8/8/8/7R b - -";

TEST(Batch, AndExportAgreeWithThePlainTwin) {
  const RuleOptions options{.board = "3x4", .pieces = {"X=WF"}};
  const TableRules rules(resolve(options));
  const std::vector<std::string> fens = all_placements(rules, parse_material(rules, "KXXvK"));
  const std::vector<SolvedPosition> solved = solve_by_playing(Game(options, fens.front()), fens);
  std::vector<std::string> expected{"fen,category,dtm"};
  for (std::size_t nth = 0; nth < fens.size(); ++nth) {
    const int result = solved[nth].result;
    expected.push_back(fens[nth] + "," + std::array{"loss", "draw", "win"}.at(result + 1) + "," +
                       std::to_string(result * solved[nth].plies));
  }
  const Shelf shelf;
  const std::vector<std::string> answers =
      lines_printed(batch_of(shelf, joined(fens, "\n"), {"--board", "3x4", "--piece", "X=WF", "--csv"}));
  ASSERT_EQ(answers.size(), expected.size());
  for (std::size_t nth = 1; nth < answers.size(); ++nth) ASSERT_EQ(answers[nth], expected[nth] + ",");

  const auto exported = [&](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"tables", "export", "KXXvK", "--board", "3x4", "--piece", "X=WF"});
    const std::vector<std::string> lines = lines_printed(shelf(flags));
    return std::multiset(lines.begin(), lines.end());
  };
  const std::multiset all(expected.begin(), expected.end());
  EXPECT_TRUE(exported({}) == all);
  EXPECT_TRUE(exported({"--sample", "1000000"}) == all);
  const std::multiset sample = exported({"--sample", "50"});
  EXPECT_EQ(sample.size(), 51);
  EXPECT_TRUE(std::ranges::includes(all, sample));
  EXPECT_EQ(exported({"--sample", "50", "--threads", "1"}), sample);
  EXPECT_NE(exported({"--sample", "50", "--seed", "2"}), sample);
}

TEST(Batch, ReadsListsAsPeopleSaveThem) {
  const Shelf shelf;
  const std::string expected = R"({"fen":")" + mate_in_one + R"(","category":"win","dtm":1})" + "\n" +
                               R"({"fen":")" + mated_in_one + R"(","category":"loss","dtm":-2})" + "\n";
  const std::string plain = mate_in_one + "\r\n" + mated_in_one;
  std::string wide = "\xFF\xFE";
  for (const char symbol : plain) wide += {symbol, '\0'};
  const std::vector<std::string> lists{
      plain,
      wide,
      "\uFEFF# two\n\n" + plain + "\n\n",
      mate_in_one + "\r" + mated_in_one + "\r",
      mate_in_one + " bm Rh8#; id \"a, b\";\n" + mated_in_one + ",label\n",
      "name,position\n5\" board," + mate_in_one + "\n# a note\n#2," + mated_in_one,
      "name,FEN\n\"a, b\"," + mate_in_one + "\nc,\"" + mated_in_one + "\"\n",
      "sep=;\nid;fen\n1;" + mate_in_one + "\n;\n;" + mated_in_one};
  for (const std::string& list : lists) EXPECT_EQ(answer_of(batch_of(shelf, list)), expected) << list;
}

TEST(Batch, GoesOnAfterABadLine) {
  const Shelf shelf;
  const std::string list =
      "\n=1+1\n" + std::string(3'000'000, 'k') + "\n" + Game().fen() + "\n" + mate_in_one + "\n";
  const Finished finished = batch_of(shelf, list);
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.err, HasSubstr("3 lines had no answer"));
  EXPECT_THAT(
      lines_printed(finished),
      testing::ElementsAre(HasSubstr(R"("error":"line 2: )"), HasSubstr("line 3: it is over the limit"),
                           HasSubstr(R"("line_number":4)"), HasSubstr(R"("dtm":1})")));
  EXPECT_THAT(lines_printed(batch_of(shelf, list, {"--csv"})).at(1), testing::StartsWith("'=1+1,unknown,,"));
  EXPECT_THAT(batch_of(shelf, "k7/8/1K6/8/8/8/8/6Q1 w", {"--no-solve"}).out,
              HasSubstr("the table KQvK is not stored"));
  EXPECT_THAT(batch_of(shelf, mated_in_one + " 99 80", {"--move-rule", "50"}).out,
              HasSubstr(R"("category":"blessed-loss","dtm":-2)"));
  EXPECT_THAT(batch_of(shelf, mated_in_one + " id \"a\"; hmvc 99;", {"--move-rule", "50"}).out,
              HasSubstr("blessed-loss"));
  expect_failure(shelf({"probe", "--batch", "no-such-list"}), 2, "cannot read no-such-list");
}

TEST(Batch, AnswersALineBeforeTheNextComes) {
  const Shelf shelf;
  Command command = shelf.command({});
  command.words = {
      "/bin/bash", "-c",
      R"(coproc "$0" probe --batch -; echo "$1" >&"${COPROC[1]}"; read -r -t 60 answer <&"${COPROC[0]}"; echo "$answer")",
      ASHTA_PROGRAM, mate_in_one};
  EXPECT_THAT(answer_of(run(command)), HasSubstr(R"("dtm":1})"));
}

TEST(Csv, IsGivenWhereverTheAnswerIsATable) {
  const Shelf shelf;
  EXPECT_THAT(answer_of(shelf({"probe", mate_in_one, "--csv"})),
              HasSubstr(",win,1,\nh1h8,Rh8#,k6R/8/1K6/8/8/8/8/8 b - - 0 1,loss,0,\n"));
  EXPECT_THAT(answer_of(shelf({"tables", "list", "--csv"})), HasSubstr(",KRvK,8x8,,mate,,false,"));
  EXPECT_THAT(answer_of(shelf({"atlas", "archbishop", "--csv"})),
              testing::ContainsRegex("\narchbishop,BN,.*,always,[0-9]+,[0-9]+,17\n"));
  EXPECT_THAT(answer_of(shelf({"tables", "export", "KRvK", "--board", "3x3", "--epd"})),
              HasSubstr("\nk2/3/K1R w - - c0 \"win\"; c1 \"dtm 1\"; dm 1;\n"));
}

}  // namespace
}  // namespace ashta::test
