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

/// How many steps an offset takes. In the skew game that holds on the target's colour, and no other man
/// matters.
[[nodiscard]] int length_of(Jumps jumps, const SoldierCell& offset);

/// A skew man never leaves his colour.
[[nodiscard]] bool can_meet(Jumps jumps, const SoldierCell& a, const SoldierCell& b);

[[nodiscard]] SoldierCell moved(SoldierCell cell, const SoldierCell& step, int times = 1);
[[nodiscard]] SoldierCell between(SoldierCell from, const SoldierCell& to);
/// Without checking it.
void make_jump(const SoldierJump& jump, std::set<SoldierCell>& men);
[[nodiscard]] SoldierCell target_of(const SoldierGame& game, int row);

}  // namespace ashta::soldiers
