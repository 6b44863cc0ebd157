#pragma once

#include "ashta/solve.hpp"
#include "operations/common/meaning.hpp"
#include "operations/endings/colour_words.hpp"
#include "operations/endings/ending_options.hpp"
#include "operations/endings/verdict.hpp"

namespace ashta::operations {

[[nodiscard]] inline auto outcomes_json(const Outcomes& outcomes) {
  return object(field<"legal">(outcomes.legal), field<"won">(outcomes.won), field<"drawn">(outcomes.drawn),
                field<"lost">(outcomes.lost));
}

[[nodiscard]] inline auto rule_outcomes_json(const RuleOutcomes& outcomes) {
  return object(field<"won">(outcomes.won), field<"cursed">(outcomes.cursed), field<"drawn">(outcomes.drawn),
                field<"blessed">(outcomes.blessed), field<"lost">(outcomes.lost),
                field<"longest_dtz">(outcomes.longest_dtz), field<"wins_by_dtz">(outcomes.wins_by_dtz),
                field<"hardest_fen">(text_or_null(outcomes.hardest_fen)));
}

/// Left out if no man is colour-bound.
[[nodiscard]] inline auto by_colour_json(const SideToMove& side, const TableRules& rules) {
  const std::vector<std::string> names = case_names(side.by_colour, rules);
  const auto case_json = [&](const ColourCase& each) {
    return object(field<"case">(names.at(&each - side.by_colour.data())), field<"example">(each.example),
                  field<"verdict">(verdict_of(each.quiet)), field<"longest_win">(each.longest_win),
                  field<"won">(each.won), field<"lost">(each.lost),
                  field<"quiet">(outcomes_json(each.quiet)));
  };
  return only_if(!names.empty(), field<"by_colour">(list_of(side.by_colour, case_json)));
}

[[nodiscard]] inline auto side_json(const SideToMove& side, bool has_dtm, const TableRules& rules) {
  const auto counting_json = [](const WinsInCount& count) {
    return object(field<"moves">(count.moves), field<"won">(count.won));
  };
  return object(outcomes_json(side.all), field<"verdict">(verdict_of(side)),
                field<"longest_win">(only_if(has_dtm, side.longest_win)),
                field<"longest_win_fen">(text_or_null(side.longest_win_fen)),
                field<"longest_win_line">(side.longest_win_line), field<"wins_by_moves">(side.wins_by_moves),
                field<"quiet">(outcomes_json(side.quiet)),
                field<"move_rule_may_draw">(side.move_rule_may_draw),
                field<"already_over">(text_or_null(side.already_over)),
                field<"move_rule">(if_present(side.move_rule, rule_outcomes_json)),
                field<"counting">(if_present(side.counting, counting_json)), by_colour_json(side, rules));
}

[[nodiscard]] inline auto ending_json(const Ending& ending, const TableRules& rules) {
  return object(
      field<"material">(ending.material), field<"variant">(text_or_null(rules.variant_name())),
      field<"left_out">(rules_left_out(rules)), field<"board">(rules.board().name()),
      field<"pieces">(list_of(
          ending.pieces, [&](const PieceMeaning& piece) { return called_json(rules.variant(), piece); })),
      field<"promote">(rules.promotions()), field<"stalemate">(stalemate_result(rules)),
      field<"goal">(goal_sentence(rules)), field<"draw_caveat">(text_or_null(draw_caveat(ending, rules))),
      field<"sentence">(ending_sentence(ending, rules)),
      field<"white">(side_json(ending.white, ending.has_dtm, rules)),
      field<"black">(side_json(ending.black, ending.has_dtm, rules)),
      field<"rule_moves">(only_if(rules.metric().has_rule(), rules.metric().rule_moves())),
      field<"saving_rule">(ending.saving_rule), field<"warnings">(rule_warnings(rules.variant())));
}

}  // namespace ashta::operations
