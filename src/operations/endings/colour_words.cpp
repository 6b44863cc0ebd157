#include "operations/endings/colour_words.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "endgame/table/region_cases.hpp"
#include "notation/piece_list.hpp"
#include "operations/common/game_words.hpp"
#include "operations/common/layout.hpp"
#include "operations/endings/verdict.hpp"
#include "piece/colour_rule.hpp"

namespace ashta::operations {
namespace {

std::vector<PlacedMan> men_in(const ColourCase& each, const TableRules& rules) {
  std::vector<PlacedMan> men;
  for (const std::string& word : each.example) men.push_back(read_placed_men(rules.variant(), word).front());
  return men;
}

/// Whether each man's regions are just the two colours.
bool are_bound_by_colour(std::span<const PlacedMan> men, const TableRules& rules) {
  return std::ranges::all_of(men, [&](PlacedMan placed) {
    return regions_of(rules, placed.man).size() == 2 &&
           std::ranges::all_of(rules.piece(placed.man.letter).behaviour.reaches(), keeps_colour, &Reach::to);
  });
}

std::string_view squares_like(const Board& board, Square square) {
  return board.is_dark(square) ? "on dark squares" : "on light squares";
}

std::string_view pair_colours(std::span<const PlacedMan> pair, const Board& board) {
  return board.is_dark(pair[0].square) == board.is_dark(pair[1].square) ? "on one colour"
                                                                        : "on opposite colours";
}

std::string case_name(const std::vector<PlacedMan>& men, std::size_t cases, const TableRules& rules) {
  const Board& board = rules.board();
  const auto noun_of = [&](PlacedMan placed) { return piece_noun(rules.variant(), placed.man.letter); };
  const bool by_colour = are_bound_by_colour(men, rules);
  if (cases == 1) return by_colour ? "either colour" : "any region";
  // A board with an even side has a mirror that swaps the colours, and two men then have only two cases.
  if (by_colour && men.size() == 2 && (cases == 2 || men[0].man == men[1].man)) {
    const std::string both = men[0].man.letter == men[1].man.letter
                                 ? plural_of(noun_of(men[0]))
                                 : noun_of(men[0]) + " and the " + noun_of(men[1]);
    const bool is_named_enough = cases == 2 || board.is_dark(men[0].square) != board.is_dark(men[1].square);
    return fmt::format("the {} {}", both,
                       is_named_enough ? pair_colours(men, board) : squares_like(board, men[0].square));
  }
  const bool has_both_sides = men.front().man.colour != men.back().man.colour;
  std::vector<std::string> parts;
  for (const PlacedMan placed : men) {
    const std::string owner = has_both_sides ? fmt::format("{}'s", colour_name(placed.man.colour)) : "one";
    const std::string_view colour = squares_like(board, placed.square);
    parts.push_back(
        fmt::format("{} {} {}", men.size() == 1 ? "the" : owner, noun_of(placed),
                    by_colour ? std::string(colour) : "able to reach " + board.square_name(placed.square)));
  }
  return listed(parts);
}

std::string case_result(const ColourCase& each) {
  const std::string_view verdict = verdict_of(each.quiet);
  if (each.won == 0) return verdict == "generally loses" ? std::string(verdict) : "never wins";
  if (verdict == "generally draws" || verdict == "generally loses") return std::string(verdict);
  return fmt::format("wins {} of quiet positions, in at most {}",
                     percentage(each.quiet.won, each.quiet.legal), counted(each.longest_win, "move"));
}

}  // namespace

std::vector<std::string> case_names(std::span<const ColourCase> cases, const TableRules& rules) {
  std::vector<std::string> names;
  for (const ColourCase& each : cases) names.push_back(case_name(men_in(each, rules), cases.size(), rules));
  return names;
}

std::string_view colours_of(std::span<const ColourCase> cases, const std::vector<bool>& chosen,
                            const TableRules& rules) {
  std::map<bool, std::set<std::string_view>> names;
  for (std::size_t nth = 0; nth < cases.size(); ++nth) {
    const std::vector<PlacedMan> men = men_in(cases[nth], rules);
    if (men.size() != 2 || !are_bound_by_colour(men, rules)) return "";
    names[chosen.at(nth)].insert(pair_colours(men, rules.board()));
  }
  return names[true].size() == 1 && !names[false].contains(*names[true].begin()) ? *names[true].begin() : "";
}

bool is_split(const SideToMove& side) {
  std::set<std::string_view> verdicts;
  for (const ColourCase& each : side.by_colour) {
    if (each.quiet.legal > 0) verdicts.insert(verdict_of(each.quiet));
  }
  return verdicts.size() > 1;
}

std::string split_phrase(const SideToMove& side, const TableRules& rules) {
  constexpr std::size_t most_named = 3;
  const std::vector<std::string> names = case_names(side.by_colour, rules);
  std::multimap<double, std::string, std::greater<>> best_first;
  std::map<std::string, int> by_verdict;
  for (std::size_t nth = 0; nth < names.size(); ++nth) {
    const ColourCase& each = side.by_colour[nth];
    if (each.quiet.legal == 0) continue;
    best_first.emplace(share_won(each.quiet), fmt::format("with {} it {}", names[nth], case_result(each)));
    ++by_verdict[each.won == 0 ? "never wins" : std::string(verdict_of(each.quiet))];
  }
  std::vector<std::string> parts;
  if (best_first.size() <= most_named) {
    for (const auto& entry : best_first) parts.push_back(entry.second);
  } else {
    for (const auto& [verdict, count] : by_verdict)
      parts.push_back(fmt::format("in {} of the {} cases it {}", count, best_first.size(), verdict));
  }
  return fmt::format("depends on the {}: {}",
                     are_bound_by_colour(men_in(side.by_colour.front(), rules), rules)
                         ? "colours"
                         : "squares that the men can reach",
                     joined(parts, "; "));
}

std::string cases_table(const Ending& ending, const TableRules& rules) {
  if (ending.white.by_colour.size() < 2 || ending.black.by_colour.size() < 2) return "";
  std::vector<Row> rows{{"With", "to move", "quiet", "won", "drawn", "lost", "longest win"}};
  for (std::size_t nth = 0; const std::string& name : case_names(ending.white.by_colour, rules)) {
    for (const auto& [colour, side] :
         {std::pair(Colour::white, &ending.white), {Colour::black, &ending.black}}) {
      const ColourCase& each = side->by_colour[nth];
      const auto [legal, won, drawn, lost] = each.quiet;
      rows.push_back({colour == Colour::white ? printable(name) : "", std::string(colour_name(colour)),
                      with_commas(legal), percentage(won, legal), percentage(drawn, legal),
                      percentage(lost, legal), each.won == 0 ? "none" : std::to_string(each.longest_win)});
    }
    ++nth;
  }
  return "\nSome men can reach only a part of the board. Each case includes its mirror images.\n" +
         table_text("<<>>>>>", rows);
}

}  // namespace ashta::operations
