// A game tree's size, beside Shannon's estimate for chess and the atoms of the universe.
#pragma once

#include "ashta/tree_size.hpp"

namespace ashta::operations {

/// Shannon (1950) took 1,000 choices for a move by each side, and so 10^120 for 40 moves.
inline constexpr double shannon_log10_a_ply = 1.5;
inline constexpr double atoms_log10 = 80;

/// `game` is its name.
[[nodiscard]] std::string size_text(const TreeSize& size, const std::string& game);
[[nodiscard]] std::string size_svg(const TreeSize& size, const std::string& game);

}  // namespace ashta::operations
