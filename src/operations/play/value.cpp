#include "ashta/piece.hpp"
#include "operations/common/rule_warnings.hpp"
#include "operations/list.hpp"
#include "operations/play/measuring.hpp"
#include "operations/play/play_text.hpp"
#include "play/valuation.hpp"

namespace ashta::operations {
namespace {

auto value_json(const PieceValue& piece) {
  return object(field<"letter">(piece.letter), field<"betza">(piece.betza),
                field<"name">(text_or_null(piece.name)), pawns_json(piece.pawns),
                field<"first_value">(piece.first_value), field<"called">(text_or_null(piece.called)));
}

struct ValueOperation {
  ValueOptions options;
  RuleOptions rules;

  void declare(Options& table) {
    table.add("PIECE ...", options.piece, "Betza, a name or a variant's letter; without one, all the pieces");
    table.add_warnings([this] { return piece_warnings(options.piece); });
    add_value_effort(table, options);
    add_rules(table, rules);
    add_threads(table);
  }

  /// A piece that was asked for is also at the top.
  [[nodiscard]] auto json(const Values& values) const {
    return object(options.piece.empty() ? std::nullopt : std::optional(value_json(values.pieces.front())),
                  field<"variant">(values.variant), field<"board">(values.board),
                  field<"games">(Digits{std::to_string(values.games)}), field<"pawn_odds">(values.pawn_odds),
                  field<"pieces">(list_of(values.pieces, value_json)));
  }

  Values run(Context& context) {
    const Variant variant = resolve_and_warn(rules, context);
    if (context.on_partial)
      options.on_round = [&](const Values& values) { context.on_partial(json_text(json(values))); };
    return value_pieces(variant, options, context.begin_work());
  }

  [[nodiscard]] std::string text(const Values& values) const {
    return values_text(values, !options.piece.empty());
  }
};

}  // namespace

Operation value_operation() {
  return operation<ValueOperation>({.name = "value",
                                    .summary = "Measure what a piece is worth in pawns, by self-play",
                                    .examples = "ashta value BN --seconds 120\n"
                                                "ashta value nightrider --board 10x8\n"
                                                "ashta value --variant capablanca --seconds 600",
                                    .is_long = true});
}

}  // namespace ashta::operations
