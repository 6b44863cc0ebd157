#include "play/regression.hpp"

#include <Eigen/Cholesky>
#include <cmath>

#include "support/statistics.hpp"

namespace ashta::play {
namespace {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

struct Slopes {
  Vector gradient;
  Matrix curvature;
  Matrix scatter;
};

/// The log-likelihood's gradient and negated Hessian (`curvature`), and the middle of the sandwich
/// (`scatter`). The last weight is the intercept: the advantage of moving first.
Slopes slopes_at(const Vector& weights, std::span<const Observation> games) {
  // A slight ridge penalty keeps the weight finite for a piece that won all of its few games.
  constexpr double ridge = 1e-3;
  const Eigen::Index size = weights.size();
  Slopes slopes{-ridge * weights, ridge * Matrix::Identity(size, size), ridge * Matrix::Identity(size, size)};
  Vector surplus = Vector::Ones(size);
  for (const Observation& game : games) {
    std::ranges::copy(game.surplus, surplus.data());
    const double expected = 1 / (1 + std::exp(-weights.dot(surplus)));
    const double residual = game.points - expected;
    const Matrix square = surplus.lazyProduct(surplus.transpose());
    slopes.gradient += residual * surplus;
    slopes.curvature += expected * (1 - expected) * square;
    slopes.scatter += residual * residual * square;
  }
  return slopes;
}

}  // namespace

Fit fit_values(std::span<const Observation> games) {
  constexpr std::size_t games_a_weight = 10;
  constexpr int newton_steps = 8;
  if (games.empty() || games.size() < games_a_weight * games.front().surplus.size()) return {};
  const auto pieces = std::ssize(games.front().surplus);
  Vector weights = Vector::Zero(pieces + 1);
  Matrix covariance;
  for (int step = 0; step < newton_steps; ++step) {
    const Slopes slopes = slopes_at(weights, games);
    const Matrix inverse = slopes.curvature.ldlt().solve(Matrix::Identity(pieces + 1, pieces + 1));
    weights += inverse.lazyProduct(slopes.gradient);
    covariance = inverse.lazyProduct(slopes.scatter).eval().lazyProduct(inverse);
  }

  const double pawn = weights(0);
  const double squared = normal_quantile * normal_quantile;
  const double a = (pawn * pawn) - (squared * covariance(0, 0));
  if (pawn <= 0 || a <= 0 || !std::isfinite(a)) return {};
  Fit fit{.pawn_odds = (1 / (1 + std::exp(-pawn))) - 0.5};
  for (Eigen::Index piece = 0; piece < pieces; ++piece) {
    const double b = (weights(piece) * pawn) - (squared * covariance(0, piece));
    const double c = (weights(piece) * weights(piece)) - (squared * covariance(piece, piece));
    const double root = std::sqrt(std::max((b * b) - (a * c), 0.0));
    fit.values.push_back({weights(piece) / pawn, (b - root) / a, (b + root) / a});
  }
  return fit;
}

}  // namespace ashta::play
