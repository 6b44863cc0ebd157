#pragma once

#include <compare>

namespace ashta {

/// A displacement: to the right and forward, as White sees the board.
struct Offset {
  int x = 0;
  int y = 0;

  friend constexpr auto operator<=>(Offset, Offset) = default;
  friend constexpr Offset operator+(Offset a, Offset b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Offset operator*(Offset a, int times) { return {a.x * times, a.y * times}; }
};

}  // namespace ashta
