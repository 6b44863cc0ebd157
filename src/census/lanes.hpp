// One bit for each piece of a batch.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace ashta {

/// 128 bits, the vector width that every x86-64 and AArch64 processor has. Wider vectors would only cost
/// memory on large boards.
using Lanes = std::uint64_t __attribute__((vector_size(16)));

inline constexpr int lane_count = 128;
inline constexpr Lanes no_lanes{};
inline constexpr Lanes all_lanes = ~no_lanes;

[[nodiscard]] inline bool is_empty(Lanes lanes) { return (lanes[0] | lanes[1]) == 0; }
[[nodiscard]] inline bool has_lane(Lanes lanes, int lane) {
  return ((lanes[lane / 64] >> (lane % 64)) & 1U) != 0;
}
inline void set_lane(Lanes& lanes, int lane) { lanes[lane / 64] |= std::uint64_t{1} << (lane % 64); }

/// A counter for each lane, bit-sliced: vector n holds bit n of all 128 counters.
class LaneCounts {
 public:
  /// `weight` is a power of two.
  void add(Lanes lanes, unsigned weight) {
    for (int digit = std::countr_zero(weight); !is_empty(lanes); ++digit) {
      const Lanes carry = digits_[digit] & lanes;
      digits_[digit] ^= lanes;
      lanes = carry;
    }
  }

  [[nodiscard]] std::uint32_t of(int lane) const {
    std::uint32_t count = 0;
    for (unsigned digit = 0; digit < digits_.size(); ++digit)
      count |= has_lane(digits_[digit], lane) ? 1U << digit : 0;
    return count;
  }

 private:
  /// The largest board has under 2^29 placements.
  std::array<Lanes, 32> digits_{};
};

}  // namespace ashta
