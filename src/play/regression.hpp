// Piece values by logistic regression of game results on material imbalance.
//
// The model is score = 1 / (1 + exp(-(first move + sum of weight * surplus))), where a surplus is how many
// more of a piece White has. A piece's value is its weight divided by the pawn's. Draws make scores vary less
// than coin tosses would, so the covariance comes from the residuals (the Huber-White sandwich estimator).
// The interval of the ratio is Fieller's, which is unbounded while the pawn's weight cannot be told from 0.
#pragma once

#include <span>

#include "ashta/match.hpp"

namespace ashta::play {

struct Observation {
  /// For each kind of man, pawn first: White's number minus Black's.
  std::vector<double> surplus;
  double points = 0;
};

struct Fit {
  /// In pawns, in the order of `surplus`, so the first is 1. Empty while the intervals are unbounded.
  std::vector<Estimate> values;
  /// What one pawn adds to an even score.
  double pawn_odds = 0;
  /// The worth of so many of each man. Their errors are not independent, so the intervals cannot just be
  /// added. Only `fit_values` sets it.
  std::function<Estimate(std::span<const double> men)> worth_of;
};

[[nodiscard]] Fit fit_values(std::span<const Observation> games);

/// For games of which about half were dealt to test one piece, the first after the pawn. A pawn counts for
/// less in those if the piece is strong: under half as much beside an amazon. One fit to all the games would
/// so shrink the unit, and inflate every value. Here the other men are valued from the games in which both
/// sides have as many of the piece. The piece is then worth as much as the men that it scores 50% against.
[[nodiscard]] Fit fit_with_focus(std::span<const Observation> games);

}  // namespace ashta::play
