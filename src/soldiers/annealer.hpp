// Simulated annealing for a smaller plan (network.hpp), by adding, dropping and replacing single jumps.
//
// To get from one balanced plan to another, such changes must pass through unbalanced ones, so imbalance is
// penalised and not forbidden. A cell may "buy" a man that it lacks or "sell" a spare one, at about the price
// that Conway's weights give him. At regular reviews, a cell that is still buying has its price raised, and
// one that is still selling has it lowered. That moves shortages and surpluses about until they meet and
// cancel.
#pragma once

#include "soldiers/programme.hpp"
#include "support/random.hpp"

namespace ashta::soldiers {

struct Annealing {
  /// A man this far from the target is priced as one man; each step nearer multiplies the price by 1/φ.
  double par_distance = 0;
  /// Buying costs the price plus a margin, and selling earns the price minus it. The margin is `margin *
  /// pow(price, margin_growth)`.
  double margin = 0.5;
  double margin_growth = 0.5;
  /// The starting temperature, in men. It halves over the run.
  double temperature = 0.4;
  /// How much each review widens the margin of an unbalanced cell, as a share of its starting margin.
  double pressure = 0.1;
  std::uint64_t steps = 0;
};

/// The smallest balanced plan met during the run, if any. `start` need not balance.
[[nodiscard]] std::optional<Plan> anneal(const Network& network, const Plan& start,
                                         const Annealing& annealing, Random& random, const Halt& halt);

}  // namespace ashta::soldiers
