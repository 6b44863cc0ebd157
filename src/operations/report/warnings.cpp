// What a designer would want to mend, or at least to know. docs/report.md gives the threshold of each.
#include <fmt/core.h>

#include "operations/common/diagram.hpp"
#include "operations/common/game_words.hpp"
#include "operations/common/rule_warnings.hpp"
#include "operations/report/chapters.hpp"
#include "support/text.hpp"

namespace ashta::operations::report {
namespace {

using Warnings = std::vector<std::string>;

void warn_of_quick_win(const Survey& survey, Warnings& warnings) {
  const std::optional<survey::QuickWin>& win = survey.quick_win.win;
  if (!win || !survey.start.result) return;
  const Colour first = history_of(*survey.start.result).state().turn;
  const std::string line = numbered_line(win->line, first);
  std::vector<std::string> words;
  for (const std::string_view word : words_of(line, " \n")) words.emplace_back(word);
  warnings.push_back(fmt::format(
      "{} can force a win from the start, within {}. This is proved, and one line is {}.",
      colour_name(win->winner),
      counted(std::max<std::size_t>((win->line.size() + (win->winner == first ? 1 : 0)) / 2, 1), "move"),
      joined(words, " ")));
}

void warn_of_balance(const Survey& survey, Warnings& warnings) {
  constexpr double fair_lead = 0.05;
  constexpr double many_draws = 0.5;
  if (!survey.balance.result) return;
  const play::Balance& own = *survey.balance.result;
  const auto in_chess = [&](Estimate play::Balance::* share) {
    return survey.chess_balance
               ? ", against " + whole_percent(((*survey.chess_balance).*share).value) + " in chess"
               : "";
  };
  if (own.white_score.low > 0.5 + fair_lead || own.white_score.high < 0.5 - fair_lead) {
    warnings.push_back(fmt::format(
        "The start is lopsided, with the balance in {}'s favour: in self-play White scores about {}{}.",
        own.white_score.value > 0.5 ? "White" : "Black", percent_with_interval(own.white_score),
        in_chess(&play::Balance::white_score)));
  }
  if (own.draw_rate.low > many_draws &&
      (!survey.chess_balance || own.draw_rate.low > survey.chess_balance->draw_rate.high))
    warnings.push_back(fmt::format("There are many draws: about {} in self-play{}.",
                                   percent_with_interval(own.draw_rate),
                                   in_chess(&play::Balance::draw_rate)));
}

void warn_of_undefended(const Survey& survey, Warnings& warnings) {
  const Board& board = survey.rules.board();
  const auto men_of = [&](Viewpoint side) {
    std::vector<std::string> groups;
    for (const survey::Member& member : survey.roster.members) {
      std::vector<Square> squares;
      for (const PlacedMan placed : survey.undefended) {
        if (placed.man == Man{member.letter, side.colour}) squares.push_back(placed.square);
      }
      const std::string noun = piece_noun(survey.rules.variant(), member.letter);
      if (!squares.empty())
        groups.push_back(fmt::format("the {} on {}", squares.size() == 1 ? noun : plural_of(noun),
                                     squares_phrase(board, side.seen(board, squares))));
    }
    return joined(groups, "; ");
  };
  const std::vector<std::string> sides = for_each_side(men_of);
  if (sides.empty()) return;
  const bool are_alike = !sides.front().starts_with("for ");
  warnings.push_back(fmt::format("Undefended at the start: {}{}.", joined(sides, "; and "),
                                 are_alike ? ", and likewise for Black" : ""));
}

void warn_of_short_reach(const Survey& survey, Warnings& warnings) {
  const Board& board = survey.rules.board();
  std::string named;
  for (const auto& [placed, squares] : survey.short_reach) {
    if (contains(named, placed.man.letter)) continue;
    named += placed.man.letter;
    warnings.push_back(fmt::format("The {} cannot reach most of the board: from {}, only {} of {} squares.",
                                   piece_noun(survey.rules.variant(), placed.man.letter),
                                   board.square_name(placed.square), squares,
                                   board.squares() - survey.rules.holes().count()));
  }
}

void warn_of_spoiled_wins(const Survey& survey, Warnings& warnings) {
  constexpr double noticeable = 0.01;
  std::multimap<double, std::string, std::greater<>> worst_first;
  for (const survey::Matchup& matchup : survey.matchups) {
    if (matchup.spoiled.value_or(0) == 0) continue;
    const double share =
        static_cast<double>(matchup.spoiled.value_or(0)) / static_cast<double>(matchup.side()->all.won);
    if (share >= noticeable)
      worst_first.emplace(share,
                          fmt::format("{} of those in {}", whole_percent(share), material_name(matchup.men)));
  }
  std::vector<std::string> shares;
  for (const auto& entry : worst_first) shares.push_back(entry.second);
  if (!shares.empty())
    warnings.push_back(as_sentence(fmt::format("{} turns wins into draws: {}",
                                               move_rule_name(survey.rules.variant()), some_of(shares, 5))));
}

}  // namespace

std::vector<std::string> warnings_of(const Survey& survey) {
  Warnings warnings;
  for (const auto warn :
       {warn_of_quick_win, warn_of_balance, warn_of_undefended, warn_of_short_reach, warn_of_spoiled_wins})
    warn(survey, warnings);
  for (const std::string& warning : rule_warnings(survey.rules.variant()))
    warnings.push_back(as_sentence(warning));
  return warnings;
}

}  // namespace ashta::operations::report
