// Counts the lines of just so many plies after which the side that moved last has won.
//
// Every move of both sides is tried, and the hash table keeps each position's count, since the same moves
// come in many orders. A stored table of helpmates cuts off the positions that are too far from any mate.
#pragma once

#include "problem/search.hpp"

namespace ashta::problem {

/// Counts stop here. It is the greatest whole number that JSON readers keep exactly.
inline constexpr std::uint64_t most_solutions = (std::uint64_t{1} << 53U) - 1;

template <typename Bits>
class Helpmate final : public SearchOf<Bits> {
 public:
  using SearchOf<Bits>::course;

  Helpmate(Course<Bits> start, Aids aids)
      : SearchOf<Bits>(std::move(start), std::move(aids)), moves_(longest_mate_plies + 1) {}

 protected:
  [[nodiscard]] std::uint64_t solutions(int plies) override;

 private:
  [[nodiscard]] bool is_too_far(int plies);

  /// By the plies that are left.
  std::vector<game::Moves> moves_;
};

}  // namespace ashta::problem
