// Draws a march. Three dimensions are shown as layers side by side.
#pragma once

#include <set>

#include "ashta/soldiers.hpp"

namespace ashta::operations {

class MarchLayout {
 public:
  /// Around all its cells, or without `shows_jumps` only around the army and the target.
  explicit MarchLayout(const March& march, bool shows_jumps = true);

  /// Empty if it is too large to draw.
  [[nodiscard]] std::string text(const std::set<SoldierCell>& men) const;
  /// Animated. Throws InputError if it is too large to draw.
  [[nodiscard]] std::string svg(const std::string& title) const;

 private:
  /// In half cells to the right, rows down, and layers.
  struct Place {
    int column = 0;
    int row = 0;
    int layer = 0;
  };

  [[nodiscard]] Place place_of(const SoldierCell& cell) const;
  [[nodiscard]] bool is_in_view(Place place) const;

  const March& march_;
  Place least_;
  Place most_;
  /// Every cell in view; none if there are too many.
  std::vector<SoldierCell> cells_;
};

/// The animation, titled with the size of the army and its row.
[[nodiscard]] std::string march_svg(const March& march);

}  // namespace ashta::operations
