// 95% intervals.
#pragma once

#include <cstdint>

namespace ashta {

struct Interval {
  double low = 0;
  double high = 0;
};

/// For a share, by Wilson's score, which stays honest near 0 and 1. `trials` is at least 1.
[[nodiscard]] Interval share_interval(std::uint64_t hits, std::uint64_t trials);

}  // namespace ashta
