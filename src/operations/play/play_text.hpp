// Matches and measured values.
#pragma once

#include <array>

#include "ashta/value.hpp"

namespace ashta::operations {

/// "55.0% (95%: 48.1% to 61.7%): 40 wins, 30 draws and 30 losses".
[[nodiscard]] std::string score_phrase(const MatchScore& score);

[[nodiscard]] bool is_won_by_first(const GameRecord& game);
/// For each reason that ended a game: the first side's wins, the draws and its losses.
[[nodiscard]] std::map<std::string, std::array<int, 3>> endings_of(const Match& match);
[[nodiscard]] std::string match_text(const Match& match);

/// "3.21 to 3.48".
[[nodiscard]] std::string interval_phrase(const Estimate& estimate);
/// With `is_one`, the first piece is the answer.
[[nodiscard]] std::string values_text(const Values& values, bool is_one);

}  // namespace ashta::operations
