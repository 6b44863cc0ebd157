// 95% intervals.
#pragma once

#include <cstdint>
#include <span>

namespace ashta {

inline constexpr double normal_quantile = 1.959963984540054;

struct Interval {
  double low = 0;
  double high = 0;
};

/// Wilson's score interval for a proportion, which stays accurate near 0 and 1. `trials` is at least 1.
[[nodiscard]] Interval share_interval(std::uint64_t hits, std::uint64_t trials);

struct MeanWithMargin {
  double mean = 0;
  double margin = 0;
};

/// By Student's t. It needs at least five values.
[[nodiscard]] MeanWithMargin mean_with_margin(std::span<const double> values);

}  // namespace ashta
