// `problem`, `find` and `--goal helpmate`, as a user runs them.
#include <csignal>
#include <thread>

#include "kit/shelf.hpp"

namespace ashta::test {
namespace {

using testing::HasSubstr;

const std::string morphy = "kbK5/pp6/1P6/8/8/8/8/R7 w";

TEST(ProblemCommand, GivesKeysVariationsAndTries) {
  const Shelf shelf;
  const std::string text = answer_of(shelf({"problem", "#2", morphy}));
  EXPECT_THAT(text, testing::StartsWith("#2, with White to move, has 1 key, 1. Ra6.\n"));
  EXPECT_THAT(text, HasSubstr("1... bxa6  2. b7#\n"));
  EXPECT_THAT(text, HasSubstr("Be5, Bd6, Bc7  2. Rxa7#\n"));
  EXPECT_THAT(answer_of(shelf({"problem", "#3", "8/8/1p5B/4p3/1p2k1P1/1P3n2/P4PB1/K2R4 w"})),
              HasSubstr("1. Bxf3+?  but 1... Kxf3!\n"));
  const nlohmann::json json = shelf.json({"problem", "#3", "k7/8/2K5/8/8/8/8/7R w"});
  EXPECT_EQ(json.at("shorter"), 2);
  EXPECT_EQ(json.at("solutions"), json.at("keys").size());
  EXPECT_EQ(json.at("play").at(0).at("moves"), 2);
  EXPECT_THAT(json.at("text").get<std::string>(), HasSubstr("[shorter: 2 moves]"));
  EXPECT_THAT(answer_of(shelf({"problem", "#2", "k7/8/2K5/8/8/8/8/6RR w"})),
              HasSubstr("1. Kb6!\n     threats (against 1 move):\n        2. Rg8#\n        2. Rh8#\n"));
  EXPECT_THAT(answer_of(shelf({"problem", "#2", "k7/8/1K6/8/8/7R/7R/6R1 w"})),
              HasSubstr("1. Ra3+!\n     1... Kb8\n        2. Rg8#  [dual]\n        2. Rh8#  [dual]\n"));
  EXPECT_EQ(shelf.json({"problem", "#2", morphy + " - - 99 80"}).at("solutions"), 1);
  EXPECT_THAT(answer_of(shelf({"problem", "#2", morphy + " - - 99 80", "--move-rule", "50"})),
              HasSubstr("under the 50-move rule, has no solution"));
  EXPECT_THAT(answer_of(shelf({"problem", "#1", morphy})), HasSubstr("has no solution"));
}

TEST(ProblemCommand, ReadsListsOfMenAndComposersLetters) {
  const Shelf shelf;
  const auto fen_of = [&](std::vector<std::string> words) {
    words.insert(words.begin(), "problem");
    return shelf.json(words).at("fen").get<std::string>();
  };
  EXPECT_EQ(fen_of({"#1", "White:", "Kc8,", "ra1,", "b6;", "BLACK", "KA8", "bb8", "Pa7b7"}),
            morphy + " - - 0 1");
  EXPECT_EQ(fen_of({"h#1", "white Ke1 Ra1h2 black Ke8 Rh8"}), "4k2r/8/8/8/8/8/7R/R3K3 b Qk - 0 1");
  EXPECT_EQ(fen_of({"h#1", "white Ke1 black Ke8 w"}), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
  EXPECT_EQ(fen_of({"h#1", "4k3/8/8/8/8/8/8/4K3"}), "4k3/8/8/8/8/8/8/4K3 b - - 0 1");

  const std::vector<std::string> words{"problem", "h#2", "white Kb6 Sf5 g7 black Kg6 Bc8 Rd4 Na7",
                                       "--composer"};
  EXPECT_EQ(shelf.json(words).at("letters"), "composer");
  EXPECT_THAT(answer_of(shelf(words)), HasSubstr("composers': S knight, N nightrider, G grasshopper"));
  EXPECT_THAT(shelf.json({"solve", "KPvKG", "--composer", "--board", "3x4"}).at("promote"), "QRBSG");
  EXPECT_THAT(
      shelf.json({"solve", "KPvK", "--composer", "--board", "3x4", "--promote", "QRBN"}).at("promote"),
      "QRBN");
}

TEST(ProblemCommand, RefusesBadInputWithTheCause) {
  const Shelf shelf;
  for (const auto& [position, cause] :
       {std::pair("white Kc2 Sa3 black Ka1", "give --composer for composers' letters"),
        {"k7/2K5/8/8/1S6/8/8/8", "give --composer"},
        {"white Kc2 Rc2 black Ka1", "two men stand on c2"},
        {"white Kc2 Ra9 black Ka1", "'Ra9' is no man on a square of the 8x8 board"},
        {"white Kb6 Qc7 black Ka8 b", "already over, by stalemate"},
        {" ", "empty"}})
    expect_failure(shelf({"problem", "#2", position}), 2, cause);
  expect_failure(shelf({"problem", "r#2", morphy}), 2, "'r#2' is not supported; those that are: #n");
  expect_failure(shelf({"problem", "#2", morphy, "--composer", "--variant", "atomic"}), 2, "its own letters");
}

TEST(LargeProblemCommand, StopsOnCtrlCAndClaimsNoMore) {
  const Shelf shelf;
  Command command = shelf.command({"problem", "#30", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"});
  command.meanwhile = [](int process) {
    std::this_thread::sleep_for(std::chrono::seconds(1));
    kill(process, SIGINT);
  };
  const Finished finished = run(command);
  EXPECT_EQ(finished.code, 130);
  EXPECT_THAT(finished.out,
              testing::ContainsRegex("is not decided. The search was stopped, and is complete up to #[1-9]"));
  EXPECT_THAT(finished.out, testing::Not(HasSubstr("no solution")));
}

TEST(FindCommand, PrintsDiagramsCsvAndEpd) {
  const Shelf shelf;
  const auto find = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"find", "KRvK", "--board", "4x4"});
    return shelf(words);
  };
  // docs/solver.md works this ending out: 12 positions take 7 moves, and 120 take one.
  EXPECT_THAT(answer_of(find({"--longest"})),
              testing::StartsWith("KRvK on 4x4 has 12 positions with a forced mate in 7."));
  const auto with = [&](std::vector<std::string> words, const std::vector<std::string>& more) {
    words.insert(words.end(), more.begin(), more.end());
    return answer_of(find(words));
  };
  const std::vector<std::string> mate{"--mate", "1", "--at", "Kb2", "--at", "ka4 Rd1"};
  EXPECT_EQ(with(mate, {"--csv"}), "fen,stipulation,plies,line\nk3/4/1K2/3R w - - 0 1,#1,1,Rd4#\n");
  EXPECT_EQ(with(mate, {"--epd"}), "k3/4/1K2/3R w - - c0 \"#1, White to move\"; dm 1; pv Rd4#;\n");
  const std::vector<std::string> sample{"--mate", "2", "--limit", "5"};
  EXPECT_THAT(with(sample, {}), HasSubstr("Here is a sample of 5"));
  EXPECT_EQ(with(sample, {"--threads", "1"}), with(sample, {"--no-save"}));
  EXPECT_NE(with(sample, {"--seed", "2"}), with(sample, {}));
  answer_of(shelf({"tables", "shrink", "--all"}));
  EXPECT_THAT(with({"--mate", "1"}, {}), HasSubstr("has 120 positions"));
  expect_failure(find({"--mate", "2.5"}), 2, "only a helpmate may have a half");
  expect_failure(find({"--zugzwang", "--longest"}), 2, "a zugzwang has no length");
  expect_failure(find({"--at", "Qa1"}), 2, "KRvK has no White Q");
  expect_failure(find({"--limit", "1000000"}), 2, "at most 100,000");
  expect_failure(shelf({"find", "RvN", "--variant", "antichess", "--unique"}), 2, "has forced captures");
}

TEST(HelpmateTables, AreStoredBesideTheOthers) {
  const Shelf shelf;
  const std::vector<std::string> probe{
      "probe", "white Kb2 Rd1 black Kb4", "--board", "4x4", "--goal", "helpmate", "--no-solve"};
  answer_of(shelf({"solve", "KRvK", "--board", "4x4"}));
  EXPECT_EQ(shelf(probe).code, 1);
  EXPECT_EQ(shelf.json({"solve", "KvKR", "--board", "4x4", "--goal", "helpmate"}).at("black").at("helpmates"),
            0);
  answer_of(shelf({"solve", "KRvK", "--board", "4x4", "--goal", "helpmate"}));
  const nlohmann::json whole = shelf.json(probe);
  EXPECT_EQ(whole.at("lines"), nlohmann::json::parse(R"([["Ka4", "Rd4#"]])"));
  EXPECT_EQ(whole.at("plies"), 2);
  EXPECT_EQ(whole.at("solutions"), 1);
  EXPECT_EQ(shelf.json({"tables", "list", "--goal", "helpmate"}).at("tables").size(), 3);
  EXPECT_THAT(
      answer_of(shelf({"tables", "verify", "KRvK", "--board", "4x4", "--goal", "helpmate", "--deep"})),
      HasSubstr("helpmates, 3,496 positions checked"));
  answer_of(shelf({"tables", "shrink", "--all"}));
  EXPECT_EQ(shelf.json(probe), whole);
  expect_failure(shelf({"solve", "KRvK", "--goal", "selfmate"}), 2, "write mate or helpmate");
  expect_failure(shelf({"solve", "KRvK", "--goal", "helpmate", "--move-rule", "50"}), 2,
                 "no move-count rule");
  expect_failure(shelf({"solve", "KRvK", "--goal", "helpmate", "--variant", "atomic"}), 2, "has explosions");
}

TEST(LargeRanks, MakeTheSameHelpmatesAsOneInLittleMemory) {
  std::vector<std::string> words{"solve", "KRNvKB", "--board", "6x5", "--goal", "helpmate", "--threads", "1"};
  const Shelf shared;
  const Finished finished = run(under_mpirun(2, shared.command(words)));
  EXPECT_THAT(finished.err, testing::Not(HasSubstr("sent 0 B")));
  const Shelf cramped;
  words.emplace_back("--plan");
  const auto least = cramped.json(words).at("least_memory").get<std::uint64_t>();
  words.back() = "--memory=" + std::to_string((least / 1024) + 1) + "K";
  EXPECT_EQ(answer_of(cramped(words)), answer_of(finished));
  EXPECT_TRUE(shared.holds_the_same_as(cramped));
}

}  // namespace
}  // namespace ashta::test
