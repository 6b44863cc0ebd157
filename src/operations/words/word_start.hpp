// The options that choose a position of a word game.
#pragma once

#include "ashta/words.hpp"
#include "operations/operation.hpp"

namespace ashta::operations {

inline constexpr Group words_group{
    .name = "words",
    .summary = "Count, list and make the plays of WordChess, and measure its size",
    .examples =
        "ashta words count\n"
        "ashta words moves --best 10\n"
        "ashta words play \"13G BEFALLS\"\n"
        "ashta words size 40"};

void add_word_files(Options& table, WordFiles& files);

struct WordStart {
  WordFiles files;
  WordRules rules;
  WordSetup setup;
  /// A request's, each such as "13G BEFALLS".
  std::vector<std::string> plays;

  /// All but the seed.
  void declare(Options& table);

  [[nodiscard]] WordList word_list(const Context& context) const;
  /// After the plays. It gives notice of words on the board that are not in the list.
  [[nodiscard]] WordGame game(const Context& context) const;
};

}  // namespace ashta::operations
