// Finds the shortest solutions of one stage's positions, and whether each has just one.
//
// In a helpmate both sides want the mate, so every ply is a win step (search.hpp). The positions that the
// last ply found are two sets, those with one solution and those with several:
//
//   several = open & (before(several) | two moves into unique)
//   unique  = open & before(unique) & ~several
//
// The solutions of forced mates are counted in the same way for the attacker. The defender's losses are read
// from the solved table of mates, and one counts as several if a longest defence leads to several.
#pragma once

#include "endgame/solver/stage_state.hpp"

namespace ashta {

/// As `find_wins`, for a table whose metric counts solutions. In a helpmate the attacker is White.
void count_solutions(StageState& stage, Colour attacker, int first_ply,
                     const std::function<void(int ply)>& after_ply);

}  // namespace ashta
