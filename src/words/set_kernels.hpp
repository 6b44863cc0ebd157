// Sets of words as bitmaps, and the vector loops over them.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "support/pages.hpp"

namespace ashta::words {

using Limb = std::uint64_t;
inline constexpr std::size_t limb_bits = 64;

/// The limbs (64-bit parts) of a set with room for `members`, rounded up to two 256-bit vectors.
[[nodiscard]] constexpr std::size_t limbs_for(std::size_t members) { return (members + 511) / 512 * 8; }

using Sets = std::span<const Limb* const>;

/// A tally is a count for each word, bit-sliced: one set for each binary digit.
inline constexpr std::size_t tally_digits = 5;

/// Each set is `limbs` long.
struct SetKernels {
  /// False if the result is empty. It is quickest with the sparsest sets first.
  bool (*intersect)(Sets sets, std::size_t limbs, Limb* result);
  void (*unite)(Sets sets, std::size_t limbs, Limb* result);
  std::uint64_t (*count)(const Limb* set, std::size_t limbs);
  /// Writes to `digits` how many of the sets hold each word. No count may reach 32.
  void (*tally)(Sets sets, std::size_t limbs, Limb* digits);
  void (*at_most)(const Limb* digits, unsigned most, std::size_t limbs, Limb* result);
  /// Keeps a word of `set` only if it is in `levels[n]`, where n is the number of `credits` that hold it. A
  /// word in all the credits is always kept. Each level must be a subset of the next.
  void (*keep_by_credit)(Sets levels, Sets credits, std::size_t limbs, Limb* set);
};

/// For the best instructions that this processor has.
[[nodiscard]] SetKernels best_set_kernels();

/// Calls `visit` with each member's number. Most limbs of most sets are empty, and a branch on each would be
/// mispredicted, so it first makes a mask of those that are not.
void for_each_member(std::span<const Limb> set, const auto& visit) {
  for (std::size_t first = 0; first < set.size(); first += limb_bits) {
    Limb in_use = 0;
    for (std::size_t limb = std::min(first + limb_bits, set.size()); limb > first; --limb)
      in_use = (2 * in_use) + (set[limb - 1] != 0 ? 1 : 0);
    for (; in_use != 0; in_use &= in_use - 1) {
      const std::size_t limb = first + std::countr_zero(in_use);
      for (Limb bits = set[limb]; bits != 0; bits &= bits - 1)
        visit((limb * limb_bits) + std::countr_zero(bits));
    }
  }
}

}  // namespace ashta::words
