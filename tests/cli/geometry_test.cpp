#include <set>

#include "kit/program.hpp"
#include "operations/common/svg.hpp"

namespace ashta::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(GeometryCommands, PrintTheirJsonFields) {
  const auto orbits = json_from({"orbits"});
  for (const auto& [field, count] : std::map<std::string, int>{{"vectors", 224},
                                                               {"orbits", 35},
                                                               {"straight", 7},
                                                               {"diagonal", 7},
                                                               {"oblique", 21},
                                                               {"rideable", 9}})
    EXPECT_EQ(orbits.at(field), count);
  EXPECT_EQ(orbits.at("distinct_pieces"), "487690649599");

  const auto piece = json_from({"piece", "Crowned", "Bishop"});
  EXPECT_EQ(piece.at("betza"), "WB");
  EXPECT_EQ(piece.at("mobility").at("mean"), 12.25);
  EXPECT_EQ(piece.at("bare_king").at("longest_win"), 15);

  EXPECT_EQ(json_from({"lattice", "R,(4,1),", "N"}), json_from({"lattice", "R", "(4,1)", "N"}));
  const auto top = json_from({"lattice", "R", "B", "N"}).at("pieces").at(6);
  EXPECT_EQ(top.at("name"), "maharajah");
  EXPECT_EQ(top.at("colour_bound"), false);

  const auto census = json_from({"census", "--atoms", "W", "--no-save"});
  EXPECT_EQ(census.at("total"), 2);
  EXPECT_EQ(census.at("always"), 1);
  EXPECT_EQ(census.at("pieces").at(1).at("won"), 175168);
}

TEST(AtlasCommand, FiltersAndSorts) {
  std::vector<std::string> names;
  const auto found =
      json_from({"atlas", "--origin", "Maharajah", "--wins", "always", "--sort", "longest", "--reverse"});
  for (const auto& piece : found.at("pieces")) names.push_back(piece.at("name"));
  EXPECT_THAT(names, testing::ElementsAre("king", "archbishop", "rook", "chancellor", "queen", "maharajah"));
  EXPECT_THAT(run_ashta({"atlas", "rider", "--colour", "mixed"}).out, StartsWith("2 pieces of the atlas"));
}

TEST(GeometryCommands, LeadWithASentence) {
  EXPECT_THAT(run_ashta({"orbits"}).out,
              StartsWith("On 8x8, the 224 vectors fall into 35 orbits: 7 straight, 7 diagonal and 21"));
  EXPECT_THAT(run_ashta({"piece", "N"}).out,
              HasSubstr("Proved: no mate even exists, since every capture changes"));
  EXPECT_THAT(run_ashta({"lattice", "R", "B", "N"}).out,
              StartsWith("The unions of R, B and N make 7 pieces on 8x8.\n"));
  EXPECT_THAT(run_ashta({"census", "--atoms", "F", "--no-save"}).out,
              HasSubstr("The colour rule explains 2 of the 2"));
  EXPECT_THAT(run_ashta({"solve", "KXvK", "--piece", "X=gold", "--no-save"}).out,
              HasSubstr("X = WfF (gold)"));
}

TEST(CensusCommand, QuotesACommaInCsv) {
  EXPECT_THAT(run_ashta({"census", "--atoms", "(4,1)", "--csv", "--no-save"}).out,
              testing::MatchesRegex("betza,legal,won,longest_win,wins,proof,mates\n\"\\(4,1\\)\",[0-9]+,0,0,"
                                    "never,changes_colour,0\n.*"));
}

TEST(LargeRanks, ShareACensus) {
  const ScratchFolder folder;
  const std::vector<std::string> words{"census", "--atoms", "WFDNAC",   "--board",
                                       "5x5",    "--csv",   "--tables", folder.path()};
  const Finished shared = run(under_mpirun(4, ashta_command(words)));
  EXPECT_EQ(std::ranges::count(shared.out, '\n'), 729) << shared.err;
  EXPECT_EQ(answer_of(shared), answer_of(run_ashta(words)));
}

TEST(Svg, GoesToAFileOrToStdout) {
  const ScratchFolder folder;
  for (std::vector<std::string> words :
       {std::vector<std::string>{"piece", "N"}, {"orbits"}, {"lattice", "R", "N"}}) {
    words.emplace_back("--svg");
    const std::string picture = run_ashta(words).out;
    EXPECT_THAT(picture, testing::AllOf(StartsWith("<svg "), HasSubstr("class=\"middle"),
                                        testing::EndsWith("</svg>\n")));
    words.push_back(folder.path() / "picture.svg");
    EXPECT_THAT(run_ashta(words).out, HasSubstr("8x8"));
    EXPECT_EQ(contents(words.back()), picture);
  }
}

TEST(Svg, DrawsTheSignaturePiecesByTheirMoves) {
  const auto picture_with = [](const std::string& piece) {
    return answer_of(run_ashta({"probe", "k7/8/1K6/8/3X4/8/8/8 w", "--piece", piece, "--no-save", "--svg"}));
  };
  const std::set<std::string> drawn{picture_with("X=BN"), picture_with("X=RN"), picture_with("X=QN")};
  EXPECT_THAT(drawn, testing::AllOf(testing::SizeIs(3), testing::Each(HasSubstr("class=\"drawn marks\""))));
  EXPECT_THAT(picture_with("X=WN"), testing::AllOf(HasSubstr(">X</text>"), testing::Not(HasSubstr("<path"))));
}

TEST(Svg, KeepsTextAsText) {
  operations::Svg svg;
  svg.text({}, "<b>&");
  EXPECT_THAT(svg.document({}, "</title>\x01"),
              testing::AllOf(HasSubstr(">&#60;b&#62;&#38;<"), HasSubstr("<title>&#60;/title&#62;\\x01<")));
}

TEST(GeometryCommands, RefuseBadInput) {
  expect_failure(run_ashta({"piece", "nightryder"}), 2, "did you mean nightrider");
  expect_failure(run_ashta({"solve", "KXvK", "--piece", "X=chancelor"}), 2, "did you mean chancellor");
  expect_failure(run_ashta({"atlas", "zerba"}), 2, "did you mean zebra");
  expect_failure(run_ashta({"atlas", "--sort", "value"}), 2, "write name, origin");
  expect_failure(run_ashta({"piece", "N", "--from", "i1"}), 2, "from a1 to h8");
  expect_failure(run_ashta({"piece", "N", "--men", "d4"}), 2, "itself stands on d4");
  expect_failure(run_ashta({"orbits", "--json", "--svg"}), 2, "--svg needs a file");
  const Finished undrawn = run_ashta({"orbits", "--svg", "/no/such/folder.svg"});
  EXPECT_EQ(undrawn.code, 3);
  EXPECT_THAT(undrawn.out, HasSubstr("224"));
  EXPECT_THAT(undrawn.err, HasSubstr("cannot write /no/such/folder.svg"));
}

}  // namespace
}  // namespace ashta::test
