#include "piece/line_count.hpp"

#include <bit>
#include <span>
#include <vector>

namespace ashta {
namespace {

/// Bit n - 1 stands for the length n.
using Lengths = std::uint32_t;

constexpr Lengths only(int length) { return Lengths{1} << (length - 1); }

Lengths multiples_of(int step, int length) {
  Lengths multiples = 0;
  for (int each = step; each <= length; each += step) multiples |= only(each);
  return multiples;
}

/// The lengths that must all be leapt for the rider of `step` to be idle.
Lengths leaps_that_replace(int step, Lengths riders, int length) {
  Lengths needed = multiples_of(step, length) & ~only(step);
  for (int longer = 2 * step; longer <= length; longer += step) {
    if ((riders & only(longer)) != 0) needed &= ~multiples_of(longer, length);
  }
  return needed;
}

/// Counts the subsets of `free` lengths that include all of `leapt`, but include no set of `replacements`
/// whole.
std::uint64_t count_leap_sets(int free, Lengths leapt, std::span<const Lengths> replacements) {
  if (replacements.empty()) return std::uint64_t{1} << (free - std::popcount(leapt));
  return count_leap_sets(free, leapt, replacements.subspan(1)) -
         count_leap_sets(free, leapt | replacements.front(), replacements.subspan(1));
}

}  // namespace

std::uint64_t distinct_pieces_on_a_line(int length) {
  std::uint64_t count = 0;
  for (Lengths riders = 0; riders < only((length / 2) + 1); ++riders) {
    std::vector<Lengths> replacements;
    for (int step = 1; step <= length / 2; ++step) {
      if ((riders & only(step)) != 0) replacements.push_back(leaps_that_replace(step, riders, length));
    }
    count += count_leap_sets(length - std::popcount(riders), 0, replacements);
  }
  return count;
}

}  // namespace ashta
