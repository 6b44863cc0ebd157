#pragma once

#include "endgame/solver/geometry.hpp"

namespace ashta {

/// A move that a pawn has in a slice, if the other men stand right for it.
struct PawnMove {
  int pawn;
  Square to;
  bool captures;
  bool promotes;
  /// The square that a double step passes.
  std::optional<Square> passed;
};

[[nodiscard]] std::vector<PawnMove> pawn_moves(const Geometry& geometry, Colour mover, int slice);

}  // namespace ashta
