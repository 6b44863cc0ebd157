// The small languages of the flags for play. Each reader throws InputError.
#pragma once

#include "ashta/match.hpp"

namespace ashta::operations {

/// Such as "depth=6,values=N:3 B:3.5" or "cmd=fairy-stockfish,option.Hash=32". The program and
/// the folder of tables keep their bytes, and the rest is decoded.
[[nodiscard]] PlayerOptions read_player(std::string_view bytes);
/// Such as "10+0.1", or "none".
[[nodiscard]] TimeControl read_clock(std::string_view text);
/// Such as "N=3,Q=9.5".
[[nodiscard]] PieceValues read_letter_numbers(std::string_view text);

}  // namespace ashta::operations
