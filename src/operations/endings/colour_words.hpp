// What is said of an ending whose colour-bound men split it into cases.
#pragma once

#include "ashta/solve.hpp"
#include "endgame/rules/table_rules.hpp"

namespace ashta::operations {

/// For each, such as "the bishops on opposite colours", or "one alfil able to reach a1 and one alfil able to
/// reach b2".
[[nodiscard]] std::vector<std::string> case_names(std::span<const ColourCase> cases, const TableRules& rules);

/// For two men who are bound by colour, "on one colour" or "on opposite colours", if that picks out just the
/// chosen cases. Otherwise it is empty.
[[nodiscard]] std::string_view colours_of(std::span<const ColourCase> cases, const std::vector<bool>& chosen,
                                          const TableRules& rules);

/// Whether the cases have different verdicts.
[[nodiscard]] bool is_split(const SideToMove& side);
/// For a side that is, such as "depends on the colours: with the bishops on one colour it never wins; ...".
[[nodiscard]] std::string split_phrase(const SideToMove& side, const TableRules& rules);

/// A row for each case and side to move. Empty unless there are several cases.
[[nodiscard]] std::string cases_table(const Ending& ending, const TableRules& rules);

}  // namespace ashta::operations
