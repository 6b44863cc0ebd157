#pragma once

#include "game/state.hpp"
#include "play/weights.hpp"

namespace ashta::play {

/// No evaluation is further from 0, so that it is never taken for a mate.
inline constexpr int largest_evaluation = 20'000;

/// In centipawns, for the side to move.
template <typename Bits>
[[nodiscard]] int evaluate(const game::State<Bits>& state, const Weights<Bits>& weights);

}  // namespace ashta::play
