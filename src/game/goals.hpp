// The ways in which a game ends while there are still moves to make: extinction, the flag and counted checks.
#pragma once

#include <string_view>

#include "game/state.hpp"

namespace ashta::game {

struct Verdict {
  /// For the side to move.
  Fate fate = Fate::none;
  std::string_view reason;
};

template <typename Bits>
[[nodiscard]] Bits men_in_slot(const State<Bits>& state, Colour colour, Slot slot) {
  return slot == any_slot ? state.men(colour) : state.men(colour, state.tables().type_of(slot));
}

/// The state is changed on the way, and restored.
template <typename Bits>
[[nodiscard]] Verdict goal_reached(State<Bits>& state);

}  // namespace ashta::game
