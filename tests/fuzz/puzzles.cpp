// Word lists, tile sets, word positions and soldier files.
#include "ashta/soldiers.hpp"
#include "ashta/words.hpp"
#include "fuzz/parsers.hpp"

namespace ashta::fuzz {
namespace {

void count_and_play(WordGame game) {
  const PlayCount counted = game.count().all;
  if (counted.placements < 2000)
    require(game.for_each_play({}, {}).placements == counted.placements, "counting and listing agree");
  static_cast<void>(game.invalid_words());
  static_cast<void>(game.is_over());
  try {
    game.play_at_random();
    require(WordGame(game.list(), {}, {game.position()}).position() == game.position(),
            "a position reads back");
  } catch (const InputError& error) {
    require(false, std::string("our own text is accepted: ") + error.what());
  }
}

/// A form feed parts the list from a set of tiles.
Parser word_list() {
  using namespace std::string_literals;
  return {{"cat\ncats\nat\nParis\nit's\n", "\uFEFFCAT a pet\r\nAT\r\n# note\r\n",
           "word,count\n\"cat\",3\nact,4\n",
           "\xFF\xFE"
           "a\0t\0\n\0"s,
           "été\nñu\nte\n\fÉ 3 1\nT 2 1\nÑ 1 8\nU 2 1\nE 1 1\n? 1 0\n",
           "ab\nba\n\fletter,count,value\nA,2,1\nB,1,3\n"},
          [](const std::string& input) {
            const std::vector<std::string> parts = lines_of(input, 2, "\f");
            const WordList list(
                {saved_as("words.txt", parts[0]), parts[1].empty() ? "" : saved_as("tiles.txt", parts[1])});
            count_and_play(WordGame(list, {.size = 4}));
          }};
}

/// The lines are the position, the hand, a pattern, a square, and then plays.
Parser word_position() {
  return {
      {"5/5/1CAt1/5/5\nSEAT?\n*S\nE3\n3B CATS\npass", "7/7/7/7/7/7/7 ACT/SO? 0/0 0\n\nC?T\n\n4C CAT\nE4 (T)O",
       "3/AT1/3\nq u i z\n\n2A\nA2 .S"},
      [list = WordList({few_words()})](const std::string& input) {
        const std::vector<std::string> lines = lines_of(input, 4);
        WordGame game(list, {.rack = input.size() % 2 == 0 ? 0 : 7},
                      {lines[0], lines[1].empty() ? std::nullopt : std::optional(lines[1])});
        attempt([&] { static_cast<void>(game.best_plays(3, {.square = lines[3], .pattern = lines[2]})); });
        for (std::size_t line = 4; line < lines.size(); ++line) attempt([&] { game.play(lines[line]); });
        count_and_play(game);
      }};
}

Parser soldier_files() {
  return {
      {R"({"jumps":"orthogonal","dimension":2,"row":1,"army":[[0,0],[0,-1]],"moves":[[[0,-1],[0,1]]]})",
       R"({"jumps":"skew","dimension":2,"row":1,"target":[1,1],"army":[[0,0],[-1,-1]],"moves":[[[-1,-1],[1,1]]]})",
       R"({"jumps":"hexagonal","dimension":2,"row":2,"army":[[0,0]],"moves":[]})", "[[0,0,0],[0,0,-1]]",
       "...\n---\nooo\no..\n", "o o o\n. o .\n", "x,,x\n●,1,0\n"},
      [](const std::string& text) {
        attempt([&] { static_cast<void>(read_army(text, "army")); });
        const March march = read_march(text, "march");
        const bool is_legal = first_fault(march).empty();
        const std::vector<ExactWeight> weights = march_weights(march);
        require(!is_legal || weights.back().value > 0.999, "a man on the target weighs 1");
      }};
}

}  // namespace

Parsers puzzle_parsers() {
  return {{"word_list", word_list}, {"word_position", word_position}, {"soldiers", soldier_files}};
}

}  // namespace ashta::fuzz
