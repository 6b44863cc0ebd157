// Conway's weight argument (Berlekamp, Conway and Guy, Winning Ways).
//
// A cell d steps from the target weighs φ^d, where φ = 0.618... solves φ² + φ = 1. That is a pagoda function:
// no jump adds to the total weight of the men. A man on the target weighs 1. So if all the cells behind the
// line weigh 1 or less, a finite army weighs less and cannot get there. The converse is false.
#include <fmt/core.h>

#include <map>

#include "ashta/errors.hpp"
#include "soldiers/geometry.hpp"
#include "soldiers/golden.hpp"

namespace ashta::soldiers {
namespace {

constexpr int furthest = 1000;

/// Checks that no jump gains weight. A step changes the distance to the target by at most 1, so a jump's
/// start and end each lie at -1, 0 or +1 from the cell jumped over, and these nine cases cover every jump.
std::vector<JumpCase> checked_jump_cases(const SoldierGame& game) {
  for (const SoldierCell& step : steps_of(game)) {
    if (length_of(game.jumps, step) != 1) throw std::logic_error("a step is longer than 1");
  }
  std::vector<JumpCase> cases;
  for (const int to : {-1, 0, 1}) {
    for (const int from : {1, 0, -1}) {
      const Golden change = Golden::power(to) - Golden(1) - Golden::power(from);
      if (change > Golden()) throw std::logic_error("a jump gains weight");
      cases.push_back({from, to, change.exact()});
    }
  }
  return cases;
}

/// The size of shell k: the number of cells behind the line at a distance of row + k from the target.
mpz_class shell_size(const SoldierGame& game, int row, int k) {
  switch (game.jumps) {
    case Jumps::diagonal:
      return (2 * row) + 1 + (4 * k);
    case Jumps::hexagonal:
      return row + 1 + (3 * k);
    case Jumps::skew:
      return row + 1 + k + (k / 2 * 2);
    case Jumps::orthogonal:
      break;
  }
  // One for each point of a ball of radius k in the other axes, counted by how many coordinates are not 0.
  mpz_class size = 0;
  mpz_class term = 1;
  for (int axes = 0; axes < game.dimension && axes <= k; ++axes) {
    size += term;
    term = term * 2 * (game.dimension - 1 - axes) * (k - axes) / ((axes + 1) * (axes + 1));
  }
  return size;
}

/// The weight of all cells behind the line: the sum of shell_size(k) φ^(row + k), in closed form. Over k from
/// 0, φ^k adds up to φ^-2, and kφ^k to φ^-3.
Golden half_space_weight(const SoldierGame& game, int row) {
  const Golden ones = Golden::power(-2);
  const Golden ks = Golden::power(-3);
  Golden sum = ones;
  if (game.jumps == Jumps::diagonal) sum = (Golden((2 * row) + 1) * ones) + (Golden(4) * ks);
  if (game.jumps == Jumps::hexagonal) sum = (Golden(row + 1) * ones) + (Golden(3) * ks);
  // A skew shell has row + 1 + 2k cells, less one if k is odd. Over the odd k, φ^k adds up to 1.
  if (game.jumps == Jumps::skew) sum = (Golden(row + 1) * ones) + (Golden(2) * ks) - Golden(1);
  for (int axis = 1; axis < game.dimension && game.jumps == Jumps::orthogonal; ++axis)
    sum = sum * ((Golden(2) * ones) - Golden(1));
  return Golden::power(row) * sum;
}

/// A lower bound on the army: takes the cells nearest the target, shell by shell, until they weigh 1.
void add_heaviest_men(SoldierBound& bound) {
  mpz_class men = 0;
  // In units of the weight of a cell in this shell.
  Golden needed = Golden::power(-bound.row);
  for (int k = 0; needed > Golden(); ++k) {
    const mpz_class taken = std::min(shell_size(bound.game, bound.row, k), needed.ceiling());
    men += taken;
    bound.heaviest_men.push_back(taken.get_str());
    needed = (needed - Golden(taken)) * Golden::power(-1);
  }
  bound.lower_bound = men.get_str();
}

}  // namespace
}  // namespace ashta::soldiers

namespace ashta {

SoldierBound soldier_bound(const SoldierGame& game, int row) {
  soldiers::check_game(game);
  if (row < 1 || row > soldiers::furthest)
    throw InputError(fmt::format("row {}: give from 1 to {}", row, soldiers::furthest));
  const soldiers::Golden weight = soldiers::half_space_weight(game, row);
  SoldierBound bound{game, row, weight <= soldiers::Golden(1), weight.exact(),
                     soldiers::checked_jump_cases(game)};
  if (!bound.ruled_out) soldiers::add_heaviest_men(bound);
  return bound;
}

std::vector<ExactWeight> march_weights(const March& march) {
  std::map<int, soldiers::Golden> powers;
  const auto weight_of = [&](const SoldierCell& cell) {
    if (!soldiers::can_meet(march.game.jumps, cell, march.target)) return soldiers::Golden();
    const int distance = soldier_distance(march.game, cell, march.target);
    if (distance > soldiers::furthest)
      throw InputError(fmt::format("a man is {} steps from the target; weights go up to {}", distance,
                                   soldiers::furthest));
    if (!powers.contains(distance)) powers[distance] = soldiers::Golden::power(distance);
    return powers[distance];
  };
  soldiers::Golden total;
  for (const SoldierCell& man : march.army) total += weight_of(man);
  std::vector<ExactWeight> weights{total.exact()};
  for (const auto& [from, to] : march.moves) {
    total += weight_of(to) - weight_of(from) - weight_of(soldiers::between(from, to));
    weights.push_back(total.exact());
  }
  return weights;
}

}  // namespace ashta
