// An ending's result in words.
#pragma once

#include <string>

#include "ashta/solve.hpp"
#include "endgame/rules/table_rules.hpp"

namespace ashta::operations {

/// 0 if there is no position.
[[nodiscard]] double share_won(const Outcomes& outcomes);

/// The quiet positions, or all on a tiny board that has none.
[[nodiscard]] const Outcomes& telling_outcomes(const SideToMove& side);

/// "generally wins" from 90% of the quiet positions, "generally draws" or "generally loses" where wins are
/// at most 10% and losses are at most 10% or at least 90%, and otherwise "depends on the position". "already
/// over" if the men alone have ended the game.
[[nodiscard]] std::string_view verdict_of(const SideToMove& side);
[[nodiscard]] std::string_view verdict_of(const Outcomes& outcomes);

/// Why the ending's draws may not hold in the game, or an empty string.
[[nodiscard]] std::string draw_caveat(const Ending& ending, const TableRules& rules);

/// One sentence that a designer can quote. More follow for a goal other than mate, and for each rule that may
/// spoil it.
[[nodiscard]] std::string ending_sentence(const Ending& ending, const TableRules& rules);

}  // namespace ashta::operations
