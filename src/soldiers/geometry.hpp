// The steps and distances of each game.
#pragma once

#include <set>

#include "ashta/soldiers.hpp"

namespace ashta {

/// Throws InputError.
[[nodiscard]] Jumps parse_jumps(std::string_view name);
[[nodiscard]] std::string_view jumps_name(Jumps jumps);

[[nodiscard]] int soldier_distance(const SoldierGame& game, const SoldierCell& from, const SoldierCell& to);

}  // namespace ashta

namespace ashta::soldiers {

/// Throws InputError.
void check_game(const SoldierGame& game);

[[nodiscard]] std::vector<SoldierCell> steps_of(const SoldierGame& game);

/// How many steps an offset takes. In the skew game it is right only between cells of one colour, which is
/// enough, since men on the other colour cannot help to reach the target.
[[nodiscard]] int length_of(Jumps jumps, const SoldierCell& offset);

/// Whether men on the two cells can ever interact. In the skew game, a man never leaves his colour of cell.
[[nodiscard]] bool can_meet(Jumps jumps, const SoldierCell& a, const SoldierCell& b);

[[nodiscard]] SoldierCell moved(SoldierCell cell, const SoldierCell& step, int times = 1);
[[nodiscard]] SoldierCell between(SoldierCell from, const SoldierCell& to);
/// Plays the jump without checking that it is legal.
void make_jump(const SoldierJump& jump, std::set<SoldierCell>& men);
[[nodiscard]] SoldierCell target_of(const SoldierGame& game, int row);

}  // namespace ashta::soldiers
