// Finds one side's wins in one stage, a ply at a time. docs/solver.md has the method.
#pragma once

#include "endgame/solver/stage_state.hpp"

namespace ashta {

/// The table's log must hold the plies before `first_ply`, which is even. `after_ply` is called after each
/// ply but the last.
void find_wins(StageState& stage, Colour attacker, int first_ply,
               const std::function<void(int ply)>& after_ply);

}  // namespace ashta
