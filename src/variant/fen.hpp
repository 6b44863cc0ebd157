#pragma once

#include <string>
#include <string_view>

#include "variant/position.hpp"
#include "variant/rules.hpp"

namespace ashta {

[[nodiscard]] std::string to_fen(const Board& board, const Position& position);

/// Reads a FEN as people paste it: in quotes, with underscores for spaces, without its later fields, or
/// with an EPD tail. Throws InputError if it is malformed, has castling rights, or cannot be a position
/// under the rules.
[[nodiscard]] Position parse_fen(const Rules& rules, std::string_view fen);

}  // namespace ashta
