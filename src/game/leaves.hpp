// The innermost loops of counting, with the processor's bit instructions where it has them.
#pragma once

#include <span>

#include "game/state.hpp"

namespace ashta::game {

/// The legal replies to each of `moves`, added up. Both lists may be overwritten.
template <typename Bits>
[[nodiscard]] std::uint64_t count_replies(State<Bits>& state, std::span<Move> moves, Moves& spare);

}  // namespace ashta::game
