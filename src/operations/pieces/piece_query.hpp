// Which piece a user means, and where it stands in its diagram.
#pragma once

#include "endgame/rules/table_rules.hpp"
#include "operations/option.hpp"
#include "piece/move_marks.hpp"

namespace ashta::operations {

/// Betza or a name. A lone letter means the piece that a variant or a definition gives it. Throws InputError.
[[nodiscard]] std::string requested_betza(const std::string& text, const TableRules& rules);

/// `from` is a square, or empty for the centre, and `men` has the squares of enemy men. Throws an OptionError
/// that spells those two options as the front does.
[[nodiscard]] MoveDiagram requested_diagram(const std::string& betza, const TableRules& rules,
                                            std::string_view from, std::string_view men, Front front);

}  // namespace ashta::operations
