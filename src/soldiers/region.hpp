// Sets of cells in the plane that may go on for ever, as unions of boxes.
#pragma once

#include <limits>

#include "soldiers/golden.hpp"

namespace ashta::soldiers {

inline constexpr int endless = std::numeric_limits<int>::max() / 2;

/// Both ends are in it; either may be `endless`, with its sign.
struct Range {
  int low = 0;
  int high = 0;

  [[nodiscard]] bool has(int value) const { return low <= value && value <= high; }
  friend auto operator<=>(Range, Range) = default;
};

struct Box {
  Range x;
  Range y;

  friend bool operator==(Box, Box) = default;
};

class Region {
 public:
  Region() = default;
  explicit Region(Box box) : boxes_{box} {}

  [[nodiscard]] bool is_empty() const { return boxes_.empty(); }
  [[nodiscard]] bool has(int x, int y) const;

  friend Region operator|(const Region& a, const Region& b);
  friend Region operator&(const Region& a, const Region& b);
  friend Region operator-(const Region& a, const Region& b);
  friend bool operator==(const Region&, const Region&) = default;

  [[nodiscard]] Region shifted(int right, int up) const;
  /// Conway's weight of the region full of men, with orthogonal jumps, summed in closed form.
  [[nodiscard]] Golden weight(int target_x, int target_y) const;
  /// Such as "(0, 3); x >= 0, y <= 0".
  [[nodiscard]] std::string text() const;

 private:
  /// The cells for which `keeps(in a, in b)` holds. The edges of the boxes cut the plane into a few
  /// rectangles, in each of which it is enough to test one cell.
  [[nodiscard]] static Region combined(const Region& a, const Region& b, bool (*keeps)(bool, bool));

  /// They do not overlap, and equal regions have equal lists.
  std::vector<Box> boxes_;
};

}  // namespace ashta::soldiers
