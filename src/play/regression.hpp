// Fits the score of a game to the men that one side has more of.
//
// The model is score = 1 / (1 + exp(-(first move + sum of weight * surplus))). A piece's value is its weight
// over the pawn's. Draws make scores vary less than a coin would, so the errors come from the residuals
// (White's sandwich), and the ratio's interval is Fieller's, which is unbounded while the pawn's weight
// cannot be told from 0.
#pragma once

#include <span>

#include "ashta/match.hpp"

namespace ashta::play {

struct Observation {
  /// The pawn's first.
  std::vector<double> surplus;
  double points = 0;
};

struct Fit {
  /// In pawns, for each surplus; the first is 1. Empty while the games do not bound them.
  std::vector<Estimate> values;
  /// What one pawn adds to an even score.
  double pawn_odds = 0;
};

[[nodiscard]] Fit fit_values(std::span<const Observation> games);

}  // namespace ashta::play
