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

double share_won(const Outcomes& outcomes) {
  return outcomes.legal == 0 ? 0 : static_cast<double>(outcomes.won) / static_cast<double>(outcomes.legal);
}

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

Entry entry_of(const Matchup& matchup) {
  const SideToMove* side = matchup.side();
  if (side == nullptr)
    return {matchup.obstacle.empty() ? "…" : "no table",
            matchup.obstacle.empty() ? ending_name(matchup) : ""};
  const std::string result = short_result(matchup, *side);
  return {result + (matchup.spoiled > 0U ? "*" : ""), ending_name(matchup), result.starts_with("win")};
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
      all.push_back({.items = split_sentences(), .is_detail = true});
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
    const std::string_view among = are_solved(singles_) ? "" : " of those that are solved";
    if (winners.empty())
      return fmt::format("Against {}, no single piece{} generally wins.", bare_king(), among);
    return fmt::format("Against {}, {}{} generally {} alone.", bare_king(), listed(winners), among,
                       winners.size() == 1 ? "wins" : "win");
  }

  [[nodiscard]] std::string rule_words(const Matchup& single) const {
    const SideToMove& side = *single.side();
    if (side.all.won == 0) return "";
    if (!single.spoiled) return "not known";
    return single.spoiled == 0U ? "all"
                                : whole_percent(1 - (static_cast<double>(*single.spoiled) /
                                                     static_cast<double>(side.all.won)));
  }

  [[nodiscard]] std::vector<std::vector<Entry>> singles_table() const {
    const bool has_rule = variant_.end.move_limit > 0 || variant_.end.counting != Counting::none;
    std::vector<std::vector<Entry>> rows{
        {{"Piece"}, {"Result"}, {"Positions won"}, {"Wins within " + move_rule_name(variant_)}}};
    for (const Matchup* single : singles_) {
      const SideToMove* side = single->side();
      const bool has_counts = side != nullptr && side->already_over.empty();
      rows.push_back({{piece_label(variant_, single->letters.front())},
                      entry_of(*single),
                      {has_counts ? whole_percent(share_won(telling_outcomes(*side))) : ""},
                      {has_counts ? rule_words(*single) : ""}});
    }
    for (std::vector<Entry>& row : rows) row.resize(has_rule ? 4 : 3);
    return rows;
  }

  [[nodiscard]] std::string quiet_note() const {
    std::string note =
        "Every position is solved, with best play. The shares are of the quiet ones, in which the side with "
        "the piece is to move, is not in check and has no capture. "
        "\"Win 16\" wins at least 90% of them, and never needs more than 16 moves. \"Draw\" wins and loses "
        "at most 10%. \"Dead\" has no win even against the worst play. "
        "Otherwise the share that is won is given.";
    std::set<std::string> caveats;
    for (const Matchup& matchup : survey_.matchups) {
      if (matchup.ending) caveats.insert(draw_caveat(*matchup.ending, survey_.rules));
    }
    for (const std::string& caveat : caveats) note += caveat.empty() ? "" : " " + caveat;
    return note;
  }

  [[nodiscard]] std::string pairs_sentence() const {
    Matchups weak = pairs_;
    std::erase_if(weak, [&](const Matchup* pair) {
      return std::ranges::any_of(pair->letters, [&](char letter) { return wins_alone(letter); });
    });
    if (weak.empty() || !are_solved(singles_)) return "";
    std::vector<std::string> winning;
    std::vector<std::string> others;
    for (const Matchup* pair : weak | std::views::reverse) {
      const SideToMove* side = pair->side();
      if (side == nullptr) continue;
      if (const std::optional<int> longest = longest_win_by_colour(*side)) {
        winning.push_back(fmt::format("{} in {}, if their squares suit", men_phrase(*pair), *longest));
      } else if (forces_win(*pair) == true) {
        winning.push_back(men_phrase(*pair) +
                          (side->already_over.empty() ? fmt::format(" in {}", side->longest_win) : ""));
      } else {
        others.push_back(men_phrase(*pair));
      }
    }
    return (winning.empty() ? ""
                            : fmt::format("Of pieces that do not win alone, these pairs generally do: {}. ",
                                          joined(winning, "; "))) +
           (others.empty()
                ? ""
                : fmt::format("These {}do not: {}.", winning.empty() ? "pairs " : "", joined(others, "; ")));
  }

  [[nodiscard]] std::vector<std::string> split_sentences() const {
    std::vector<std::string> sentences;
    for (const Matchup& matchup : survey_.matchups) {
      const SideToMove* side = matchup.side();
      if (side != nullptr && matchup.against.empty() && longest_win_by_colour(*side))
        sentences.push_back(as_sentence(
            fmt::format("† the ending of {} {}", men_phrase(matchup), split_phrase(*side, survey_.rules))));
    }
    return sentences;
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
    block.note = marks_note(all_text);
    return block;
  }

  [[nodiscard]] std::string marks_note(std::string_view text) const {
    std::vector<std::string> notes;
    const auto explain = [&](std::string_view mark, const std::string& meaning) {
      if (text.find(mark) != std::string_view::npos)
        notes.push_back(fmt::format("{} {}", mark, as_sentence(meaning)));
    };
    explain("†", "only for some of the colours or regions to which the pieces are bound");
    explain("*", move_rule_name(variant_) + " turns some of the wins into draws");
    explain("…", survey_.is_finished ? "not solved in the time" : "not solved yet");
    return joined(notes, " ");
  }

  [[nodiscard]] std::vector<std::string> dead_endings(const Matchup& matchup) const {
    if (matchup.is_dead) return {men_phrase(matchup)};
    const auto dead = std::ranges::count(matchup.dead_cases, true);
    if (dead == 0) return {};
    if (dead > 1)
      return {fmt::format("{} in {} of the {} cases of their regions", men_phrase(matchup), dead,
                          matchup.dead_cases.size())};
    const auto nth = std::ranges::find(matchup.dead_cases, true) - matchup.dead_cases.begin();
    return {fmt::format("{} with {}", men_phrase(matchup),
                        case_names(matchup.side()->by_colour, survey_.rules).at(nth))};
  }

  [[nodiscard]] std::string insufficient_material() const {
    std::vector<std::string> dead;
    std::set<std::pair<std::string, std::string>> seen;
    for (const Matchup& matchup : survey_.matchups) {
      if (seen.contains({matchup.against, matchup.letters})) continue;
      seen.insert({matchup.letters, matchup.against});
      std::ranges::copy(dead_endings(matchup), std::back_inserter(dead));
    }
    if (!dead.empty())
      return fmt::format("Insufficient material, with which no position is won for either side: {}.",
                         joined(dead, "; "));
    return are_solved(singles_) && are_solved(pairs_) && are_solved(duels_)
               ? "None of these endings is proved to be insufficient material."
               : "";
  }

  [[nodiscard]] std::string obstacles() const {
    std::vector<std::string> names;
    std::string first;
    for (const Matchup& matchup : survey_.matchups) {
      if (matchup.obstacle.empty()) continue;
      names.push_back(ending_name(matchup));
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

std::string ending_name(const Matchup& matchup) {
  ByColour<std::string> letters;
  for (const Man man : matchup.men) letters[man.colour] += man.letter;
  return letters.white + "v" + letters.black;
}

Chapter mating_chapter(const Survey& survey) {
  const std::string& obstacle = survey.rules.obstacle();
  if (!obstacle.empty()) return {"Mating power", "", {{.text = as_sentence("not solved: " + obstacle)}}};
  if (survey.matchups.empty()) return {"Mating power", "", {{.text = "The game has no piece to try."}}};
  return {"Mating power", "exact", MatingWriter(survey).blocks()};
}

}  // namespace ashta::operations::report
