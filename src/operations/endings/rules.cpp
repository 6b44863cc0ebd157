#include "endgame/rules/table_rules.hpp"
#include "operations/common/board_json.hpp"
#include "operations/common/meaning.hpp"
#include "operations/common/shared_options.hpp"
#include "operations/list.hpp"

namespace ashta::operations {
namespace {

struct RulesOperation {
  RuleOptions options;

  void declare(Options& table) { add_rules(table, options); }

  TableRules run(Context& /*context*/) const { return TableRules(resolve(options)); }

  static auto json(const TableRules& rules) {
    std::vector<PieceMeaning> pieces;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
      if (rules.defines(letter)) pieces.push_back(meaning_of_letter(letter, rules.piece(letter).betza));
    }
    std::vector<std::string> holes;
    for (const Square hole : listed_squares(rules.holes(), rules.board()))
      holes.push_back(rules.board().square_name(hole));
    return object(
        field<"board">(rules.board().name()),
        field<"pieces">(
            list_of(pieces, [&](const PieceMeaning& piece) { return called_json(rules.variant(), piece); })),
        field<"holes">(holes), terrain_json(rules.variant()));
  }
};

}  // namespace

Operation rules_operation() {
  return operation<RulesOperation>({.name = "rules",
                                    .summary = "Give the board and the pieces that an ending would have",
                                    .only_in = Front::request});
}

}  // namespace ashta::operations
