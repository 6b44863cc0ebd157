// Moves as text.
#pragma once

#include <string>

#include "variant/moves.hpp"

namespace ashta {

/// Standard algebraic notation for a legal move, such as "Nbd7", "exd8=Q+" or "Xh7#".
[[nodiscard]] std::string to_san(const Rules& rules, const Position& position, const Move& move);

/// Such as "e7e8q".
[[nodiscard]] std::string to_uci(const Board& board, const Move& move);

}  // namespace ashta
