// Puts the jumps of a plan in a legal order, by playing backwards from one man on the target.
//
// A man on a cell where none may start was brought there by a jump of the plan, so undo that jump. If another
// man is in the way, the plan's balance shows that a jump brought him too, so undo his first. If this chain
// closes into a cycle, its jumps give each of its cells one man and take one, and can be dropped. So the
// method never fails, and never needs to search.
#pragma once

#include "soldiers/network.hpp"

namespace ashta::soldiers {

/// The jumps that are needed, in order of play. The plan must balance, in a network that is neither open nor
/// folded.
[[nodiscard]] Plan in_order(const Network& network, const Plan& plan);

/// The plan as an army and its jumps, with only the men who take part. The plan must be in order.
[[nodiscard]] March march_of(const Network& network, const Plan& plan);

}  // namespace ashta::soldiers
