#pragma once

#include "endgame/solver/stage_state.hpp"

namespace ashta {

/// Fills in what is known before any search: each side's exits, and its legal and quiet positions.
void prepare_stage(StageState& stage);

}  // namespace ashta
