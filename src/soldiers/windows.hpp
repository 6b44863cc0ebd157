// The parts of the board in which an army is sought, and in which a bound is proved.
#pragma once

#include "soldiers/network.hpp"

namespace ashta::soldiers {

/// How far from the target an army must extend, even if it fills the nearest cells, to weigh 1.
[[nodiscard]] inline int reach_of(const SoldierBound& bound) {
  return bound.row + static_cast<int>(bound.heaviest_men.size()) - 1;
}

/// The same row, in fewer dimensions if the network would otherwise be large. Dimensions beyond those needed
/// to reach a row save few men.
[[nodiscard]] SoldierBound bound_to_search(SoldierBound bound, const std::stop_token& stop);

/// For finding armies. It has only jumps that lose little weight; from three dimensions up, where there is
/// more room, only those that lose none.
[[nodiscard]] NetworkShape search_shape(const SoldierBound& bound);

/// For lower bounds: an open network with every jump that lands near the target. The wider it is, the less
/// the free men from outside help, and the stronger the bound.
[[nodiscard]] NetworkShape proof_shape(const SoldierBound& bound, bool is_folded);

}  // namespace ashta::soldiers
