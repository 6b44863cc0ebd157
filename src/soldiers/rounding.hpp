// Builds a first plan by rounding a fractional one.
//
// It works outwards from the target, a layer at a time, where a layer is the cells at one distance. It uses
// only jumps straight towards the target. A cell's demand is the number of men that jumps take from it.
//
// Greedy choices would compete for the same men many layers later. So before each layer, the rest of the
// board is planned in fractions of a jump, by repeatedly shifting each cell's demand towards its cheaper
// jumps. The layer's whole jumps are then chosen to keep the demand on the next two layers near the
// fractional plan's.
#pragma once

#include "soldiers/network.hpp"
#include "support/random.hpp"

namespace ashta::soldiers {

/// The plan does not balance if the network is too small for it. Each call gives a different plan. Throws
/// Cancelled.
[[nodiscard]] Plan rounded_plan(const Network& network, Random& random, const std::stop_token& stop);

}  // namespace ashta::soldiers
