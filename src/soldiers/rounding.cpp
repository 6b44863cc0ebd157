#include "soldiers/rounding.hpp"

#include <algorithm>
#include <cmath>

#include "ashta/errors.hpp"
#include "soldiers/golden.hpp"
#include "support/stopping.hpp"

namespace ashta::soldiers {
namespace {

/// How fast demand shifts to cheaper jumps.
constexpr float shift_rate = 3;
/// The assumed cost, in men, of bringing a man to a cell at the network's edge, which no jump leads to.
constexpr float edge_price = 3;

/// Cells are numbered by distance, so one pass outwards spreads the demand, and one inwards prices it.
class Rounder {
 public:
  Rounder(const Network& network, Random& random)
      : network_(network),
        random_(random),
        blur_(static_cast<float>(0.3 + (0.4 * random.fraction()))),
        short_by_(network.shortages({})),
        demand_(network.size()),
        prices_(network.size()) {
    for (int cell = 0; cell < network.size(); ++cell) {
      starts_.push_back(options_.size());
      const int height = network.cell(cell).back();
      for (const int number : network.jumps_with(cell, to)) {
        const Jump& jump = network.jumps()[number];
        if (network.distance(jump[from]) != network.distance(cell) + 2) continue;
        // Coming straight up leaves every side open for later.
        const bool keeps_options = height > 0 && network.cell(jump[over]).back() < height;
        options_.push_back({number, jump[over], jump[from], keeps_options ? 20.0F : 1.0F});
      }
    }
    starts_.push_back(options_.size());
    for (int cell = 0; cell < network.size(); ++cell) normalise(options_of(cell));
  }

  Plan round(const std::stop_token& stop) {
    Plan plan;
    for (int first = 0, end = 0; first < network_.size(); first = end) {
      while (end < network_.size() && network_.distance(end) == network_.distance(first)) ++end;
      for (int pass = 0; pass < (first == 0 ? 60 : 20); ++pass) {
        if (stop_requested(stop)) throw Cancelled();
        spread(first, network_.size());
        reprice(first);
      }
      spread(first, end);
      std::vector<const Option*> chosen;
      for (int cell = first; cell < end; ++cell) {
        while (short_by_[cell] > 0 && !options_of(cell).empty())
          apply(*chosen.emplace_back(options_of(cell).data()), 1);
      }
      settle(chosen);
      for (const Option* option : chosen) plan.push_back(option->jump);
    }
    return plan;
  }

 private:
  struct Option {
    int jump = 0;
    int over = 0;
    int from = 0;
    /// The share of its landing cell's missing men that this jump brings.
    float share = 0;
  };

  [[nodiscard]] std::span<Option> options_of(int cell) {
    return {options_.data() + starts_[cell], options_.data() + starts_[cell + 1]};
  }

  static void normalise(std::span<Option> options) {
    float sum = 0;
    for (const Option& option : options) sum += option.share;
    for (Option& option : options) option.share = std::max(option.share / sum, 1e-3F);
  }

  /// How likely a cell is to have no man left.
  [[nodiscard]] float share_taken(int cell) const {
    return network_.supply(cell) == 0 ? 1
                                      : std::clamp(0.5F + ((demand_[cell] - 1) / (2 * blur_)), 0.0F, 1.0F);
  }

  /// Resets the demand to that of the whole jumps chosen so far. Then each cell from `first` up to `end`
  /// passes what it lacks on to the cells that its jumps take men from.
  void spread(int first, int end) {
    for (int cell = first; cell < network_.size(); ++cell)
      demand_[cell] = static_cast<float>(short_by_[cell] + network_.supply(cell));
    const int layer = network_.distance(first);
    for (int cell = first; cell < end; ++cell) {
      const float taken = share_taken(cell);
      const bool is_exact = taken == 1 || network_.distance(cell) == layer;
      const float lacking =
          is_exact ? demand_[cell] - static_cast<float>(network_.supply(cell)) : blur_ * taken * taken;
      if (lacking <= 0) continue;
      for (const Option& option : options_of(cell)) {
        demand_[option.over] += lacking * option.share;
        demand_[option.from] += lacking * option.share;
      }
    }
  }

  /// Works inwards, setting each cell's price: how many starting men it costs to take one more man from it.
  /// Shares then shift towards the cheaper jumps.
  void reprice(int first) {
    for (int cell = network_.size() - 1; cell >= first; --cell) {
      const float taken = share_taken(cell);
      const std::span<Option> options = options_of(cell);
      prices_[cell] = 1;
      if (taken == 0) continue;
      float mean = options.empty() ? edge_price : 0;
      for (const Option& option : options)
        mean += option.share * (prices_[option.over] + prices_[option.from]);
      prices_[cell] += taken * (mean - 1);
      for (Option& option : options)
        option.share *= std::clamp(
            1 + (shift_rate * (1 - ((prices_[option.over] + prices_[option.from]) / mean))), 0.7F, 1.3F);
      normalise(options);
    }
  }

  void apply(const Option& option, int times) {
    short_by_[network_.jumps()[option.jump][to]] -= times;
    short_by_[option.over] += times;
    short_by_[option.from] += times;
  }

  /// Half of what taking one more man from the cell adds to the squared error from the fractional demand,
  /// plus a penalty if the cell has no man to spare.
  [[nodiscard]] double cost_of_a_man(int cell) const {
    return short_by_[cell] + network_.supply(cell) + 0.5 - demand_[cell] + (short_by_[cell] >= 0 ? 0.5 : 0);
  }

  /// Local search: each chosen jump in turn is replaced by the cheapest to the same cell, under noise that
  /// falls to 0.
  void settle(std::vector<const Option*>& chosen) {
    constexpr int sweeps = 200;
    for (int sweep = sweeps; sweep >= 0; --sweep) {
      const double noise = 1.5 * sweep / sweeps;
      for (const Option*& choice : chosen) {
        apply(*choice, -1);
        double least = std::numeric_limits<double>::infinity();
        for (const Option& option : options_of(network_.jumps()[choice->jump][to])) {
          const double cost =
              cost_of_a_man(option.over) + (phi * cost_of_a_man(option.from)) + (noise * random_.fraction());
          if (cost < least) choice = &option;
          least = std::min(least, cost);
        }
        apply(*choice, 1);
      }
    }
  }

  const Network& network_;
  Random& random_;
  /// Whole jumps spread less evenly than fractions, so a cell starts to lack men at a demand of 1 - `blur_`.
  float blur_;
  std::vector<Option> options_;
  std::vector<std::size_t> starts_;
  std::vector<int> short_by_;
  std::vector<float> demand_;

  std::vector<float> prices_;
};

}  // namespace

Plan rounded_plan(const Network& network, Random& random, const std::stop_token& stop) {
  return Rounder(network, random).round(stop);
}

}  // namespace ashta::soldiers
