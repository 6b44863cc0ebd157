// A table of helpmates says only whether a position has one solution or several. They are counted by listing
// them, which needs no search: every move that shortens the distance by one ply leads to a solution.
#pragma once

#include "endgame/probe/best_play.hpp"

namespace ashta {

/// The first `most` of a position's shortest helpmates, in SAN. If Black is mated already, that is one empty
/// line.
[[nodiscard]] std::vector<std::vector<std::string>> helpmate_lines(const Tablebase& tables,
                                                                   const Position& position,
                                                                   std::size_t most);

}  // namespace ashta
