#pragma once

#include "ashta/lattice.hpp"

namespace ashta {

[[nodiscard]] std::string lattice_text(const Lattice& result);
[[nodiscard]] std::string lattice_json(const Lattice& result);
/// The Hasse diagram.
[[nodiscard]] std::string lattice_svg(const Lattice& result);

}  // namespace ashta
