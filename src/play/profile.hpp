// What a piece's rays say about its worth, before any game is played.
#pragma once

#include "game/compiled_rules.hpp"

namespace ashta::play {

struct PieceProfile {
  /// By square: the moves that it can expect among other men, with captures counting most.
  std::vector<double> mobility;
  /// Over the squares where it may stand.
  double mean_mobility = 0;
  bool is_colour_bound = false;
  bool rides = false;
  /// It only gets further up the board.
  bool is_one_way = false;
  /// A weak man that promotes as pawns do.
  bool is_pawn = false;
  /// In centipawns.
  int value = 0;
};

[[nodiscard]] PieceProfile profile_of(const game::CompiledRules<game::Wide>& compiled, Colour colour,
                                      game::Type type);

}  // namespace ashta::play
