// Betza notation, as docs/pieces.md describes it.
#pragma once

#include <string>
#include <string_view>

#include "piece/ray.hpp"

namespace ashta {

inline constexpr std::size_t longest_betza = 1000;
/// The piece that never moves.
inline constexpr std::string_view no_moves = "-";

/// The piece's rays, sorted and without repeats. Throws InputError with the column and the cause.
[[nodiscard]] Rays parse_betza(std::string_view betza);

/// Such as "N", "R", "NN" or "(4,1)". The long side is in x.
[[nodiscard]] std::string betza_of_leap(Offset leap, bool rides);

}  // namespace ashta
