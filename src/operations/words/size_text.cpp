#include "operations/words/size_text.hpp"

#include <fmt/core.h>

#include <cmath>

#include "operations/common/layout.hpp"
#include "operations/counting/size_parts.hpp"
#include "operations/counting/size_text.hpp"
#include "operations/words/word_text.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

constexpr std::array compared_moves{1, 2, 3, 4, 5, 20};

std::string choices_text(double choices) {
  return choices == 0 ? "-" : with_commas(static_cast<std::uint64_t>(std::llround(choices)));
}

std::string power_text(const PlySize& ply) {
  if (!ply.exact.empty()) return games_text(ply);
  if (!std::isfinite(ply.log10)) return "0";
  return fmt::format("10^{:.2f} +-{:.2f}", ply.log10, ply.log10_high - ply.log10);
}

/// A round power of ten holds if it is the nearest one.
Guess power_guess(const std::string& claim, double low, double high, const PlySize& ply) {
  return {claim, power_text(ply), low - 0.5, high + 0.5, ply.log10_low, ply.log10_high};
}

}  // namespace

std::string word_size_text(const WordGame& game, const WordTreeSize& size) {
  std::vector<Row> rows{{"Ply", "Games", "95%, in powers of ten", "Branching", "In a random game"}};
  for (const PlySize& ply : size.tree.plies) {
    if (!is_tabled(ply.ply, size.tree.plies.back().ply)) continue;
    const std::string margin =
        std::isfinite(ply.log10) ? fmt::format("+-{:.3f}", ply.log10_high - ply.log10) : "-";
    rows.push_back({std::to_string(ply.ply), games_text(ply), ply.exact.empty() ? margin : "exact",
                    choices_text(ply.branching), choices_text(size.random_game_choices[ply.ply - 1])});
  }
  return fmt::format(
      "{}\n{}\n{}{}\n{}", paragraph(size_sentence(size.tree.plies.back(), word_game_name(game.rules()))),
      table_text(">>>>>", rows),
      paragraph("Branching divides a count by the one before. A random game has fewer choices late on, "
                "because most games of a length are those that saved their tiles."),
      size_method(size.tree), word_list_text(game.list()));
}

std::string word_size_svg(const WordGame& game, const WordTreeSize& size) {
  return size_svg(size.tree, word_game_name(game.rules()));
}

std::string comparison_text(const GameComparison& games) {
  std::vector<Row> sizes{{"Moves each", "Chess", "Seven tiles, 15x15", "WordChess"}};
  for (const int moves : compared_moves) {
    const auto at = [&](const TreeSize& size) { return power_text(size.plies[(2 * moves) - 1]); };
    sizes.push_back(
        {std::to_string(moves), at(games.chess), at(games.seven_tiles.tree), at(games.wordchess.tree)});
  }
  std::vector<Row> guesses{{"Published guess", "Measured", "Verdict"}};
  for (const Guess& guess : published_guesses(games))
    guesses.push_back({guess.claim, guess.measured, guess.verdict()});
  return fmt::format(
      "{}\n{}\n{}\n{}",
      paragraph(fmt::format("After 20 moves each, WordChess has about 10^{:.1f} games, a seven-tile game "
                            "10^{:.1f} and chess 10^{:.1f}.",
                            games.wordchess.tree.plies.back().log10,
                            games.seven_tiles.tree.plies.back().log10, games.chess.plies.back().log10)),
      table_text(">>>>", sizes), table_text("<><", guesses),
      paragraph("Intervals are 95%, in powers of ten. A guessed power of ten holds if it is the nearest one. "
                "Plays a turn "
                "are the mean in games played at random."));
}

std::string comparison_svg(const GameComparison& games) {
  return size_chart({{&games.wordchess.tree, "WordChess"},
                     {&games.seven_tiles.tree, "Seven tiles on 15x15"},
                     {&games.chess, "Chess"}},
                    "Chess and the word games, by ply");
}

std::string word_game_name(const WordRules& rules) {
  if (rules.size == 25 && rules.rack == 0 && !rules.keep_tiles) return "WordChess";
  return fmt::format("the {0}x{0} word game{1}{2}", rules.size,
                     rules.rack > 0 ? fmt::format(" with a rack of {}", rules.rack) : "",
                     rules.keep_tiles ? " where tiles are not spent" : "");
}

std::vector<Guess> published_guesses(const GameComparison& games) {
  const std::vector<PlySize>& plies = games.wordchess.tree.plies;
  std::vector<Guess> guesses{{"1 to 2 million first moves", power_text(plies[0]), 6, std::log10(2e6),
                              plies[0].log10_low, plies[0].log10_high}};
  for (int moves = 1; moves <= 5; ++moves) {
    const int power = 6 * (moves + 1);
    guesses.push_back(power_guess(fmt::format("10^{} games after {} each", power, counted(moves, "move")),
                                  power, power, plies[(2 * moves) - 1]));
  }
  for (const int ply : {10, 20, 30, 40}) {
    const double choices = games.wordchess.random_game_choices[ply - 1];
    guesses.push_back({fmt::format("1,000 to 10,000 plays a turn, at ply {}", ply), choices_text(choices), 3,
                       4, std::log10(choices), std::log10(choices)});
  }
  guesses.push_back(power_guess("10^120 to 10^166 games in 40 plies", 120, 166, plies.back()));
  guesses.push_back(power_guess("10^99 games at 300 plays a turn", 99, 99, plies.back()));
  guesses.push_back(power_guess("10^60 games of chess in 40 plies", 60, 60, games.chess.plies.back()));
  return guesses;
}

}  // namespace ashta::operations
