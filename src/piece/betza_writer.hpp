// From moves back to Betza notation, for pieces that are drawn or turned.
#pragma once

#include <string>

#include "grid/symmetry.hpp"
#include "piece/ray.hpp"

namespace ashta {

/// A short string that `parse_betza` reads as these rays, though not always the shortest.
[[nodiscard]] std::string write_betza(const Rays& rays);

[[nodiscard]] Rays turned(Rays rays, Symmetry symmetry);

/// Cycles the piece's move along the first of `steps`: absent becomes a leap, a plain leap becomes a ride,
/// and anything else is removed. The other `steps` get the same result as the first.
[[nodiscard]] Rays with_step_cycled(Rays rays, const std::vector<Offset>& steps);

}  // namespace ashta
