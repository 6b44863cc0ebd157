#include "operations/endings/probe_text.hpp"

#include <fmt/core.h>

#include "endgame/index/material.hpp"
#include "endgame/reference/finish.hpp"
#include "endgame/reference/position_text.hpp"
#include "operations/common/diagram.hpp"
#include "operations/endings/clock_words.hpp"
#include "operations/endings/ending_options.hpp"
#include "operations/endings/repetition.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

std::string moves_phrase(int plies) {
  return counted(static_cast<std::uint64_t>(full_moves(std::abs(plies))), "move");
}

std::string caveat_for(const Assessment& assessment, const TableRules& rules) {
  return assessment.move_rule_may_draw && !assessment.move_rule
             ? fmt::format(", unless the {} draws first", move_rule_name(rules))
             : "";
}

bool is_open_under_rule(const Assessment& assessed) {
  return assessed.move_rule && assessed.move_rule->wdl != Wdl::draw && assessed.ended_by.empty();
}

std::string sentence_under_rule(const Assessment& assessed, RuleScore score, Colour to_move,
                                const TableRules& rules) {
  constexpr std::array forms{"loses under the {}", "has a blessed loss: the {} draws it", "",
                             "has a cursed win: the {} draws it", "wins under the {}"};
  const char* form = words_for(score.wdl, forms);
  return fmt::format("{} to move {}. The clock stands at {} of {} plies, and the DTZ is {}.",
                     colour_name(to_move), fmt::format(fmt::runtime(form), move_rule_name(rules)),
                     assessed.clock, rules.metric().rule_plies(), std::abs(score.dtz));
}

/// For the side that makes the move.
std::string outcome_under_rule(const Assessment& after, RuleScore score, const TableRules& rules) {
  constexpr std::array verbs{"wins", "cursed win", "", "blessed loss", "loses"};
  const bool mates_in_time =
      after.has_dtm && !rules.move_rule_may_draw(std::abs(after.score.dtm), after.clock);
  const Worth plain = Worth::win_in(std::abs(score.dtz) + 1);
  return fmt::format("{}{}, DTZ {}", words_for(score.wdl, verbs),
                     mates_in_time ? " in " + moves_phrase(std::abs(after.score.dtm) + 1) : "",
                     (after.clock == 0 ? if_zeroing(plain, rules.metric()) : plain).plies());
}

/// An answer's FENs end in "0 1".
std::string with_clock(std::string fen, int clock) {
  return fen.replace(fen.rfind(" 0 1") + 1, 1, std::to_string(clock));
}

std::string position_sentence(const Assessment& assessed, const Position& position, const TableRules& rules) {
  constexpr std::array endings{"loses", "it is a draw", "wins"};
  const std::string_view side = colour_name(position.to_move);
  const Score score = assessed.score;
  if (assessed.ended_by == "move count")
    return fmt::format("The game is drawn by the {}.", move_rule_name(rules));
  if (is_open_under_rule(assessed))
    return sentence_under_rule(assessed, assessed.move_rule.value_or(RuleScore()), position.to_move, rules);
  if (assessed.checkmate && score.category == Category::loss) return fmt::format("{} is checkmated.", side);
  if (!assessed.ended_by.empty())
    return fmt::format("{} is {}d, and {}.", side, assessed.ended_by,
                       endings.at(static_cast<std::size_t>(score.category)));
  if (const std::string caveat = draw_caveat_for(assessed, position, rules); score.category == Category::draw)
    return fmt::format("{} to move draws.{}{}", side, caveat.empty() ? "" : " ", caveat);
  const std::string hint =
      assessed.move_rule_may_draw ? fmt::format(" {} says whether it does.", move_rule_flag(rules)) : "";
  return fmt::format("{} to move {} in {}{}.{}", side, score.category == Category::win ? "wins" : "loses",
                     moves_phrase(score.dtm), caveat_for(assessed, rules), hint);
}

/// For the side that makes the move, and counting it.
std::string move_outcome(const Assessment& after, const TableRules& rules) {
  constexpr std::array verbs{"wins", "draws", "loses"};
  constexpr std::array nouns{"win", "draw", "loss"};
  constexpr std::array fates{Fate::win, Fate::draw, Fate::loss};
  const auto result = static_cast<std::size_t>(after.score.category);
  if (after.ended_by == "move count") return "draws by the " + move_rule_name(rules);
  if (is_open_under_rule(after))
    return outcome_under_rule(after, after.move_rule.value_or(RuleScore()), rules);
  if (after.checkmate && after.score.category == Category::loss) return "checkmate";
  if (after.checkmate || after.stalemate) return fmt::format("{}, a {}", after.ended_by, nouns.at(result));
  if (!after.ended_by.empty())
    return fmt::format("{} {}", verbs.at(result), finish_phrase(rules, {fates.at(result), after.ended_by}));
  if (after.score.category == Category::draw) return "draws";
  return fmt::format("{} in {}", verbs.at(result), moves_phrase(std::abs(after.score.dtm) + 1));
}

}  // namespace

std::string draw_caveat_for(const Assessment& assessment, const Position& position, const TableRules& rules) {
  const bool is_open_draw = assessment.score.category == Category::draw && assessment.ended_by.empty();
  return is_open_draw ? repetition_caveat(rules, material_of(rules, position)) : "";
}

std::string win_caveat_for(const Probe& probe, Count count, const TableRules& rules) {
  const Assessment& assessed = probe.position;
  const bool is_decided =
      assessed.move_rule ? std::abs(static_cast<int>(assessed.move_rule->wdl)) == static_cast<int>(Wdl::win)
                         : assessed.score.category != Category::draw;
  if (rules.variant().end.counting == Counting::none || !is_decided || !assessed.ended_by.empty()) return {};
  const int plies = std::abs(assessed.score.dtm);
  const bool is_last =
      count.is_running() && is_last_count(rules.counted_men(parse_fen(rules, probe.fen).army()));
  if (!assessed.has_dtm || (!is_last && (plies > 1 || count.is_running())))
    return "The counting rule is left out, and may draw first.";
  return is_last && plies > count.plies_left() ? "But the count runs out first, so the game is drawn." : "";
}

std::string probe_text(const Probe& probe, Count count, const TableRules& rules) {
  const Position position = parse_fen(rules, probe.fen);
  const std::string caveat = win_caveat_for(probe, count, rules);
  std::string text =
      fmt::format("{}{}{}\n\n{}\n  {}\n\n{}", position_sentence(probe.position, position, rules),
                  caveat.empty() ? "" : " ", caveat, diagram(rules.board(), position, rules.variant().holes),
                  probe.position.move_rule ? with_clock(probe.fen, probe.position.clock) : probe.fen,
                  piece_legend(rules, letters_in_play(rules, material_of(rules, position))));
  const bool shows_dtz = std::ranges::any_of(probe.moves, is_open_under_rule, &AssessedMove::after);
  if (!probe.moves.empty())
    text += fmt::format("\nMoves, best first{}:\n",
                        shows_dtz ? " (DTZ counts the plies to a zeroing move or the end)" : "");
  for (const AssessedMove& move : probe.moves)
    text += fmt::format("  {:<9} {}{}\n", move.san, move_outcome(move.after, rules),
                        caveat_for(move.after, rules));
  if (!probe.line.empty()) text += "\nBest line:\n" + numbered_line(probe.line, position.to_move);
  return text;
}

std::string partial_probe_text(const PartialProbe& probe, const TableRules& rules) {
  const std::string table =
      probe.missing_table + (rules.metric().has_rule() ? " under the " + move_rule_name(rules) : "");
  if (!probe.position)
    return fmt::format("The result is unknown: {}{} is not stored.\n",
                       rules.metric().is_helpmate() ? "the helpmate table of " : "", table);
  return fmt::format("{}\nIts moves need {}, which is not stored.\n",
                     position_sentence(*probe.position, parse_fen(rules, probe.fen), rules), table);
}

}  // namespace ashta::operations
