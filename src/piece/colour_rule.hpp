// Proves without a search that king and piece have no mate against a bare king.
//
// The mated king has a neighbour on its rank and one on its file. The squares that touch both of those also
// touch the king, so the other king cannot guard both. The piece must therefore attack one of them, as well
// as the king's own square: two squares that share a side, and so differ in colour. A piece whose captures
// all keep colour, or all change it, never does. Nor do some others, such as the nightrider.
//
// It needs ordinary kings, and says nothing about stalemate. The converse is false: a piece with no such
// proof may still never mate.
#pragma once

#include "ashta/piece.hpp"
#include "piece/behaviour.hpp"

namespace ashta {

[[nodiscard]] constexpr bool keeps_colour(Offset move) { return (move.x + move.y) % 2 == 0; }

[[nodiscard]] std::optional<NoMate> no_mate_proof(const Behaviour& behaviour);

}  // namespace ashta
