// The fields of a FEN that give rights: castling and gates, en passant, and those of bought armies.
#pragma once

#include "game/state.hpp"

namespace ashta::game {

/// Returns the letters that gave no right. All readers throw InputError with the cause.
std::string read_castling(State<Wide>& state, std::string_view field);
void read_en_passant(State<Wide>& state, std::string_view field);
/// Such as "Vv" and "c1f1h1".
void read_armies(State<Wide>& state, std::string_view sides, std::string_view unmoved);

[[nodiscard]] std::string write_castling(State<Wide> state);
[[nodiscard]] std::string write_en_passant(const State<Wide>& state);
[[nodiscard]] std::string write_armies(const State<Wide>& state);

}  // namespace ashta::game
