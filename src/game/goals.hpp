// The ways in which a position ends the game, whatever came before it.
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
  return slot == any_slot ? state.men(colour) : state.men(colour, state.compiled().type_of(slot));
}

/// By extinction, the flag or counted checks. The state is changed on the way, and restored.
template <typename Bits>
[[nodiscard]] Verdict goal_reached(State<Bits>& state);

/// For a side that has no legal move after `last`.
template <typename Bits>
[[nodiscard]] Verdict verdict_without_moves(const State<Bits>& state, Move last);

}  // namespace ashta::game
