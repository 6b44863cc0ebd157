#include "kit/errors.hpp"
#include "kit/program.hpp"
#include "kit/word_lists.hpp"

namespace ashta::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* few_words = "act\nas\nat\ncat\ncats\nscat\nta\ntat\n";

std::map<std::string, std::uint64_t> drops_of(const WordList& list) {
  std::map<std::string, std::uint64_t> drops;
  for (const DroppedEntries& entries : list.dropped()) drops[entries.reason] = entries.count;
  return drops;
}

TEST(WordLists, ReadAsPlayersSaveThem) {
  const auto first_plays = [](const std::string& bytes) {
    return plays_of(WordGame(list_from(bytes), {.size = 5}));
  };
  const std::vector<std::string> clean = first_plays("at\ncat\ndog\nzoo\n");
  EXPECT_EQ(clean.size(), 2 * (2 + 3 + 3 + 3));
  for (const std::string& saved : std::vector<std::string>{
           "AT\nCAT\nDOG\nZOO", "At\nCat\nDog\nZoo", "\uFEFFat\r\ncat\r\n\r\ndog \r\n zoo\r\nat\r\n",
           std::string("\xFF\xFE"
                       "a\0t\0\n\0c\0a\0t\0\n\0d\0o\0g\0\n\0z\0o\0o\0",
                       30),
           "my words for the club\nat\ncat\ndog\nzoo", "Wordlist\nAT\nCAT\nDOG\nZOO",
           "Club Words (2019). With definitions.\n\nAT\tin a place\nCAT\ta pet [n]\nDOG\ta pet\nZOO\ta park",
           "CLUB WORDS 2019\nAT\tin a place\nCAT\ta pet\nZOO\ta park\nDOG\ta pet",
           "my words\nat in a place\ncat a pet\ndog a pet\nzoo a park",
           "at in a place\ncat a pet\ndog a pet\nzoo a park",
           "zoo - a park\ncat: a pet\ndog = a pet\nat;there",
           "\"word\",\"meaning\"\n\"zoo\",\"a park\"\n\"at\",\"in\"\n\"dog\",\"a pet\"\n\"cat\",\"a pet\"",
           "# mine\nAT#\nCAT+\nDOG\nZOO", "Alan\nNATO\nat\ncat\ndog\nzoo\nad hoc\ncaf\xE9\ncat's\na"})
    EXPECT_EQ(first_plays(saved), clean) << saved;
}

TEST(WordLists, SayWhatWasDroppedAndWhy) {
  const WordList list =
      list_from("my list\nat\nAlan\nNATO\nit's\ncat\nat\nat\nad hoc\ni\n" + std::string(65, 'a'));
  EXPECT_EQ(list.size(), 2);
  EXPECT_EQ(drops_of(list), (std::map<std::string, std::uint64_t>{{"a title", 1},
                                                                  {"several words", 1},
                                                                  {"capitalised, so taken for a name", 2},
                                                                  {"a character with no tile", 1},
                                                                  {"one letter", 1},
                                                                  {"over 64 letters", 1},
                                                                  {"a repeat", 2}}));
  EXPECT_EQ(list.dropped().back().line, 7);
  EXPECT_THAT([] { list_from("\n\n"); }, refuses_with("has no words: it is empty"));
  EXPECT_THAT([] { list_from("да\nнет"); },
              refuses_with("'да' on line 1 is left out (a character with no tile)"));
}

TEST(TileFiles, GiveOtherAlphabets) {
  const WordList spanish = list_from("año\ncacho\nan\u0303a\nca\xF1o",
                                     "letter,count,value\nA,3,1\nC,1,3\n[CH],1,5\nÑ,1,8\nO,1,1\n?,1,0");
  EXPECT_EQ(spanish.size(), 4);
  WordGame game(spanish, {.size = 5});
  EXPECT_EQ(game.hand(), "AAAC[CH]ÑO?");
  game.play("3A CA[CH]O");
  game.play("B3 AñO");
  EXPECT_EQ(game.position(), "5/5/CA[CH]O1/1ñ3/1O3");
  EXPECT_EQ(game.plays()[0].score, 10);
  EXPECT_EQ(WordGame(spanish, {}, {game.position()}).position(), game.position());

  const WordGame hebrew(list_from("אב\nבא", "א 1\nב 0\n? 1"), {.size = 2});
  EXPECT_THAT(plays_of(hebrew), ElementsAre("2A א[?ב]", "2A [?ב]א", "B1 א[?ב]", "B1 [?ב]א"));
  EXPECT_EQ(list_from("ıs\nis", "I/ı 1\nİ/i 1\nS 1").size(), 2);
  EXPECT_THAT([] { list_from("at", "A 1\n\na 2"); }, refuses_with("tiles.txt:3: 'A' is given twice"));
  EXPECT_THAT([] { list_from("at", "A many"); }, refuses_with("tiles.txt:1: the count is 'many'"));
  EXPECT_THAT([] { list_from("at", "A 1\n7 1"); }, refuses_with("'7' cannot be a tile"));
}

TEST(WordPositions, AreRefusedWithThePlace) {
  const WordList list = list_from(few_words);
  const auto with = [&](const WordSetup& setup, const WordRules& rules = {}) {
    return [&list, setup, rules] { return WordGame(list, rules, setup); };
  };
  EXPECT_THAT(with({"3/CATS/3"}), refuses_with("row 2: it has 4 squares, but the board is 3 wide"));
  EXPECT_THAT(with({"3/3/1É1"}), refuses_with("row 3, column 2: 'É' is not in the set of tiles"));
  EXPECT_THAT(with({"3/3/99999999999"}), refuses_with("row 3"));
  EXPECT_THAT(with({"3/3/3"}, {.size = 4}), refuses_with("it has 3 rows, but the size is 4"));
  EXPECT_THAT(with({"", "AB_"}), refuses_with("hand, tile 3: '_'"));
  EXPECT_THAT(with({"", "ABC"}, {.rack = 2}), refuses_with("the rack holds 2"));
  EXPECT_THAT(with({}, {.size = 27}), refuses_with("from 2 to 26"));
  const WordGame whole(list, {}, {"3/CTa/2S ta?/S 0/0 0 lex CSW21;"});
  EXPECT_EQ(whole.hand(), "AT?");
  EXPECT_EQ(whole.other_hand(), "S");
  EXPECT_THAT(whole.invalid_words(), ElementsAre("2A CTa"));
}

TEST(WordReferee, SaysExactlyWhyAPlayIsIllegal) {
  const WordList list = list_from(few_words);
  const auto reason = [&](const std::string& position, const std::string& hand, const std::string& play) {
    WordGame game(list, {.size = 7}, {position, hand});
    try {
      game.play(play);
    } catch (const IllegalPlay& error) {
      return std::string(error.what());
    }
    return game.plays().back().text();
  };
  EXPECT_THAT(reason("", "ACT", "1A CAT"), HasSubstr("must cover the centre, D4"));
  EXPECT_THAT(reason("", "ACT", "4D A"), HasSubstr("two letters or more"));
  for (const auto& [play, cause] :
       std::vector<std::pair<std::string, std::string>>{{"9A AT", "starts off the board"},
                                                        {"4F CAT", "runs off the board, which ends at G7"},
                                                        {"1A AT", "touches no tile"},
                                                        {"C3 AT", "C4 already holds C, not T"},
                                                        {"4C CAT", "puts down no tile"},
                                                        {"4F S", "the whole word is 4C CATS"},
                                                        {"E4 T.T", "leaves a gap at E5"},
                                                        {"E4 TT", "TT is not in the word list"},
                                                        {"5C AT", "also makes C4 CA, which is not"},
                                                        {"E1 SCAT", "lacks CS, and has only 1 blank"},
                                                        {"4C CATS", "so play 4C CATs"},
                                                        {"pass", "the hand has"}}) {
    EXPECT_THAT(reason("7/7/7/2CAT2/7/7/7", "AT?", play), HasSubstr(cause));
  }
  for (const std::string play : {"4C (CAT)s", "4C ...s", "4c cats"})
    EXPECT_EQ(reason("7/7/7/2CAT2/7/7/7", "AT?", play), "4C CATs");
  EXPECT_EQ(reason("", "??", "4D at"), "4D at");
  EXPECT_THAT([&] { reason("", "AT", "AT 4D"); }, refuses_with("write a square and a word"));
}

TEST(WordPlays, AreFilteredAndScored) {
  const WordList list = list_from(few_words);
  const WordSetup setup{"7/7/7/2CAt2/7/7/7", "ACST"};
  const WordGame game(list, {}, setup);
  EXPECT_THAT(plays_of(game, {.length = 4, .square = "F4"}), ElementsAre("4C CAtS", "F1 CATS", "F4 SCAT"));
  EXPECT_THAT(plays_of(game, {.square = "C4", .pattern = "?c*"}),
              ElementsAre("4B SCAt", "C3 ACT", "C3 SCAT"));
  // CATS down is 3 + 1 + 1 + 1, and CAtS across 3 + 1 + 0 + 1.
  EXPECT_EQ(game.best_plays(1, {.square = "F1"}).at(0).score, 11);
  EXPECT_EQ(
      WordGame(list, {.scoring = WordScoring::tiles}, setup).best_plays(1, {.square = "F1"}).at(0).score, 6);
  const std::vector<WordPlay> best = game.best_plays(1000);
  EXPECT_EQ(best.size(), plays_of(game).size());
  EXPECT_TRUE(std::ranges::is_sorted(best, std::greater(), &WordPlay::score));
  EXPECT_EQ(game.best_plays(3).back().text(), best[2].text());
  // The real T goes where it scores twice.
  EXPECT_THAT(plays_of(WordGame(list, {}, {"5/5/5/2A2/5", "AT?"}), {.square = "A5", .pattern = "tat"}),
              ElementsAre("5A tAT"));
}

TEST(WordGames, SpendOrKeepTilesAndEnd) {
  const WordList list = list_from(few_words);
  WordGame game(list, {.size = 5}, {"", "ACST", "Z"});
  game.play("3B CAT");
  EXPECT_EQ(game.other_hand(), "S");
  game.play("pass");
  game.play("3B CATS");
  EXPECT_TRUE(game.is_over());
  EXPECT_FALSE(game.play_at_random());
  WordGame keeping(list, {.size = 5, .keep_tiles = true}, {"", "ACST"});
  keeping.play("3B CAT");
  EXPECT_EQ(keeping.other_hand(), "ACST");
  WordGame racked(list, {.size = 5, .rack = 4}, {"", "ACST"});
  racked.play("3B CAT");
  EXPECT_THAT(racked.other_hand(), testing::AllOf(testing::SizeIs(4), HasSubstr("S")));
}

TEST(WordsCommand, CountsListsAndPlays) {
  EXPECT_THAT(run_ashta({"words", "count"}).out,
              testing::AllOf(testing::StartsWith("The hand has exactly 1,972,156 placements"),
                             HasSubstr("were dropped")));
  const auto listed = json_from({"words", "moves", "--size", "15", "--hand", "EEINOST"});
  EXPECT_EQ(listed.at("placements"), 616);
  EXPECT_EQ(listed.at("plays").size(), 616);
  EXPECT_EQ(run_ashta({"words", "moves", "--pattern", "befalls", "--square", "G13"}).out, "13G BEFALLS 12\n");
  EXPECT_EQ(json_from({"words", "play", "13G BEFALLS", "M7", "WALKERS"}).at("scores"),
            nlohmann::json({12, 14}));
  const Finished illegal = run_ashta({"words", "play", "13G BEFALLS", "1A CAT"});
  EXPECT_EQ(illegal.code, 1);
  EXPECT_EQ(illegal.out, "At ply 2, '1A CAT' is illegal: it touches no tile on the board.\n");
  EXPECT_THAT(run_ashta({"words", "count", "--position", "3/QXZ/3"}).err,
              HasSubstr("not in the word list: 2A QXZ"));
  expect_failure(run_ashta({"words", "count", "--position", "3/4/3"}), 2, "row 2");
  expect_failure(run_ashta({"words", "moves", "--square", "Z30"}), 2, "from A1 to Y25");
}

TEST(LongWordsCommand, ReplaysASeededGameAndJudgesTheGuesses) {
  const std::vector<std::string> command{"words", "play", "--size", "15", "--rack", "7", "--seed", "3"};
  std::vector<std::string> random = command;
  random.emplace_back("--random");
  const auto game = json_from(random);
  EXPECT_EQ(game.at("over"), true);
  std::vector<std::string> replay = command;
  for (const auto& play : game.at("plays")) replay.push_back(play.at("play"));
  EXPECT_EQ(json_from(replay), game);

  const auto report = json_from({"words", "size", "--compare", "--sample", "96"});
  EXPECT_EQ(report.at("plies").at(0).at("exact"), "1972156");
  EXPECT_EQ(report.at("chess").at("plies").at(1).at("exact"), "400");
  std::map<std::string, std::string> verdicts;
  for (const auto& guess : report.at("guesses")) verdicts[guess.at("claim")] = guess.at("verdict");
  EXPECT_EQ(verdicts.at("1 to 2 million first moves"), "holds");
  EXPECT_EQ(verdicts.at("1,000 to 10,000 plays a turn, at ply 40"), "too high");
  EXPECT_EQ(verdicts.at("10^120 to 10^166 games in 40 plies"), "too low");
}

}  // namespace
}  // namespace ashta::test
