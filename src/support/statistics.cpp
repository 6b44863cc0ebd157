#include "support/statistics.hpp"

#include <cmath>

namespace ashta {
namespace {

constexpr double normal_quantile = 1.959963984540054;

}  // namespace

Interval share_interval(std::uint64_t hits, std::uint64_t trials) {
  const auto count = static_cast<double>(trials);
  const auto hit = static_cast<double>(hits);
  const double squared = normal_quantile * normal_quantile;
  const double centre = hit + (squared / 2);
  const double spread = normal_quantile * std::sqrt((hit * (count - hit) / count) + (squared / 4));
  return {.low = hits == 0 ? 0 : (centre - spread) / (count + squared),
          .high = hits == trials ? 1 : (centre + spread) / (count + squared)};
}

}  // namespace ashta
