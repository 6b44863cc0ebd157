#include "soldiers/annealer.hpp"

#include <algorithm>
#include <cmath>

#include "soldiers/golden.hpp"

namespace ashta::soldiers {
namespace {

class Annealer {
 public:
  Annealer(const Network& network, const Plan& start, const Annealing& annealing, Random& random)
      : network_(network), annealing_(annealing), random_(random), plan_(start) {
    const std::vector<int> short_by = network.shortages(start);
    for (int cell = 0; cell < network.size(); ++cell) {
      while (std::ssize(tariffs_) <= network.distance(cell)) add_tariff();
      const Tariff& tariff = tariffs_[network.distance(cell)];
      accounts_.push_back({short_by[cell], {tariff.selling, tariff.buying}});
      missing_ += std::max(short_by[cell], 0);
    }
  }

  std::optional<Plan> run(const Halt& halt) {
    std::optional<Plan> best;
    for (std::uint64_t done = 0; done < annealing_.steps && !halt();) {
      set_allowances(annealing_.temperature *
                     std::exp2(-static_cast<double>(done) / static_cast<double>(annealing_.steps)));
      for (int reviews = 0; reviews < 16; ++reviews) {
        const std::uint64_t steps = 5 * std::max(plan_.size() + 100, accounts_.size() / 12);
        for (std::uint64_t step = 0; step < steps; ++step) {
          if (missing_ == 0 && (!best || plan_.size() < best->size())) best = plan_;
          try_a_change();
        }
        done += steps;
        review();
      }
    }

    return best;
  }

 private:
  /// The starting prices at one distance. They count jumps, and making one man out of n takes n - 1 jumps.
  struct Tariff {
    float selling = 0;
    float buying = 0;
    float pressure = 0;
  };

  struct Account {
    int short_by = 0;
    /// To sell, and to buy.
    std::array<float, 2> prices{};
  };

  void add_tariff() {
    const double price =
        std::max(std::pow(phi, static_cast<double>(tariffs_.size()) - annealing_.par_distance), 1.0);
    const double margin = annealing_.margin * std::pow(price, annealing_.margin_growth);
    tariffs_.push_back({static_cast<float>(std::max(price - 1 - margin, 0.0)),
                        static_cast<float>(price - 1 + margin),
                        static_cast<float>(annealing_.pressure * margin)});
  }

  /// Tabulates -T ln(u) for evenly spaced u between 0 and 1. To accept a change that costs less than a random
  /// entry is the Metropolis rule, with no logarithm in the inner loop.
  void set_allowances(double temperature) {
    for (std::size_t place = 0; place < allowances_.size(); ++place)
      allowances_[place] =
          static_cast<float>(-temperature * std::log((static_cast<double>(place) + 0.5) /
                                                     static_cast<double>(allowances_.size())));
  }

  /// This and the next three functions return the rise in cost.
  float take_from(int cell) {
    Account& account = accounts_[cell];
    const int buys = account.short_by++ >= 0 ? 1 : 0;
    missing_ += buys;
    return account.prices[buys];
  }

  float give_to(int cell) {
    Account& account = accounts_[cell];
    const int bought = --account.short_by >= 0 ? 1 : 0;
    missing_ -= bought;
    return -account.prices[bought];
  }

  float add(int number) {
    const Jump& jump = network_.jumps()[number];
    return give_to(jump[to]) + take_from(jump[over]) + take_from(jump[from]) + 1;
  }

  float drop(int number) {
    const Jump& jump = network_.jumps()[number];
    return take_from(jump[to]) + give_to(jump[over]) + give_to(jump[from]) - 1;
  }

  /// One random number has bits enough for all the choices.
  void try_a_change() {
    std::uint64_t bits = random_.next();
    const auto choose = [&](std::uint64_t choices, unsigned width) {
      const std::uint64_t chosen = ((bits & ((std::uint64_t{1} << width) - 1)) * choices) >> width;
      bits >>= width;
      return chosen;
    };
    const float allowance = allowances_[choose(allowances_.size(), 12)];
    const std::uint64_t kind = choose(8, 3);
    const auto any_jump_with = [&](int cell, Role role) {
      const std::span<const int> jumps = network_.jumps_with(cell, role);
      return jumps.empty() ? outside : jumps[choose(jumps.size(), 10)];
    };
    const std::size_t place = choose(plan_.size(), 28);
    if (kind == 0 || plan_.empty()) {
      const bool at_target = plan_.empty() || choose(64, 6) == 0;
      const int jump = any_jump_with(at_target ? 0 : network_.jumps()[plan_[place]][1 + choose(2, 1)], to);
      if (jump == outside) return;
      if (add(jump) < allowance) {
        plan_.push_back(jump);
      } else {
        drop(jump);
      }
    } else if (kind == 1) {
      try_dropping(place, allowance);
    } else {
      const auto role = static_cast<Role>(kind % 3);
      try_replacing(plan_[place], any_jump_with(network_.jumps()[plan_[place]][role], role), allowance);
    }
  }

  void try_dropping(std::size_t place, float allowance) {
    if (drop(plan_[place]) < allowance) {
      plan_[place] = plan_.back();
      plan_.pop_back();
    } else {
      add(plan_[place]);
    }
  }

  void try_replacing(int& jump, int other, float allowance) {
    if (other == outside || other == jump) return;
    const float dropped = drop(jump);
    if (dropped + add(other) < allowance) {
      jump = other;
    } else {
      drop(other);
      add(jump);
    }
  }

  void review() {
    constexpr float relief = 0.002F;
    for (int cell = 0; cell < std::ssize(accounts_); ++cell) {
      const Tariff& tariff = tariffs_[network_.distance(cell)];
      auto& [selling, buying] = accounts_[cell].prices;
      const int short_by = accounts_[cell].short_by;
      buying += short_by > 0 ? tariff.pressure : relief * (tariff.buying - buying);
      selling = short_by < 0 ? std::max(selling - tariff.pressure, 0.0F)
                             : selling + (relief * (tariff.selling - selling));
    }
  }

  const Network& network_;
  const Annealing& annealing_;
  Random& random_;
  /// By distance.
  std::vector<Tariff> tariffs_;
  std::vector<Account> accounts_;
  std::array<float, 4096> allowances_{};
  int missing_ = 0;
  Plan plan_;
};

}  // namespace

std::optional<Plan> anneal(const Network& network, const Plan& start, const Annealing& annealing,
                           Random& random, const Halt& halt) {
  return Annealer(network, start, annealing, random).run(halt);
}

}  // namespace ashta::soldiers
