// Betza notation, as docs/pieces.md describes it.
#pragma once

#include <string_view>

#include "piece/ray.hpp"

namespace ashta {

inline constexpr std::size_t longest_betza = 1000;

/// The piece's rays, sorted and without repeats. Throws InputError with the column and the cause.
[[nodiscard]] Rays parse_betza(std::string_view betza);

}  // namespace ashta
