#include "endgame/solver/pawn_moves.hpp"

namespace ashta {

std::vector<PawnMove> pawn_moves(const Geometry& geometry, Colour mover, SliceId slice) {
  const TableRules& rules = geometry.rules();
  const ManSquares squares = geometry.index().placement(slice).squares;
  std::vector<PawnMove> moves;
  for (const ManId pawn : geometry.layout().pawns) {
    if (geometry.men()[pawn].colour != mover) continue;
    for (const Reach& reach : rules.piece(pawn_letter).behaviour.reaches()) {
      const auto to = rules.board().shifted(squares[pawn], as_moved_by(mover, reach.to));
      if (!to || (reach.initial_only && !rules.in_double_step_region(mover, squares[pawn]))) continue;
      PawnMove move{.pawn = pawn,
                    .to = *to,
                    .captures = reach.captures,
                    .promotes = rules.promotes(mover, *to),
                    .passed = {}};
      if (reach.initial_only)
        move.passed = rules.board().shifted(squares[pawn], as_moved_by(mover, reach.path.front()));
      moves.push_back(move);
    }
  }
  return moves;
}

}  // namespace ashta
