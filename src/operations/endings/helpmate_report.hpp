// What `solve` and `probe` show with `--goal helpmate`.
#pragma once

#include <numeric>

#include "endgame/helpmates.hpp"
#include "endgame/reference/position_text.hpp"
#include "operations/common/meaning.hpp"
#include "operations/endings/ending_options.hpp"

namespace ashta::operations {

/// Such as "h#2.5" for 5 plies.
[[nodiscard]] std::string helpmate_name(int plies);

[[nodiscard]] std::string helpmates_sentence(const HelpmateEnding& ending);
[[nodiscard]] std::string helpmates_text(const HelpmateEnding& ending, const TableRules& rules);
[[nodiscard]] std::string helpmates_csv(const HelpmateEnding& ending, const TableRules& rules);

[[nodiscard]] std::string helpmates_sentence(const HelpmateProbe& probe);
[[nodiscard]] std::string helpmates_text(const HelpmateProbe& probe, const TableRules& rules);

[[nodiscard]] inline std::uint64_t total_of(std::span<const std::uint64_t> histogram) {
  return std::reduce(histogram.begin(), histogram.end());
}

[[nodiscard]] inline auto helpmates_json(const HelpmateEnding& ending, const TableRules& rules) {
  const auto side_json = [](const HelpmateCounts& side) {
    return object(field<"legal">(side.legal), field<"helpmates">(total_of(side.by_plies)),
                  field<"longest">(side.by_plies.size() - 1), field<"by_plies">(side.by_plies),
                  field<"unique">(total_of(side.unique_by_plies)),
                  field<"longest_unique">(side.unique_by_plies.size() - 1),
                  field<"unique_by_plies">(side.unique_by_plies),
                  field<"longest_fen">(text_or_null(side.longest_fen)),
                  field<"longest_line">(side.longest_line));
  };
  return object(field<"material">(material_name(ending.men)),
                field<"variant">(text_or_null(rules.variant_name())), field<"board">(rules.board().name()),
                field<"pieces">(pieces_json(rules.variant(), letters_in_play(rules, ending.men))),
                field<"promote">(rules.promotions()), field<"left_out">(rules_left_out(rules)),
                field<"sentence">(helpmates_sentence(ending)), field<"white">(side_json(ending.sides.white)),
                field<"black">(side_json(ending.sides.black)),
                field<"warnings">(rule_warnings(rules.variant())));
}

[[nodiscard]] inline auto helpmates_json(const HelpmateProbe& probe, const TableRules& rules) {
  const auto move_json = [](const HelpmateMove& move) {
    return object(field<"uci">(move.uci), field<"san">(move.san), field<"fen">(move.fen),
                  field<"plies">(if_present(move.solutions, [](Solutions found) { return found.plies; })),
                  field<"unique">(move.solutions && !move.solutions->are_several));
  };
  return object(
      field<"fen">(to_fen(rules, probe.position)),
      field<"plies">(probe.lines.empty() ? std::nullopt : std::optional(probe.lines.front().size())),
      field<"solutions">(probe.lines.size()), field<"lines">(probe.lines),
      field<"moves">(list_of(probe.moves, move_json)), field<"sentence">(helpmates_sentence(probe)),
      field<"left_out">(rules_left_out(rules)), field<"warnings">(rule_warnings(rules.variant())));
}

}  // namespace ashta::operations
