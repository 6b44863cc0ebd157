// The C interface, through its shared library.
#include "ashta/probe.h"

#include <gmock/gmock.h>

#include <thread>

#include "ashta/solve.hpp"
#include "kit/process.hpp"
#include "support/decoding.hpp"

namespace ashta::test {
namespace {

class CProber : public testing::Test {
 protected:
  CProber() { static_cast<void>(solve("KXvK", rules, {.tables = folder.path()})); }

  [[nodiscard]] std::shared_ptr<ashta_prober> open(std::vector<const char*> options = {}) const {
    options.insert(options.end(), {"board=4x4", "piece=X=R", nullptr});
    ashta_prober* prober = nullptr;
    EXPECT_EQ(ashta_open(folder.path().c_str(), options.data(), &prober), ASHTA_OK) << ashta_error();
    return {prober, ashta_close};
  }

  ScratchFolder folder;
  RuleOptions rules{.board = "4x4", .pieces = {"X=R"}};
  std::array<int, 3> squares{5, 3, 12};
  ashta_position by_fen{.fen = "k3/4/1K2/3X b"};
  ashta_position by_squares{.men = "KXk", .squares = squares.data()};
  std::array<char, ASHTA_MOVE_SIZE> move{};
  int answer = 99;
};

// Black can only play Kb4, and Xd4 then mates.
TEST_F(CProber, AnswersByFenAndBySquares) {
  const auto prober = open({"cache=1M"});
  for (const ashta_position& position : {by_fen, by_squares}) {
    EXPECT_EQ(ashta_wdl(prober.get(), &position, &answer), ASHTA_OK);
    EXPECT_EQ(answer, ASHTA_LOSS);
    EXPECT_EQ(ashta_dtm(prober.get(), &position, &answer), ASHTA_OK);
    EXPECT_EQ(answer, -2);
    EXPECT_EQ(ashta_best_move(prober.get(), &position, move.data(), move.size()), ASHTA_OK);
    EXPECT_STREQ(move.data(), "a4b4");
    EXPECT_EQ(ashta_dtz(prober.get(), &position, &answer, nullptr), ASHTA_NO_TABLE);
  }
  const ashta_position mated{.fen = "k2X/4/1K2/4 b"};
  EXPECT_EQ(ashta_best_move(prober.get(), &mated, move.data(), move.size()), ASHTA_OK);
  EXPECT_STREQ(move.data(), "");
}

TEST_F(CProber, HeedsTheClockUnderARule) {
  rules.move_rule = "3";
  static_cast<void>(solve("KXvK", rules, {.tables = folder.path()}));
  const auto prober = open({"move_rule=3"});
  by_fen.fen = "k3/4/1K2/3X b - - 5 9";
  by_squares.clock = 5;
  for (const ashta_position& position : {by_fen, by_squares}) {
    int wdl = 0;
    EXPECT_EQ(ashta_dtz(prober.get(), &position, &answer, &wdl), ASHTA_OK);
    EXPECT_EQ(std::pair(answer, wdl), std::pair(-2, int{ASHTA_BLESSED_LOSS}));
    EXPECT_EQ(ashta_wdl(prober.get(), &position, &wdl), ASHTA_OK);
    EXPECT_EQ(wdl, ASHTA_LOSS);
  }
}

TEST_F(CProber, RefusesBadInputAndLeavesTheAnswer) {
  const auto prober = open();
  const std::array off_board{5, 3, -1};
  for (const ashta_position& position :
       std::vector<ashta_position>{{},
                                   {.fen = "\xFF"},
                                   {.men = "KXk"},
                                   {nullptr, "KXk", off_board.data()},
                                   {nullptr, "K\xFFk", squares.data()},
                                   {nullptr, "", squares.data()},
                                   {nullptr, "KXk", squares.data(), 0, 1 << 30}}) {
    EXPECT_EQ(ashta_dtm(prober.get(), &position, &answer), ASHTA_BAD_INPUT);
    EXPECT_EQ(decoded(ashta_error()), ashta_error());
    EXPECT_EQ(ashta_best_move(prober.get(), &position, move.data(), move.size()), ASHTA_BAD_INPUT);
  }
  EXPECT_EQ(ashta_wdl(nullptr, &by_fen, &answer), ASHTA_BAD_INPUT);
  EXPECT_EQ(ashta_wdl(prober.get(), nullptr, &answer), ASHTA_BAD_INPUT);
  EXPECT_EQ(ashta_wdl(prober.get(), &by_fen, nullptr), ASHTA_BAD_INPUT);
  EXPECT_EQ(ashta_best_move(prober.get(), &by_fen, move.data(), 4), ASHTA_BAD_INPUT);
  EXPECT_EQ(answer, 99);
  ashta_prober* made = nullptr;
  for (const char* option : {"colour=red", "variant", "variant=none", "cache=x"})
    EXPECT_EQ(ashta_open(folder.path().c_str(), std::array<const char*, 2>{option}.data(), &made),
              ASHTA_BAD_INPUT)
        << option;
  EXPECT_EQ(ashta_open("no-such-folder", nullptr, &made), ASHTA_BAD_INPUT);
  EXPECT_THAT(ashta_error(), testing::HasSubstr("no-such-folder"));
  ashta_close(made);
}

TEST_F(CProber, IsSharedByThreadsThatEachHaveTheirOwnError) {
  const auto prober = open({"cache=1K"});
  std::vector<std::jthread> threads;
  for (const std::string fen : {"first", "second", "third"}) {
    threads.emplace_back([&, fen] {
      const ashta_position bad{.fen = fen.c_str()};
      for (int round = 0, plies = 0; round < 100; ++round) {
        ASSERT_EQ(ashta_dtm(prober.get(), &by_squares, &plies), ASHTA_OK);
        ASSERT_EQ(ashta_dtm(prober.get(), &bad, &plies), ASHTA_BAD_INPUT);
        ASSERT_THAT(ashta_error(), testing::HasSubstr(fen));
        ASSERT_EQ(plies, -2);
      }
    });
  }
}

}  // namespace
}  // namespace ashta::test
