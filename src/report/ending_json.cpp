#include "report/json.hpp"

#include "endgame/rules/table_rules.hpp"
#include "report/ending_report.hpp"
#include "report/verdict.hpp"

namespace ashta {
namespace {

Json outcomes_json(const Outcomes& outcomes) {
  return {
      {"legal", outcomes.legal}, {"won", outcomes.won}, {"drawn", outcomes.drawn}, {"lost", outcomes.lost}};
}

Json side_json(const SideToMove& side) {
  Json json = outcomes_json(side.all);
  json["verdict"] = verdict_of(side);
  json["longest_win"] = side.longest_win;
  json["longest_win_fen"] = text_or_null(side.longest_win_fen);
  json["longest_win_line"] = side.longest_win_line;
  json["wins_by_moves"] = side.wins_by_moves;
  json["quiet"] = outcomes_json(side.quiet);
  return json;
}

}  // namespace

std::string ending_json(const Ending& ending, const RuleOptions& options) {
  const TableRules rules(resolve(options));
  Json pieces = Json::array();
  for (const PieceMeaning& piece : ending.pieces) {
    pieces.push_back({{"letter", std::string(1, piece.letter)},
                      {"betza", piece.betza},
                      {"name", text_or_null(piece.name)}});
  }
  return json_line({{"material", ending.material},
                    {"variant", text_or_null(rules.variant_name())},
                    {"left_out", rules_left_out()},
                    {"board", rules.board().name()},
                    {"pieces", pieces},
                    {"promote", rules.promotions()},
                    {"stalemate", stalemate_name(rules.stalemate())},
                    {"sentence", ending_sentence(ending, options)},
                    {"white", side_json(ending.white)},
                    {"black", side_json(ending.black)}});
}

}  // namespace ashta
