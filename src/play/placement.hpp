#pragma once

#include "ashta/game.hpp"
#include "variant/colour.hpp"

namespace ashta::play {

/// The FEN of two bought armies; an empty one is the classic army. Each fills its ranks from home
/// outwards, with pieces behind pawns and the king on the e-file. Seed 0 keeps the first men by the king.
/// Throws InputError if every placement starts in check.
[[nodiscard]] std::string placement(const Game& rules, const ByColour<std::string>& armies,
                                    std::uint64_t seed);

}  // namespace ashta::play
