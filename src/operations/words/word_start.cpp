#include "operations/words/word_start.hpp"

#include <fmt/core.h>

#include "support/option_error.hpp"
#include "support/text.hpp"

namespace ashta::operations {

void add_word_files(Options& table, WordFiles& files) {
  table.add("--words FILE", files.words, "One word a line (default: Debian's wamerican-large)");
  table.add("--tiles FILE", files.tiles,
            "Lines of LETTER COUNT VALUE, or a Quackle alphabet (default: English)");
  table.add("--fold-accents", files.fold_accents, "Read a letter that has no tile without its accent")
      .command_only();
  table.add("--keep-capitalised", files.keep_capitalised, "Take capitalised entries for words, not names")
      .command_only();
}

void WordStart::declare(Options& table) {
  const auto set_scoring = [this](const std::string& what) {
    if (what != "words" && what != "tiles")
      throw InputError(fmt::format("--scoring {}: write words or tiles", in_quotes(what)));
    rules.scoring = what == "words" ? WordScoring::words : WordScoring::tiles;
  };
  table.add("--position CGP", setup.position, "A CGP board, such as 5/5/1CAt1/5/5 (default: empty)")
      .allowing_latin1();
  table.add("--hand TILES", setup.hand, "The mover's tiles, with ? for a blank (default: a whole set)")
      .allowing_latin1();
  table.add("--other-hand TILES", setup.other_hand, "The same for the other player").allowing_latin1();
  table.add("plays", plays, "Plays to make first, such as '13K CAT'").split_at(",").allowing_latin1();
  table.add("--size", rules.size, "Squares a side, up to 26 (default: the position's, else 25)")
      .at_least(2)
      .request_range(2, 26);
  table.add("--rack", rules.rack, "Hold so many tiles, and draw more from one's own set")
      .at_least(1)
      .request_range(0, 255);
  table.add("--keep-tiles", rules.keep_tiles, "A player gets back the like of each tile played");
  table
      .add("--scoring words|tiles", set_scoring,
           "Score every word formed (default), or only the tiles put down")
      .command_only();
  add_word_files(table, files);
}

WordList WordStart::word_list(const Context& context) const {
  return context.shared_words ? context.shared_words() : WordList(files);
}

WordGame WordStart::game(const Context& context) const {
  WordGame game(word_list(context), rules, setup);
  if (const auto& notify = context.job.on_notice) {
    if (const std::vector<std::string> invalid = game.invalid_words(); !invalid.empty())
      notify("warning: on the board but not in the word list: " + listed(invalid));
  }
  for (const std::string& play : plays) {
    context.check_stop();
    in_option("plays", [&] { game.play(play); });
  }
  return game;
}

}  // namespace ashta::operations
