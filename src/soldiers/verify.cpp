// Replays a march by the rules alone. It shares no code with the search, not even the list of steps.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "ashta/soldiers.hpp"

namespace ashta {
namespace {

std::string cell_name(const SoldierCell& cell) { return fmt::format("({})", fmt::join(cell, ", ")); }

bool has_jump_shape(Jumps jumps, const SoldierJump& jump) {
  std::vector<std::int64_t> changes;
  for (std::size_t axis = 0; axis < jump.from.size(); ++axis) {
    const std::int64_t change = std::int64_t{jump.to[axis]} - jump.from[axis];
    if (change != 0 && change != 2 && change != -2) return false;
    if (change != 0) changes.push_back(change);
  }
  if (changes.size() == 1) return jumps != Jumps::skew;
  if (changes.size() != 2 || jumps == Jumps::orthogonal) return false;
  return jumps != Jumps::hexagonal || changes[0] != changes[1];
}

/// Plays the jump and returns an empty string, or says why it is illegal.
std::string try_jump(const SoldierGame& game, const SoldierJump& jump, std::set<SoldierCell>& men) {
  if (std::ssize(jump.from) != game.dimension || std::ssize(jump.to) != game.dimension)
    return fmt::format("a cell needs {} coordinates", game.dimension);
  if (!has_jump_shape(game.jumps, jump))
    return fmt::format("it is no jump of the {} game", jumps_name(game.jumps));
  SoldierCell over = jump.from;
  for (std::size_t axis = 0; axis < over.size(); ++axis) over[axis] += (jump.to[axis] - jump.from[axis]) / 2;
  if (men.erase(jump.from) == 0) return "there is no man on " + cell_name(jump.from);
  if (men.erase(over) == 0) return "there is no man to jump over on " + cell_name(over);
  if (!men.insert(jump.to).second) return "there is already a man on " + cell_name(jump.to);
  return "";
}

}  // namespace

std::string first_fault(const March& march) {
  std::set<SoldierCell> men;
  for (const SoldierCell& man : march.army) {
    const auto named = [&](std::string_view fault) {
      return fmt::format("man {}, on {}, {}", men.size() + 1, cell_name(man), fault);
    };
    if (man.empty() || std::ssize(man) != march.game.dimension)
      return named(fmt::format("needs {} coordinates", march.game.dimension));
    if (man.back() > 0) return named("is above the line");
    if (!men.insert(man).second) return named("shares his cell with another");
  }
  std::size_t number = 0;
  for (const SoldierJump& jump : march.moves) {
    ++number;
    if (const std::string fault = try_jump(march.game, jump, men); !fault.empty())
      return fmt::format("jump {}, from {} to {}, is illegal: {}", number, cell_name(jump.from),
                         cell_name(jump.to), fault);
  }
  return men.contains(march.target) ? ""
                                    : "the jumps end with no man on the target, " + cell_name(march.target);
}

}  // namespace ashta
