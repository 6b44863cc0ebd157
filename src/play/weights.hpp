// The evaluation's weights for one variant, all worked out from its rays and rules.
#pragma once

#include "ashta/engine.hpp"
#include "game/compiled_rules.hpp"

namespace ashta::play {

/// In centipawns, with all the men on the board and with none.
struct Taper {
  int early = 0;
  int late = 0;

  constexpr void operator+=(Taper other) { *this = {early + other.early, late + other.late}; }
  friend constexpr Taper operator*(Taper taper, int times) {
    return {taper.early * times, taper.late * times};
  }
};

template <typename Bits>
struct PawnSquare {
  /// Ahead on its own file; on that and the next files; on the next files, at any rank; level beside it.
  Bits ahead = 0;
  Bits stoppers = 0;
  Bits neighbours = 0;
  Bits beside = 0;
  /// For a pawn that no other can stop.
  Taper passed;
  /// How much the kings' distances then matter.
  int urgency = 0;
  Square stop = 0;
};

struct KindWeights {
  int value = 0;
  /// Its share of what makes a position early.
  int phase = 0;
  int king_attack = 0;
  bool is_pawn = false;
  bool is_colour_bound = false;
  bool rides_files = false;
  /// With its value.
  std::vector<Taper> by_square;
  /// By the number of safe squares that it attacks.
  std::vector<Taper> by_mobility;
};

template <typename Bits>
struct Weights {
  Weights(const game::CompiledRules<game::Wide>& compiled, const PieceValues& values);

  ByColour<std::vector<KindWeights>> kinds;
  ByColour<std::vector<PawnSquare<Bits>>> pawns;
  /// The types but the king's, cheapest first.
  std::vector<game::Type> by_value;
  /// By square: it and its neighbours.
  std::vector<Bits> rings;
  std::vector<Offset> places;
  Bits dark_squares = 0;
  /// The phase from which a position is wholly early.
  int full_phase = 1;
  /// Losing men is the aim.
  bool is_reversed = false;
  /// A small lead without pawns does not win.
  bool needs_mating_force = false;
};

}  // namespace ashta::play
