#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "endgame/reference/position_text.hpp"
#include "operations/common/diagram.hpp"
#include "operations/common/game_words.hpp"
#include "operations/common/layout.hpp"
#include "operations/endings/clock_words.hpp"
#include "operations/endings/colour_words.hpp"
#include "operations/endings/ending_text.hpp"
#include "operations/endings/verdict.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

/// Empty, or whole lines.
std::string janggi_rules_text(const Variant& variant) {
  const ByColour<bool> passes = variant.pass.always;
  std::vector<std::string> sentences;
  if (passes.white || passes.black)
    sentences.push_back(fmt::format(
        "{} may pass when not in check, which is written as the king's move to his own square.",
        passes.white && passes.black ? "A side" : colour_name(passes.white ? Colour::white : Colour::black)));
  if (variant.pass.bikjang)
    sentences.emplace_back(
        "When the kings face each other (bikjang), the side to move must part them or draw.");
  if (!variant.palace_lines.empty()) sentences.emplace_back("Some men also move along the palace diagonals.");
  return sentences.empty() ? "" : paragraph(joined(sentences, " "));
}

std::string rules_text(const Ending& ending, const TableRules& rules) {
  std::string letters;
  for (const PieceMeaning& piece : ending.pieces) letters += piece.letter;
  const std::string_view stalemate = stalemate_result(rules);
  return fmt::format("{} on {}, solved exactly. Stalemate is {}.{}{}\n{}{}", ending.material,
                     rules.board().name(),
                     stalemate == "count" ? "decided by the numbers of men" : fmt::format("a {}", stalemate),
                     rules.variant().must_capture ? " Captures are forced." : "",
                     rules.variant().blasts ? " Captures explode." : "", janggi_rules_text(rules.variant()),
                     piece_legend(rules, letters));
}

std::string shares_row(std::string_view label, const Outcomes& outcomes) {
  return fmt::format("{:<14}{:>19}{:>9}{:>9}{:>9}\n", label, with_commas(outcomes.legal),
                     percentage(outcomes.won, outcomes.legal), percentage(outcomes.drawn, outcomes.legal),
                     percentage(outcomes.lost, outcomes.legal));
}

std::string shares_table(const Ending& ending, const TableRules& rules) {
  return fmt::format("{:>33}{:>9}{:>9}{:>9}\n", "positions", "won", "drawn", "lost") +
         shares_row("White to move", ending.white.all) + shares_row("  quiet", ending.white.quiet) +
         shares_row("Black to move", ending.black.all) + shares_row("  quiet", ending.black.quiet) +
         fmt::format("In a quiet position the side to move is not in check{} and has no capture{}.\n",
                     rules.variant().pass.bikjang ? " or bikjang," : "",
                     rules.goal().is_mate() ? "" : ", and no goal is reached");
}

std::string histogram(const std::vector<std::uint64_t>& wins_by_moves) {
  constexpr std::size_t most_rows = 20;
  constexpr double longest_bar = 40;
  const std::size_t longest = wins_by_moves.size() - 1;
  const std::size_t moves_a_row = (longest + most_rows - 1) / most_rows;
  std::vector<std::uint64_t> rows((longest + moves_a_row - 1) / moves_a_row);
  for (std::size_t moves = 1; moves <= longest; ++moves)
    rows[(moves - 1) / moves_a_row] += wins_by_moves[moves];

  const std::uint64_t tallest = std::ranges::max(rows);
  std::string text;
  if (wins_by_moves.front() > 0)
    text = fmt::format("{:>9}  {:>{}}  (the game is already over)\n", 0, with_commas(wins_by_moves.front()),
                       with_commas(tallest).size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::size_t first = (row * moves_a_row) + 1;
    const std::size_t last = std::min(first + moves_a_row - 1, longest);
    const auto bar = static_cast<std::size_t>(
        std::lround(longest_bar * static_cast<double>(rows[row]) / static_cast<double>(tallest)));
    text += fmt::format(
        "{:>9}  {:>{}}{}{}\n", first == last ? std::to_string(first) : fmt::format("{}-{}", first, last),
        with_commas(rows[row]), with_commas(tallest).size(), bar > 0 ? "  " : "", std::string(bar, '#'));
  }
  return text;
}

std::string wins_text(const SideToMove& side, Colour colour, const TableRules& rules) {
  if (side.longest_win == 0) return {};
  return fmt::format(
      "\n{0} to move wins in so many moves:\n{1}\n{0}'s longest win takes {2}{6}:\n\n{3}\n  {4}\n\n{5}",
      colour_name(colour), histogram(side.wins_by_moves),
      counted(static_cast<std::uint64_t>(side.longest_win), "move"),
      diagram(rules.board(), parse_fen(rules, side.longest_win_fen), rules.variant().holes),
      side.longest_win_fen, numbered_line(side.longest_win_line, colour),
      side.move_rule_may_draw ? fmt::format(", {} the {}{}", side.move_rule ? "without" : "unless",
                                            move_rule_name(rules), side.move_rule ? "" : " draws first")
                              : "");
}

std::string hardest_text(const RuleOutcomes& side, Colour colour, const TableRules& rules) {
  if (side.hardest_fen.empty()) return {};
  const std::string title =
      side.cursed > 0
          ? fmt::format("One of {}'s cursed wins", colour_name(colour))
          : fmt::format("{}'s slowest win takes {} to a zeroing move or the end", colour_name(colour),
                        counted(static_cast<std::uint64_t>(full_moves(side.longest_dtz)), "move"));
  return fmt::format("\n{}:\n\n{}\n  {}\n", title,
                     diagram(rules.board(), parse_fen(rules, side.hardest_fen), rules.variant().holes),
                     side.hardest_fen);
}

std::string move_rule_text(const Ending& ending, const TableRules& rules) {
  if (!ending.white.move_rule || !ending.black.move_rule) return {};
  const ByColour<RuleOutcomes> sides{*ending.white.move_rule, *ending.black.move_rule};
  const std::string_view about_mates = ending.has_dtm
                                           ? "\nThe distances to mate below ignore the rule.\n"
                                           : "\nFor the distances to mate, solve it without --move-rule.\n";
  std::vector<Row> rows{{"", "won", "cursed", "drawn", "blessed", "lost"}};
  for (const Colour colour : both_colours) {
    const RuleOutcomes& side = sides[colour];
    rows.push_back({fmt::format("{} to move", colour_name(colour)), with_commas(side.won),
                    with_commas(side.cursed), with_commas(side.drawn), with_commas(side.blessed),
                    with_commas(side.lost)});
  }
  return fmt::format(
      "\nUnder the {}, with the clock at zero:\n{}A cursed win and a blessed loss are drawn by that rule "
      "alone.\n{}{}{}",
      move_rule_name(rules), table_text("<>>>>>", rows), hardest_text(sides.white, Colour::white, rules),
      hardest_text(sides.black, Colour::black, rules),
      sides.white.hardest_fen.empty() && sides.black.hardest_fen.empty() ? "" : about_mates);
}

}  // namespace

std::string ending_text(const Ending& ending, const TableRules& rules) {
  if (!ending.white.already_over.empty() && !ending.black.already_over.empty())
    return fmt::format("{}\n{}\n", ending_sentence(ending, rules), goal_sentence(rules));
  return fmt::format("{}\n\n{}\n{}{}{}{}", ending_sentence(ending, rules), rules_text(ending, rules),
                     shares_table(ending, rules) + cases_table(ending, rules), move_rule_text(ending, rules),
                     wins_text(ending.white, Colour::white, rules),
                     wins_text(ending.black, Colour::black, rules));
}

}  // namespace ashta::operations
