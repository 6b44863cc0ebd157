#include <fmt/core.h>

#include <fstream>

#include "benchmarks.hpp"
#include "kit/known_answers.hpp"
#include "kit/plain_words.hpp"
#include "support/text.hpp"
#include "words/state.hpp"

namespace ashta::bench {
namespace {

void counting_against_a_trie() {
  const WordList list;
  const test::TrieCounter trie(test::default_words());
  print_header({"Placements", "Trie, ms", "Count, ms", "Times as fast", "Placements alone, ms", "Draw, ms"});
  for (const test::KnownRow& row : test::known_answers("words.tsv")) {
    if (row.at("size") != "25") continue;
    const WordGame game(list, {}, {row.at("position"), row.at("hand")});
    const auto check = [&](std::uint64_t placements) {
      if (std::to_string(placements) != row.at("placements"))
        throw std::runtime_error("a wrong count of " + row.at("position"));
    };
    const test::PlainBoard board = test::plain_board(row.at("position"));
    const double walk = least_milliseconds(3, [&] { check(trie.placements(board, row.at("hand"))); });
    const double count = least_milliseconds(9, [&] { check(game.count().all.placements); });
    const double alone = least_milliseconds(9, [&] {
      check(words::Finder(lexicon_of(list))
                .survey(words::Access::state(game).grid, words::Access::state(game).mover.hand));
    });
    const double draw = least_milliseconds(9, [&] { WordGame(game).play_at_random(); });
    fmt::print("| {} | {:.1f} | {:.2f} | {:.0f} | {:.2f} | {:.2f} |\n", with_commas(row.at("placements")),
               walk, count, walk / count, alone, draw);
  }
}

/// Real words end to end, so that they are long and unsorted.
void write_large_list(const std::filesystem::path& file) {
  const std::set<std::string> set = test::default_words();
  const std::vector<std::string> words(set.begin(), set.end());
  Random random(1, 0);
  std::ofstream out(file);
  for (int line = 0; line < 3'200'000; ++line)
    out << words[random.below(words.size())].substr(0, 6) << words[random.below(words.size())] << '\n';
}

}  // namespace

void word_counts() {
  counting_against_a_trie();
  const test::ScratchFolder folder;
  write_large_list(folder.path() / "large.txt");
  fmt::print("\n");
  print_header({"List", "Words", "`words count`, s", "Peak MB"});
  for (const std::filesystem::path& file : {WordList().file(), folder.path() / "large.txt"}) {
    const test::Finished run = median_run([&] { return run_ashta({"words", "count", "--words", file}); });
    fmt::print("| {} | {} | {:.3f} | {:.0f} |\n", file.filename().string(),
               with_commas(WordList({file}).size()), run.seconds, run.peak_megabytes);
  }
}

}  // namespace ashta::bench
