// Games in Portable Game Notation.
#pragma once

#include "ashta/match.hpp"

namespace ashta::operations {

/// Such as "1-0".
[[nodiscard]] std::string_view result_mark(GameResult result);

[[nodiscard]] std::string game_pgn(const GameRecord& game, const std::string& variant, TimeControl clock);

}  // namespace ashta::operations
