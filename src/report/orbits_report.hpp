#pragma once

#include "ashta/orbits.hpp"

namespace ashta {

[[nodiscard]] std::string orbits_text(const Orbits& result);
[[nodiscard]] std::string orbits_json(const Orbits& result);
/// The grid of vectors, each labelled with its orbit.
[[nodiscard]] std::string orbits_svg(const Orbits& result);

}  // namespace ashta
