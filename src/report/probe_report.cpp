#include "report/probe_report.hpp"

#include <fmt/core.h>

#include "report/json.hpp"

#include "endgame/index/material.hpp"
#include "endgame/reference/position_text.hpp"
#include "endgame/rules/metric.hpp"
#include "report/diagram.hpp"

namespace ashta {
namespace {

std::string moves_phrase(int plies) {
  return counted(static_cast<std::uint64_t>(full_moves(std::abs(plies))), "move");
}

std::string position_sentence(const Assessment& position, Colour to_move) {
  const std::string_view side = colour_name(to_move);
  const Score score = position.score;
  if (position.checkmate) return fmt::format("{} is checkmated.", side);
  if (position.stalemate)
    return fmt::format("{} is stalemated, and {}.", side,
                       score.category == Category::draw ? "it is a draw" : "loses");
  if (score.category == Category::draw) return fmt::format("{} to move draws.", side);
  return fmt::format("{} to move {} in {}.", side, score.category == Category::win ? "wins" : "loses",
                     moves_phrase(score.dtm));
}

/// For the side that makes the move, and counting it.
std::string move_outcome(const Assessment& after) {
  if (after.checkmate) return "checkmate";
  if (after.stalemate)
    return after.score.category == Category::draw ? "stalemate, a draw" : "stalemate, a win";
  if (after.score.category == Category::draw) return "draws";
  return after.score.category == Category::loss ? "wins in " + moves_phrase(after.score.dtm - 1)
                                                : "loses in " + moves_phrase(after.score.dtm);
}

Json assessment_json(const Assessment& assessment) {
  constexpr std::array categories{"loss", "draw", "win"};
  return {{"category", categories.at(static_cast<std::size_t>(assessment.score.category))},
          {"dtm", assessment.score.dtm},
          {"checkmate", assessment.checkmate},
          {"stalemate", assessment.stalemate}};
}

}  // namespace

std::string probe_text(const Probe& probe, const RuleOptions& options) {
  const TableRules rules(resolve(options));
  const Position position = parse_fen(rules, probe.fen);
  std::string text = fmt::format("{}\n\n{}\n  {}\n\n{}", position_sentence(probe.position, position.to_move),
                                 diagram(rules.board(), position), probe.fen,
                                 piece_legend(rules, letters_in_play(rules, material_of(position))));
  if (!probe.moves.empty()) text += "\nMoves, best first:\n";
  for (const AssessedMove& move : probe.moves)
    text += fmt::format("  {:<9} {}\n", move.san, move_outcome(move.after));
  if (!probe.line.empty()) text += "\nBest line:\n" + numbered_line(probe.line, position.to_move);
  return text;
}

std::string probe_json(const Probe& probe) {
  auto json = assessment_json(probe.position);
  json["fen"] = probe.fen;
  json["left_out"] = rules_left_out();
  json["moves"] = Json::array();
  for (const AssessedMove& move : probe.moves) {
    Json fields{{"uci", move.uci}, {"san", move.san}, {"fen", move.fen}};
    fields.update(assessment_json(move.after));
    json["moves"].push_back(fields);
  }
  json["line"] = probe.line;
  return json.dump();
}

}  // namespace ashta
