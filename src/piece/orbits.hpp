// An orbit is a set of move vectors that the board's symmetries map onto each other, such as the knight's
// eight.
#pragma once

#include "ashta/orbits.hpp"
#include "grid/board.hpp"

namespace ashta {

[[nodiscard]] Orbit orbit_of(const Board& board, Offset vector);

/// Shortest first.
[[nodiscard]] std::vector<Orbit> orbits_on(const Board& board);

/// The piece that leaps or rides in the orbit's directions, and no others.
[[nodiscard]] std::string betza_of_orbit(const Board& board, Offset leap, bool rides);

[[nodiscard]] std::string_view kind_name(OrbitKind kind);

}  // namespace ashta
