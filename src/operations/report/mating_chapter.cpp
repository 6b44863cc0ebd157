// Which pieces and pairs win against a bare king, each piece against each, and what can never win.
#include <fmt/core.h>

#include <ranges>
#include <set>

#include "operations/common/game_words.hpp"
#include "operations/endings/colour_words.hpp"
#include "operations/endings/verdict.hpp"
#include "operations/report/chapters.hpp"
#include "support/text.hpp"

namespace ashta::operations::report {
namespace {

using survey::Matchup;

constexpr std::string_view wins_verdict = "generally wins";

/// The longest win of the cases that generally win, if only some do.
std::optional<int> longest_win_by_colour(const SideToMove& side) {
  std::optional<int> longest;
  for (const ColourCase& each : side.by_colour) {
    if (is_split(side) && verdict_of(each.quiet) == wins_verdict)
      longest = std::max(longest.value_or(0), each.longest_win);
  }
  return longest;
}

std::string short_result(const Matchup& matchup, const SideToMove& side) {
  if (!side.already_over.empty()) return side.already_over + " at once";
  if (const std::optional<int> longest = longest_win_by_colour(side)) return fmt::format("win {}†", *longest);
  const std::string_view verdict = verdict_of(side);
  if (verdict == wins_verdict) return fmt::format("win {}", side.longest_win);
  if (verdict == "generally loses") return "loss";
  if (verdict == "generally draws") return matchup.is_dead ? "dead" : "draw";
  return whole_percent(share_won(telling_outcomes(side)));
}

/// The same for a table that has room, and no key.
std::string long_result(const Matchup& matchup, const SideToMove& side) {
  if (!side.already_over.empty()) return short_result(matchup, side);
  if (is_split(side)) return "depends on its squares";
  const std::string_view verdict = verdict_of(side);
  if (verdict == wins_verdict) return fmt::format("wins within {}", side.longest_win);
  return matchup.is_dead ? "can never win" : std::string(verdict);
}

Entry entry_of(const Matchup& matchup) {
  const SideToMove* side = matchup.side();
  if (side == nullptr)
    return {matchup.obstacle.empty() ? "…" : "no table",
            matchup.obstacle.empty() ? material_name(matchup.men) : ""};
  const std::string result = short_result(matchup, *side);
  return {result + (matchup.spoiled > 0U ? "*" : ""), material_name(matchup.men), result.starts_with("win")};
}

class MatingWriter {
 public:
  explicit MatingWriter(const Survey& survey) : survey_(survey), variant_(survey.rules.variant()) {
    for (const Matchup& matchup : survey.matchups) {
      if (!matchup.against.empty()) {
        duels_.push_back(&matchup);
      } else {
        (matchup.letters.size() == 1 ? singles_ : pairs_).push_back(&matchup);
      }
    }
  }

  [[nodiscard]] std::vector<Block> blocks() const {
    std::vector<Block> all;
    if (!singles_.empty())
      all.push_back({.text = singles_sentence(), .rows = singles_table(), .note = quiet_note()});
    if (!pairs_.empty()) {
      all.push_back({.text = pairs_sentence()});
      all.push_back(matrix(fmt::format("Each pair against {}:", bare_king()), pairs_));
    }
    if (!duels_.empty())
      all.push_back(
          matrix("The piece of each row, with the move, against the piece of each column:", duels_));
    all.push_back({.text = insufficient_material()});
    all.push_back({.text = obstacles()});
    return all;
  }

 private:
  using Matchups = std::vector<const Matchup*>;

  [[nodiscard]] std::string bare_king() const {
    const std::string white = survey_.roster.bare(Colour::white);
    const std::string black = survey_.roster.bare(Colour::black);
    return white == black || white.empty() ? army_phrase(survey_.rules, black) : "a bare royal piece";
  }
  [[nodiscard]] std::string men_phrase(const Matchup& matchup) const {
    const std::string own = army_phrase(survey_.rules, matchup.letters);
    return matchup.against.empty() ? own : own + " against " + army_phrase(survey_.rules, matchup.against);
  }
  [[nodiscard]] bool wins_alone(char letter) const {
    return std::ranges::any_of(singles_, [&](const Matchup* each) {
      return each->letters.front() == letter && forces_win(*each) == true;
    });
  }
  static bool are_solved(const Matchups& matchups) {
    return std::ranges::all_of(matchups, [](const Matchup* each) { return each->ending.has_value(); });
  }

  [[nodiscard]] std::string singles_sentence() const {
    std::vector<std::string> winners;
    for (const Matchup* single : singles_) {
      if (forces_win(*single) == true) winners.push_back(men_phrase(*single));
    }
    const std::string_view among = are_solved(singles_) ? "" : " Some are not solved.";
    return fmt::format("The pieces that generally win alone against {}: {}.{}{}", bare_king(),
                       winners.empty() ? "none" : listed(winners), among,
                       has_move_rule() ? fmt::format(" \"In time\" is the share of the wins that {} leaves.",
                                                     move_rule_name(variant_))
                                       : "");
  }

  static std::string rule_words(const Matchup& single) {
    const SideToMove& side = *single.side();
    if (side.all.won == 0) return "";
    if (!single.spoiled) return "not known";
    return single.spoiled == 0U ? "all"
                                : whole_percent(1 - (static_cast<double>(*single.spoiled) /
                                                     static_cast<double>(side.all.won)));
  }

  [[nodiscard]] std::vector<std::vector<Entry>> singles_table() const {
    std::vector<std::vector<Entry>> rows{{{"Piece"}, {"Result"}, {"Won"}, {"In time"}}};
    for (const Matchup* single : singles_) {
      const SideToMove* side = single->side();
      const bool has_counts = side != nullptr && side->already_over.empty();
      Entry result = entry_of(*single);
      if (side != nullptr) result.text = long_result(*single, *side);
      rows.push_back({{piece_label(variant_, single->letters.front())},
                      result,
                      {has_counts ? whole_percent(share_won(telling_outcomes(*side))) : ""},
                      {has_counts ? rule_words(*single) : ""}});
    }
    for (std::vector<Entry>& row : rows) row.resize(has_move_rule() ? 4 : 3);
    return rows;
  }

  [[nodiscard]] std::string quiet_note() const {
    std::string caveat;
    for (const Matchup& matchup : survey_.matchups) {
      const std::string own = matchup.ending ? draw_caveat(*matchup.ending, survey_.rules) : "";
      if (own.size() > caveat.size()) caveat = own;
    }
    if (variant_.has_bought_armies) caveat += " The pawn here has lost its double step.";
    return "The shares are of the quiet positions: those in which the side with the piece is to move, is not "
           "in check and has no capture. "
           "To win generally is to win at least 90% of them, and to draw generally is to win and lose at "
           "most 10%. Lengths are the most moves that best play needs. " +
           caveat;
  }

  [[nodiscard]] bool has_move_rule() const {
    return variant_.end.move_limit > 0 || variant_.end.counting != Counting::none;
  }

  /// The colours on which a split ending is won, if they can be named in a few words.
  [[nodiscard]] std::string winning_colours(const SideToMove& side) const {
    std::vector<bool> wins;
    for (const ColourCase& each : side.by_colour) wins.push_back(verdict_of(each.quiet) == wins_verdict);
    return std::string(colours_of(side.by_colour, wins, survey_.rules));
  }

  [[nodiscard]] std::string pairs_sentence() const {
    Matchups weak = pairs_;
    std::erase_if(weak, [&](const Matchup* pair) {
      return std::ranges::any_of(pair->letters, [&](char letter) { return wins_alone(letter); });
    });
    if (weak.empty() || !are_solved(singles_)) return "";
    std::vector<std::string> winning;
    std::vector<std::string> others;
    int by_colour = 0;
    for (const Matchup* pair : weak | std::views::reverse) {
      const SideToMove* side = pair->side();
      if (side == nullptr) continue;
      if (const std::optional<int> longest = longest_win_by_colour(*side)) {
        const std::string colours = winning_colours(*side);
        ++by_colour;
        winning.push_back(fmt::format("{} {} within {}", men_phrase(*pair),
                                      colours.empty() ? "from some squares" : colours, *longest));
      } else if (forces_win(*pair) == true) {
        winning.push_back(men_phrase(*pair) +
                          (side->already_over.empty() ? fmt::format(" within {}", side->longest_win) : ""));
      } else {
        others.push_back(men_phrase(*pair));
      }
    }
    const std::size_t count = winning.size() + others.size();
    if (count == 0) return "";
    const std::string listing = if_few(": ", winning, "");
    return fmt::format(
        "Of {} of pieces that do not win alone, {} generally {}{}.{}", counted(count, "pair"),
        winning.empty() ? "none" : std::to_string(winning.size()), winning.size() > 1 ? "win" : "wins",
        listing.empty() && by_colour > 0 ? fmt::format(", {} of them only from some squares", by_colour)
                                         : listing,
        winning.empty() ? ""
                        : if_few(others.size() == 1 ? " This does not: " : " These do not: ", others, "."));
  }

  /// A longer list is easier to read in the matrix.
  static std::string if_few(std::string_view before, const std::vector<std::string>& items,
                            std::string_view after) {
    constexpr std::size_t most_listed = 8;
    return items.empty() || items.size() > most_listed
               ? ""
               : fmt::format("{}{}{}", before, joined(items, "; "), after);
  }

  /// What the daggers among some matchups stand for.
  [[nodiscard]] std::string split_note(const Matchups& matchups) const {
    std::map<std::string, std::vector<std::string>> by_colours;
    for (const Matchup* each : matchups) {
      if (each->side() != nullptr && longest_win_by_colour(*each->side()))
        by_colours[winning_colours(*each->side())].push_back(
            each->letters + (each->against.empty() ? "" : "v" + each->against));
    }
    std::vector<std::string> parts;
    for (const auto& [colours, names] : by_colours)
      parts.push_back(fmt::format(
          "only {} ({})",
          colours.empty() ? "from some of the parts of the board to which they are bound" : colours,
          joined(names, ", ")));
    return joined(parts, ", or ");
  }

  /// A row for each first piece, and a column for each second or enemy one.
  [[nodiscard]] Block matrix(const std::string& lead, const Matchups& matchups) const {
    std::map<std::pair<char, char>, Entry> entries;
    for (const Matchup* each : matchups)
      entries[{each->letters.front(), (each->letters + each->against).back()}] = entry_of(*each);
    const auto letters_at = [&](char std::pair<char, char>::* end) {
      std::string letters;
      for (const survey::Member& member : survey_.roster.members) {
        if (std::ranges::any_of(entries,
                                [&](const auto& entry) { return entry.first.*end == member.letter; }))
          letters += member.letter;
      }
      return letters;
    };
    const std::string columns = letters_at(&std::pair<char, char>::second);
    Block block{.text = lead, .rows = {{{""}}}, .is_detail = true};
    for (const char column : columns) block.rows.front().push_back({std::string(1, column)});
    std::string all_text;
    for (const char row : letters_at(&std::pair<char, char>::first)) {
      block.rows.push_back({{piece_label(variant_, row)}});
      for (const char column : columns) {
        block.rows.back().push_back(entries[{row, column}]);
        all_text += block.rows.back().back().text;
      }
    }
    block.note = marks_note(all_text, split_note(matchups));
    return block;
  }

  [[nodiscard]] std::string marks_note(std::string_view text, const std::string& splits) const {
    std::vector<std::string> notes;
    const auto explain = [&](std::string_view mark, const std::string& meaning) {
      if (text.find(mark) != std::string_view::npos)
        notes.push_back(fmt::format("\"{}\": {}.", mark, meaning));
    };
    explain("win", "it generally wins, within so many moves");
    explain("%", "it depends on the position, and this share is won");
    explain("dead", "no position is won, even against the worst play");
    explain("†", splits);
    explain("*", move_rule_name(variant_) + " turns some of the wins into draws");
    explain("…", survey_.is_finished ? "not solved in the time" : "not solved yet");
    return joined(notes, " ");
  }

  [[nodiscard]] std::string insufficient_material() const {
    std::vector<std::string> dead;
    std::vector<std::string> partly;
    std::set<std::pair<std::string, std::string>> seen;
    for (const Matchup& matchup : survey_.matchups) {
      if (seen.contains({matchup.against, matchup.letters})) continue;
      seen.insert({matchup.letters, matchup.against});
      if (matchup.is_dead) dead.push_back(men_phrase(matchup));
      if (matchup.is_dead || std::ranges::count(matchup.dead_cases, true) == 0) continue;
      const std::string_view colours =
          colours_of(matchup.side()->by_colour, matchup.dead_cases, survey_.rules);
      if (colours.empty()) partly.push_back(material_name(matchup.men));
      if (!colours.empty()) dead.push_back(fmt::format("{} {}", men_phrase(matchup), colours));
    }
    const std::string rest = partly.empty() ? ""
                                            : fmt::format(
                                                  " In {} it depends on the squares that the pieces can "
                                                  "reach, and \"ashta solve\" lists the cases.",
                                                  listed(partly));
    if (!dead.empty())
      return fmt::format("Insufficient material, with which no position is won for either side: {}.{}",
                         joined(dead, "; "), rest);
    return std::ranges::all_of(survey_.matchups, &Matchup::is_settled)
               ? "No ending here is proved to be insufficient material throughout." + rest
               : "";
  }

  [[nodiscard]] std::string obstacles() const {
    std::vector<std::string> names;
    std::string first;
    for (const Matchup& matchup : survey_.matchups) {
      if (matchup.obstacle.empty()) continue;
      names.push_back(material_name(matchup.men));
      if (first.empty()) first = matchup.obstacle;
    }
    if (names.empty()) return "";
    return fmt::format("There is no table for {}. {}", some_of(names, 4),
                       as_sentence((names.size() > 1 ? "for the first, " : "") + first));
  }

  const Survey& survey_;
  const Variant& variant_;
  Matchups singles_;
  Matchups pairs_;
  Matchups duels_;
};

}  // namespace

std::optional<bool> forces_win(const Matchup& matchup) {
  const SideToMove* side = matchup.side();
  return side == nullptr ? std::nullopt
                         : std::optional(side->already_over == "win" || verdict_of(*side) == wins_verdict);
}

Chapter mating_chapter(const Survey& survey) {
  const std::string& obstacle = survey.rules.obstacle();
  if (!obstacle.empty()) return {"Mating power", "", {{.text = as_sentence("not solved: " + obstacle)}}};
  if (survey.matchups.empty()) return {"Mating power", "", {{.text = "The game has no piece to try."}}};
  return {"Mating power", "exact", MatingWriter(survey).blocks()};
}

}  // namespace ashta::operations::report
