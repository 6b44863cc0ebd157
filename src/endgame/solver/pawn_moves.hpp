// The pawn moves of a slice. Its pawns stand on the same squares in all its positions, so one short list
// serves them all.
#pragma once

#include "endgame/table/geometry.hpp"

namespace ashta {

/// A move that a pawn has in a slice, in those positions where the other men allow it.
struct PawnMove {
  ManId pawn;
  Square to;
  bool captures;
  bool promotes;
  /// The square that a double step passes.
  std::optional<Square> passed;
};

[[nodiscard]] std::vector<PawnMove> pawn_moves(const Geometry& geometry, Colour mover, SliceId slice);

}  // namespace ashta
