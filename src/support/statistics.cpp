#include "support/statistics.hpp"

#include <cmath>

namespace ashta {
namespace {

/// Abramowitz and Stegun, 26.7.5.
double student_quantile(double degrees) {
  const double z = normal_quantile;
  const double first = (std::pow(z, 3) + z) / 4;
  const double second = ((5 * std::pow(z, 5)) + (16 * std::pow(z, 3)) + (3 * z)) / 96;
  const double third =
      ((3 * std::pow(z, 7)) + (19 * std::pow(z, 5)) + (17 * std::pow(z, 3)) - (15 * z)) / 384;
  return z + ((first + ((second + (third / degrees)) / degrees)) / degrees);
}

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

MeanWithMargin mean_with_margin(std::span<const double> values) {
  const auto count = static_cast<double>(values.size());
  double mean = 0;
  for (const double value : values) mean += value / count;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {mean, student_quantile(count - 1) * std::sqrt(squares / (count - 1) / count)};
}

}  // namespace ashta
