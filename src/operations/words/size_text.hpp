// The size of a word game's tree, beside chess and the published guesses for WordChess.
#pragma once

#include "ashta/words.hpp"

namespace ashta::operations {

/// "WordChess", or such as "the 15x15 word game with a rack of 7".
[[nodiscard]] std::string word_game_name(const WordRules& rules);
[[nodiscard]] std::string word_size_text(const WordGame& game, const WordTreeSize& size);
[[nodiscard]] std::string word_size_svg(const WordGame& game, const WordTreeSize& size);

inline constexpr int compared_plies = 40;
inline constexpr WordRules seven_tile_rules{.size = 15, .rack = 7};

struct GameComparison {
  TreeSize chess;
  WordTreeSize seven_tiles;
  WordTreeSize wordchess;
};

/// A published figure beside ours, both as logarithms.
struct Guess {
  std::string claim;
  std::string measured;
  double low = 0;
  double high = 0;
  double measured_low = 0;
  double measured_high = 0;

  [[nodiscard]] std::string verdict() const {
    if (measured_low > high) return "too low";
    return measured_high < low ? "too high" : "holds";
  }
};

[[nodiscard]] std::vector<Guess> published_guesses(const GameComparison& games);
[[nodiscard]] std::string comparison_text(const GameComparison& games);
[[nodiscard]] std::string comparison_svg(const GameComparison& games);

}  // namespace ashta::operations
