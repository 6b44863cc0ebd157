// `report`, as a designer runs it.
#include <csignal>
#include <thread>

#include "kit/shelf.hpp"
#include "support/file.hpp"

namespace ashta::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

nlohmann::json row_with(const nlohmann::json& list, const std::string& key, const std::string& value) {
  for (const nlohmann::json& row : list) {
    if (row.at(key) == value) return row;
  }
  ADD_FAILURE() << "no " << key << " is " << value;
  return {};
}

std::vector<std::string> texts_in(const nlohmann::json& report, const char* key) { return report.at(key); }

/// With little self-play, and for a variant that is given as text.
struct Reporter {
  [[nodiscard]] std::vector<std::string> words(const std::string& variant,
                                               const std::vector<std::string>& more) const {
    write_text_file(folder.path() / "mine.ini", variant);
    std::vector<std::string> all{"report", "--variants-file", folder.path() / "mine.ini", "--nodes", "100"};
    all.insert(all.end(), more.begin(), more.end());
    return all;
  }
  [[nodiscard]] nlohmann::json json(const std::string& variant,
                                    const std::vector<std::string>& more = {"--games", "10"}) const {
    return shelf.json(words(variant, more));
  }

  Shelf shelf;
  ScratchFolder folder;
};

TEST(LargeReport, KnowsTheEndingsOfChessAndWarnsOfQueenOdds) {
  const Reporter reporter;
  const nlohmann::json chess = reporter.shelf.json({"report", "--games", "60", "--nodes", "300"});
  std::string alone;
  for (const nlohmann::json& piece : chess.at("pieces"))
    alone += piece.at("mates_alone") == true ? piece.at("letter").get<std::string>() : "";
  EXPECT_EQ(alone, "QR");
  const auto pair = [&](const char* letters) { return row_with(chess.at("pairs"), "letters", letters); };
  EXPECT_EQ(pair("BN").at("verdict"), "generally wins");
  EXPECT_EQ(pair("BN").at("longest_win"), 33);
  EXPECT_EQ(row_with(pair("BB").at("by_colour"), "verdict", "generally wins").at("longest_win"), 19);
  EXPECT_EQ(row_with(pair("BB").at("by_colour"), "case", "the bishops on one colour").at("won"), 0);
  EXPECT_EQ(pair("NN").at("verdict"), "generally draws");
  EXPECT_EQ(pair("NN").at("insufficient"), false);
  EXPECT_EQ(row_with(chess.at("singles"), "letters", "N").at("insufficient"), true);
  EXPECT_EQ(row_with(chess.at("duels"), "material", "KQvKR").at("longest_win"), 35);
  EXPECT_THAT(texts_in(chess, "warnings"), testing::IsEmpty());
  EXPECT_THAT(texts_in(chess, "rules"),
              testing::IsSupersetOf({"The pawn promotes to queen, rook, bishop or knight on rank 8.",
                                     "The pawn may step twice from rank 2, and captures en passant.",
                                     "The king may castle with the rook, and then stands on file g or c.",
                                     "Stalemate is a draw."}));

  const nlohmann::json odds =
      reporter.json("[odds:chess]\nstartFen = rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n",
                    {"--games", "60"});
  EXPECT_THAT(texts_in(odds, "warnings"),
              Contains(HasSubstr("lopsided, with the balance in White's favour")));
}

TEST(LongReport, IsTheSameForASeedOnAnyNumberOfThreads) {
  const Reporter reporter;
  const auto report = [&](const char* threads) {
    return reporter.json("[mine:gardner]\nstartFen = rnbrk/ppppp/5/PPPPP/RNBQK w - - 0 1\n",
                         {"--games", "200", "--seed", "5", "--threads", threads});
  };
  const nlohmann::json first = report("2");
  EXPECT_EQ(report("1"), first);

  const auto pawns = [&](const char* letter) {
    return row_with(first.at("pieces"), "letter", letter).at("pawns").get<double>();
  };
  EXPECT_NEAR(first.at("armies").at("white_lead").at("value"), pawns("Q") - pawns("R"), 1e-3);
  EXPECT_NEAR(first.at("armies").at("black").at("value"), 5 + (2 * pawns("R")) + pawns("N") + pawns("B"),
              1e-3);
}

TEST(LargeReport, WarnsOfWhatIsWrongWithAStart) {
  const Reporter reporter;
  const auto warnings = [&](const std::string& keys) {
    return texts_in(reporter.json("[mine:gardner]\n" + keys, {"--games", "30"}), "warnings");
  };
  EXPECT_THAT(
      warnings("startFen = 4k/3pp/5/5/R3K w - - 0 1\n"),
      Contains(HasSubstr(
          "White can force a win from the start, within 1 move. This is proved, and one line is 1. Ra5#.")));
  EXPECT_THAT(warnings("startFen = r3k/5/2p2/P2pp/3bK w - - 0 1\n"),
              Not(Contains(HasSubstr("White can force"))));
  EXPECT_THAT(warnings("alfil = e\nstartFen = 1e2k/p4/5/P4/1E2K w - - 0 1\n"),
              testing::AllOf(
                  Contains("The E cannot reach most of the board: from b1, only 3 of 25 squares."),
                  Contains("Undefended at the start: the E on b1; the pawn on a2, and likewise for Black."),
                  Contains(HasSubstr("many draws"))));
  EXPECT_THAT(
      warnings("nMoveRule = 3\n"),
      Contains(testing::AllOf(HasSubstr("The 3-move rule turns wins into draws"), HasSubstr("KRvK"))));
}

TEST(Report, KeepsNamesAsTextInOneFile) {
  const Reporter reporter;
  const std::filesystem::path file = reporter.folder.path() / "report.html";
  const std::string variant = "[<script>&:minishogi]\npieceNames = r:<img/src=x>\n";
  const std::string text =
      answer_of(reporter.shelf(reporter.words(variant, {"--seconds", "0.3", "--html", file})));
  EXPECT_THAT(text, HasSubstr("Mating power\nNot solved: "));
  const std::string html = contents(file);
  EXPECT_THAT(html, HasSubstr("<h1>&#60;script&#62;&#38;</h1>"));
  EXPECT_THAT(html, HasSubstr("<title>The moves of &#60;img/src=x&#62; (R)</title>"));
  EXPECT_THAT(html, HasSubstr("A captured piece goes to the captor's hand"));
  for (const char* outside : {"<script", "<img", "http", "url(", "href"})
    EXPECT_THAT(html, Not(HasSubstr(outside)));
}

TEST(Report, ListsWhatDidNotFitWithItsCommand) {
  const Shelf shelf;
  EXPECT_THAT(texts_in(shelf.json({"report", "--variant", "capablanca", "--piece", "A=mBcN", "--seconds",
                                   "0.000001"}),
                       "left_out"),
              testing::ElementsAre(
                  testing::MatchesRegex("ashta solve K.vK --variant capablanca --piece A=mBcN"),
                  testing::StartsWith("ashta value"), testing::StartsWith("ashta report --seconds 600"),
                  testing::StartsWith("ashta size")));
}

TEST(Report, IsSharedWithoutTheUsersFolder) {
  const Reporter reporter;
  const std::filesystem::path file = reporter.folder.path() / "report.html";
  EXPECT_THAT(
      answer_of(reporter.shelf(reporter.words("[mine:chess]\n", {"--seconds", "0.000001", "--html", file}))),
      HasSubstr("--variants-file " + (reporter.folder.path() / "mine.ini").string()));
  EXPECT_THAT(contents(file), testing::AllOf(HasSubstr("--variants-file mine.ini"),
                                             Not(HasSubstr(reporter.folder.path().string()))));
}

TEST(Report, RefusesAFileThatItShouldNotWrite) {
  const Reporter reporter;
  const auto write_to = [&](const std::filesystem::path& file) {
    return reporter.shelf(reporter.words("[mine:chess]\n", {"--html", reporter.folder.path() / file}));
  };
  expect_failure(write_to("mine.ini"), 2, "would overwrite the variants file");
  expect_failure(write_to("no/such.html"), 3, "no/such.html");
}

TEST(LargeReport, GivesWhatItHasOnCtrlC) {
  const Shelf shelf;
  Command command = shelf.command({"report", "--json"});
  command.meanwhile = [&](int process) {
    while (files_in(shelf.folder.path()).size() < 3) std::this_thread::yield();
    kill(process, SIGINT);
  };
  const Finished finished = run(command);
  EXPECT_EQ(finished.code, 130);
  const nlohmann::json report = nlohmann::json::parse(finished.out);
  EXPECT_EQ(report.at("stopped"), true);
  EXPECT_EQ(report.at("size").at("plies"), 40);
  EXPECT_THAT(texts_in(report, "left_out"), Contains(testing::StartsWith("ashta value")));
}

}  // namespace
}  // namespace ashta::test
