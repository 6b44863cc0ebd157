// `piece`, and `diagrams`, which gives only the diagrams of many.
#include "census/piece_card.hpp"
#include "operations/common/layout.hpp"
#include "operations/common/rule_warnings.hpp"
#include "operations/common/shared_options.hpp"
#include "operations/list.hpp"
#include "operations/pieces/card_json.hpp"
#include "operations/pieces/piece_query.hpp"
#include "piece/atlas.hpp"
#include "piece/betza.hpp"

namespace ashta::operations {
namespace {

struct PieceOperation {
  std::string piece;
  std::string from;
  std::string men;
  RuleOptions options;

  void declare(Options& table) {
    table.add("PIECE ...", piece, "Betza notation, a name from the atlas, or a variant's letter").required();
    table.add_warnings([this] { return piece_warnings(piece); });
    table.add("--from SQUARE", from, "Where it stands in the diagram (default: the centre)");
    table.add("--men SQUARES", men, "Enemy men to put in the diagram, such as d6,f4");
    add_rules(table, options);
    add_threads_and_memory(table);
  }

  struct Result {
    MoveDiagram diagram;
    PieceCard card;
    std::vector<std::string> warnings;
    /// A sentence on the moves that the card lacks, if there are any.
    std::string left_out;
  };

  Result run(Context& context) const {
    const TableRules rules(resolve_and_warn(options, context));
    const Slot slot = requested_slot(piece, rules);
    const bool is_own = slot != no_slot;
    const std::string betza = is_own ? rules.variant().pieces.at(slot).betza : betza_for(piece);
    std::vector<std::string> warnings = is_own ? std::vector<std::string>() : piece_warnings(piece);
    std::ranges::copy(rule_warnings(rules.variant()), std::back_inserter(warnings));
    Result result{requested_diagram(betza, rules, from, men, context.front),
                  piece_card(betza, rules.variant(), context.begin_work()), warnings};
    if (!is_own) return result;
    result.card.called = rules.variant().pieces.at(slot).name;
    if (rays_of(rules.variant(), slot) != parse_betza(betza))
      result.left_out =
          "The variant also gives it moves along the palace diagonals, or a triple step. Only the result "
          "against a bare king counts those.";
    return result;
  }

  static auto json(const Result& result) {
    return object(card_json(result.card), field<"diagram">(diagram_json(result.diagram)),
                  field<"sentences">(sentences_json(result.card)), field<"warnings">(result.warnings),
                  field<"left_out">(text_or_null(result.left_out)));
  }
  static std::string text(const Result& result) {
    return piece_text(result.card, result.diagram) +
           (result.left_out.empty() ? "" : "\n" + paragraph(result.left_out));
  }
  static std::string svg(const Result& result) { return piece_svg(result.card, result.diagram); }
};

struct DiagramsOperation {
  std::vector<std::string> pieces;
  std::string from;
  RuleOptions options;

  void declare(Options& table) {
    table.add("each", pieces, "The pieces, in Betza notation or by name");
    table.add("from", from, "Where each stands (default: the centre)");
    add_board(table, options.board);
  }

  struct Result {
    Board board;
    std::vector<MoveDiagram> diagrams;
  };

  Result run(Context& context) const {
    const TableRules rules(resolve(options));
    Result result{rules.board()};
    for (const std::string& piece : pieces) {
      context.check_stop();
      result.diagrams.push_back(requested_diagram(betza_for(piece), rules, from, "", context.front));
    }
    return result;
  }

  static auto json(const Result& result) {
    return object(field<"board">(result.board.name()),
                  field<"diagrams">(list_of(result.diagrams, diagram_json)));
  }
};

}  // namespace

Operation piece_operation() {
  return operation<PieceOperation>({.name = "piece",
                                    .summary = "Show how a piece moves, how far it gets and whether it mates",
                                    .examples = "ashta piece BN\n"
                                                "ashta piece nightrider --board 10x10 --from b2\n"
                                                "ashta piece cannon --men d6,d8,f4 --svg cannon.svg\n"
                                                "ashta piece B --piece K=N\n"
                                                "ashta piece c --variant capablanca",
                                    .picture = "its moves and mobility"});
}

Operation diagrams_operation() {
  return operation<DiagramsOperation>({.name = "diagrams",
                                       .summary = "Give the move diagram of each piece in a list",
                                       .only_in = Front::request});
}

}  // namespace ashta::operations
