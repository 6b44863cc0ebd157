#include "play/regression.hpp"

#include <Eigen/Cholesky>
#include <cmath>

#include "support/statistics.hpp"

namespace ashta::play {
namespace {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

/// The place of the piece in focus among the surpluses.
constexpr std::size_t focus = 1;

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

struct Weighing {
  Vector weights;
  Matrix covariance;
};

/// Nothing if the games are too few to tell the first weight, which is the unit, from 0.
std::optional<Weighing> weigh(std::span<const Observation> games) {
  constexpr std::size_t games_a_weight = 10;
  constexpr int newton_steps = 8;
  if (games.empty() || games.size() < games_a_weight * games.front().surplus.size()) return std::nullopt;
  const auto size = std::ssize(games.front().surplus) + 1;
  Weighing found{.weights = Vector::Zero(size)};
  for (int step = 0; step < newton_steps; ++step) {
    const Slopes slopes = slopes_at(found.weights, games);
    const Matrix inverse = slopes.curvature.ldlt().solve(Matrix::Identity(size, size));
    found.weights += inverse.lazyProduct(slopes.gradient);
    found.covariance = inverse.lazyProduct(slopes.scatter).eval().lazyProduct(inverse);
  }
  const double least_unit = found.weights(0) - (normal_quantile * std::sqrt(found.covariance(0, 0)));
  return least_unit > 0 && std::isfinite(least_unit) ? std::optional(found) : std::nullopt;
}

/// The worth of so many of each man, in units of the first, with Fieller's interval.
Estimate worth_of(const Vector& men, const Weighing& weighing) {
  const auto& [weights, covariance] = weighing;
  const double unit = weights(0);
  const double weight = men.dot(weights);
  const Vector spread = covariance.lazyProduct(men);
  const double squared = normal_quantile * normal_quantile;
  const double a = (unit * unit) - (squared * covariance(0, 0));
  const double b = (weight * unit) - (squared * spread(0));
  const double c = (weight * weight) - (squared * men.dot(spread));
  const double root = std::sqrt(std::max((b * b) - (a * c), 0.0));
  return {weight / unit, (b - root) / a, (b + root) / a};
}

Fit fit_from(const Weighing& weighing) {
  const Eigen::Index size = weighing.weights.size();
  Fit fit{.pawn_odds = (1 / (1 + std::exp(-weighing.weights(0)))) - 0.5};
  for (Eigen::Index piece = 0; piece + 1 < size; ++piece)
    fit.values.push_back(worth_of(Vector::Unit(size, piece), weighing));
  return fit;
}

/// The men that one piece in focus faces on average, by least squares.
Vector usual_opposition(std::span<const Observation> games, Eigen::Index size) {
  Vector men = Vector::Zero(size);
  for (const Observation& game : games) {
    for (Eigen::Index man = 0; man + 1 < size; ++man) men(man) -= game.surplus[man] * game.surplus[focus];
  }
  men /= -men(focus);
  men(focus) = 0;
  return men;
}

/// The game with just two surpluses: that of the other men in pawns, and that of the piece in focus.
Observation in_pawns(const Observation& game, const Fit& others) {
  double lead = 0;
  for (std::size_t man = 0; man < game.surplus.size(); ++man)
    lead += man == focus ? 0 : game.surplus[man] * others.values[man].value;
  return {{lead, game.surplus[focus]}, game.points};
}

}  // namespace

Fit fit_values(std::span<const Observation> games) {
  const std::optional<Weighing> weighing = weigh(games);
  if (!weighing) return {};
  Fit fit = fit_from(*weighing);
  fit.worth_of = [found = *weighing](std::span<const double> men) {
    Vector counts = Vector::Zero(found.weights.size());
    std::ranges::copy(men, counts.data());
    return worth_of(counts, found);
  };
  return fit;
}

Fit fit_with_focus(std::span<const Observation> games) {
  std::vector<Observation> level;
  std::vector<Observation> unequal;
  for (const Observation& game : games) (game.surplus[focus] == 0 ? level : unequal).push_back(game);
  const std::optional<Weighing> yardstick = weigh(level);
  if (!yardstick) return {};
  Fit fit = fit_from(*yardstick);
  const Estimate opposition = worth_of(usual_opposition(unequal, yardstick->weights.size()), *yardstick);
  for (Observation& game : unequal) game = in_pawns(game, fit);
  const std::optional<Weighing> balance = weigh(unequal);
  if (!balance) return {};
  // The two steps share no game, so their errors add in squares.
  const auto [value, low, high] = fit_from(*balance).values[focus];
  fit.values[focus] = {value, value - std::hypot(value - low, opposition.value - opposition.low),
                       value + std::hypot(high - value, opposition.high - opposition.value)};
  return fit;
}

}  // namespace ashta::play
