// `line`, with which the page keeps the record of an ending's moves. It needs no table.
#include "endgame/probing.hpp"
#include "endgame/reference/position_text.hpp"
#include "operations/common/board_json.hpp"
#include "operations/common/shared_options.hpp"
#include "operations/list.hpp"
#include "support/option_error.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

struct LineOperation {
  std::string fen;
  std::vector<std::string> moves;
  RuleOptions options;

  void declare(Options& table) {
    table.add("fen", fen, "The position to start from").required();
    table.add("moves", moves, "In UCI");
    add_rules(table, options);
  }

  struct Step {
    std::string fen;
    int clock;
    /// Of the move that led to it.
    std::string san;
    std::vector<std::string> checked;
  };

  std::vector<Step> run(Context& /*context*/) const {
    const TableRules rules(resolve(options));
    Position position = parse_fen(rules, fen);
    std::vector<Step> steps;
    const auto note = [&](int clock, const std::string& san) {
      steps.push_back({to_fen(rules, position), clock, san});
      if (in_check(rules, position, position.to_move))
        steps.back().checked = royal_squares(rules.variant(), position);
    };
    note(clocks_asked(rules, fen).quiet_plies, "");
    for (const std::string& uci : moves) {
      const std::vector<Move> legal = legal_moves(rules, position);
      const auto move =
          std::ranges::find(legal, uci, [&](const Move& each) { return to_uci(rules, position, each); });
      if (move == legal.end())
        throw OptionError({"moves", in_quotes(uci) + " is no legal move in " + steps.back().fen});
      const int clock = zeroes_clock(rules, position, *move) ? 0 : steps.back().clock + 1;
      const std::string san = to_san(rules, position, *move);
      position = after(rules, position, *move);
      note(clock, san);
    }
    return steps;
  }

  static auto json(const std::vector<Step>& steps) {
    const auto step_json = [](const Step& step) {
      return object(field<"fen">(step.fen), field<"clock">(step.clock), field<"san">(step.san),
                    field<"checked">(step.checked));
    };
    return object(field<"positions">(list_of(steps, step_json)));
  }
};

}  // namespace

Operation line_operation() {
  return operation<LineOperation>({.name = "line",
                                   .summary = "Give each position of an ending along some moves",
                                   .only_in = Front::request});
}

}  // namespace ashta::operations
