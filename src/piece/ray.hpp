// A piece is a list of rays. Everything that moves a man reads that list and nothing else.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/board.hpp"

namespace ashta {

enum class Hop : std::uint8_t {
  none,
  /// Passes exactly one man, and lands anywhere behind it up to and including the next.
  cannon,
  /// Passes exactly one man, and lands right behind it.
  grasshopper,
};

/// Repeated steps in one direction, as White makes them. Black's are turned by half a circle.
struct Ray {
  /// No board has room for this many steps.
  static constexpr int unlimited = Board::longest_side;

  Offset step;
  /// The most steps; a leaper has 1.
  int range = 1;
  bool moves = true;
  bool captures = true;
  /// A step can be blocked on the way, like the xiangqi horse's. `legs_of` gives the squares.
  bool lame = false;
  Hop hop = Hop::none;
  /// Allowed only from the double-step region.
  bool initial_only = false;
  bool en_passant = false;

  friend auto operator<=>(const Ray&, const Ray&) = default;
};

using Rays = std::vector<Ray>;

/// The squares that block one step, nearest first, from where that step starts: straight along the
/// long axis, then diagonally. Empty unless the ray is lame.
[[nodiscard]] std::vector<Offset> legs_of(const Ray& ray);

}  // namespace ashta
