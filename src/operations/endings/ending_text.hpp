// A solved ending as text.
#pragma once

#include <string>

#include "ashta/solve.hpp"
#include "endgame/rules/table_rules.hpp"

namespace ashta::operations {

[[nodiscard]] std::string ending_text(const Ending& ending, const TableRules& rules);

}  // namespace ashta::operations
