// The third and fourth fields of a FEN: castling and gates, and en passant.
#pragma once

#include "game/state.hpp"

namespace ashta::game {

/// Returns the letters that gave no right. Both readers throw InputError with the cause.
std::string read_castling(State<Wide>& state, std::string_view field);
void read_en_passant(State<Wide>& state, std::string_view field);

[[nodiscard]] std::string write_castling(const State<Wide>& state);
[[nodiscard]] std::string write_en_passant(const State<Wide>& state);

}  // namespace ashta::game
