#include "operations/endings/verdict.hpp"

#include <fmt/core.h>

#include "endgame/reference/finish.hpp"
#include "operations/common/game_words.hpp"
#include "operations/common/layout.hpp"
#include "operations/endings/clock_words.hpp"
#include "operations/endings/colour_words.hpp"
#include "operations/endings/repetition.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

bool is_most(std::uint64_t part, std::uint64_t whole) { return whole > 0 && 10 * part >= 9 * whole; }
bool is_few(std::uint64_t part, std::uint64_t whole) { return 10 * part <= whole; }

bool wins_more_often(const SideToMove& side, const SideToMove& other) {
  return std::pair(share_won(telling_outcomes(side)), share_won(side.all)) >
         std::pair(share_won(telling_outcomes(other)), share_won(other.all));
}

/// One side's men and the other's, as they start a sentence.
struct Armies {
  Armies(const Ending& ending, const TableRules& rules, bool black_first) {
    const std::string_view material = ending.material;
    std::string_view first = material.substr(0, material.find('v'));
    std::string_view second = material.substr(material.find('v') + 1);
    if (black_first) std::swap(first, second);
    ours = army_phrase(rules, first);
    theirs = army_phrase(rules, second);
    ours.front() = to_upper(ours.front());
    is_one_man = first.size() == 1;
  }

  [[nodiscard]] std::string both() const { return fmt::format("{} against {}", ours, theirs); }

  std::string ours;
  std::string theirs;
  bool is_one_man;
};

std::string standing_result(const SideToMove& side, Colour to_move) {
  if (side.already_over == "draw") return "it is drawn";
  return fmt::format("{} has won", colour_name(side.already_over == "win" ? to_move : opponent(to_move)));
}

/// For men who end the game by themselves, with one side to move at least.
std::string over_sentence(const Ending& ending, const TableRules& rules) {
  const std::string start = Armies(ending, rules, false).both() + " is over before it starts";

  const ByColour<const SideToMove*> sides{&ending.white, &ending.black};
  const Colour over = ending.white.already_over.empty() ? Colour::black : Colour::white;
  const SideToMove& other = *sides[opponent(over)];
  const std::string result = standing_result(*sides[over], over);
  const std::string_view how =
      finish_phrase(rules, {sides[over]->already_over == "draw" ? Fate::draw : Fate::win, "extinction"});
  if (other.already_over.empty()) {
    return fmt::format("{} if {} is to move: {} {}. With the move, {} draws {} of positions and loses {}.",
                       start, colour_name(over), result, how, colour_name(opponent(over)),
                       percentage(other.all.drawn, other.all.legal),
                       percentage(other.all.lost, other.all.legal));
  }
  if (result == standing_result(other, opponent(over))) return fmt::format("{}: {} {}.", start, result, how);
  return fmt::format("{}: {} {} if White is to move, and otherwise {}.", start, result, how,
                     standing_result(other, opponent(over)));
}

std::string length_phrase(const SideToMove& side, bool has_dtm) {
  if (!has_dtm) return {};
  if (side.longest_win == 0) return ", where the game is already over";
  return ", in at most " + counted(static_cast<std::uint64_t>(side.longest_win), "move");
}

std::string result_sentence(const Ending& ending, const TableRules& rules) {
  const bool about_black = wins_more_often(ending.black, ending.white);
  const SideToMove& side = about_black ? ending.black : ending.white;
  const Armies armies(ending, rules, about_black);
  if (ending.white.all.legal + ending.black.all.legal == 0)
    return armies.both() + " has no legal position on this board.";
  const std::uint64_t lost = ending.white.all.lost + ending.black.all.lost;
  if (side.all.won == 0 && lost == 0)
    return fmt::format("{} is always a draw: neither side can force {}.", armies.both(),
                       only_mate_wins(rules) ? "mate" : "a win");
  // A mate that no move leads to, or a forced capture into a lost ending.
  if (side.all.won == 0)
    return fmt::format("{} is never won by the side to move, which loses in {} and else draws.",
                       armies.both(), counted(lost, "position"));

  if (is_split(side)) return fmt::format("{}, with the move, {}.", armies.both(), split_phrase(side, rules));
  const std::string longest = length_phrase(side, ending.has_dtm);
  if (side.all.won == side.all.legal && rules.is_orthodox() && only_mate_wins(rules) && !armies.is_one_man)
    return fmt::format("{} mate {} from every position{}.", armies.ours, armies.theirs, longest);
  if (side.all.won == side.all.legal)
    return fmt::format("{}, with the move, {} {} from every position{}.", armies.ours,
                       armies.is_one_man ? "beats" : "beat", armies.theirs, longest);
  const Outcomes& outcomes = telling_outcomes(side);
  return fmt::format("{} {}: with the move it wins {} of {} positions{}{}.", armies.both(), verdict_of(side),
                     percentage(outcomes.won, outcomes.legal), side.quiet.legal > 0 ? "quiet" : "all",
                     outcomes.won == 0 ? ", and some others" : "",
                     longest.substr(outcomes.won == 0 && !longest.empty() ? 1 : 0));
}

}  // namespace

double share_won(const Outcomes& outcomes) {
  return outcomes.legal == 0 ? 0 : static_cast<double>(outcomes.won) / static_cast<double>(outcomes.legal);
}

const Outcomes& telling_outcomes(const SideToMove& side) {
  return side.quiet.legal > 0 ? side.quiet : side.all;
}

std::string_view verdict_of(const SideToMove& side) {
  return side.already_over.empty() ? verdict_of(telling_outcomes(side)) : "already over";
}

std::string_view verdict_of(const Outcomes& outcomes) {
  if (is_most(outcomes.won, outcomes.legal)) return "generally wins";
  if (is_most(outcomes.lost, outcomes.legal)) return "generally loses";
  if (is_few(outcomes.won, outcomes.legal) && is_few(outcomes.lost, outcomes.legal)) return "generally draws";
  return "depends on the position";
}

std::string draw_caveat(const Ending& ending, const TableRules& rules) {
  if (ending.white.all.drawn + ending.black.all.drawn == 0) return {};
  return repetition_caveat(rules, parse_material(rules, ending.material));
}

std::string ending_sentence(const Ending& ending, const TableRules& rules) {
  if (!ending.white.already_over.empty() || !ending.black.already_over.empty())
    return over_sentence(ending, rules);
  std::vector sentences{result_sentence(ending, rules)};
  sentences.push_back(move_rule_sentence(ending, rules));
  sentences.push_back(counting_sentence(ending, rules));
  if (!rules.goal().is_mate()) sentences.push_back(goal_sentence(rules));
  sentences.push_back(draw_caveat(ending, rules));
  std::erase(sentences, "");
  return joined(sentences, " ");
}

}  // namespace ashta::operations
