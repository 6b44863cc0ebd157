// Each benchmark prints a Markdown table, as docs/performance.md shows it.
#pragma once

#include "timing.hpp"

namespace ashta::bench {

void against_syzygy(const Syzygy& syzygy);
void cost_of_generality();

}  // namespace ashta::bench
