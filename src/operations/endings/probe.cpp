// `probe`. Its text counts moves, and its JSON counts plies.
#include <fmt/core.h>

#include "endgame/index/material.hpp"
#include "endgame/probing.hpp"
#include "endgame/reference/position_text.hpp"
#include "endgame/rules/metric.hpp"
#include "operations/common/diagram.hpp"
#include "operations/endings/ending_options.hpp"
#include "operations/list.hpp"

namespace ashta::operations {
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

std::string probe_text(const Probe& probe, const TableRules& rules) {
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

auto assessment_json(const Assessment& assessment) {
  return object(field<"category">(category_name(assessment.score.category)),
                field<"dtm">(assessment.score.dtm), field<"checkmate">(assessment.checkmate),
                field<"stalemate">(assessment.stalemate));
}

struct ProbeOperation {
  std::string fen;
  EndingOptions options;

  void declare(Options& table) {
    table.add("FEN ...", fen, "The position; a table that is missing is solved first").required();
    options.declare(table);
  }

  struct Result {
    TableRules rules;
    Probe probe;
  };

  Result run(Context& context) const {
    const TableRules rules(resolve(options.rules));
    return {rules, probe_position(fen, rules, begin_saved_work(context, options.no_save))};
  }

  static auto json(const Result& result) {
    const Probe& probe = result.probe;
    const auto move_json = [](const AssessedMove& move) {
      return object(field<"uci">(move.uci), field<"san">(move.san), field<"fen">(move.fen),
                    assessment_json(move.after));
    };
    return object(assessment_json(probe.position), field<"fen">(probe.fen), field<"left_out">(rules_left_out),
                  field<"moves">(list_of(probe.moves, move_json)), field<"line">(probe.line));
  }

  static std::string text(const Result& result) { return probe_text(result.probe, result.rules); }
};

}  // namespace

Operation probe_operation() {
  return operation<ProbeOperation>(
      {.name = "probe",
       .summary = "Look up a position: its result, every move's, and the best line",
       .examples = "ashta probe \"8/8/7k/8/1pP5/7K/8/8 b - c3 0 1\"\n"
                   "ashta probe \"k4/5/2n2/5/5/KR3 w\" --board 5x6\n"
                   "ashta probe 8/8/8/4k3/8/8/8/KX6 --piece X=BN --json",
       .is_long = true,
       .uses_ranks = true});
}

}  // namespace ashta::operations
