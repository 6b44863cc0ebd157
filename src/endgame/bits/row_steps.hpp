// The moves of a man on a row axis, as steps from cell to cell on an empty board.
//
// The scan takes a whole line at a time, but a knight links a cell with at most 8 of its line's 64. The loss
// step mostly looks at scattered cells, so it goes by these steps where it can.
#pragma once

#include "endgame/bits/mask.hpp"
#include "endgame/index/layout.hpp"

namespace ashta {

class RowSteps {
 public:
  /// For a plain row axis. `offsets` has its term for each square.
  RowSteps(const Shape& shape, AxisId axis, std::span<const BitOffset> offsets, const Board& board,
           const Behaviour& moves, Colour colour);

  /// Nothing can block him, and he captures as he moves. So the steps are all there is to his moves.
  [[nodiscard]] bool only_leaps() const { return only_leaps_; }
  /// In rows, to the cells that he can move into.
  [[nodiscard]] std::span<const int> from_row(std::size_t row) const { return forwards_[seat_by_row_[row]]; }

  /// Adds the cells from which he may have a move into those of `targets`. If they are so many that whole
  /// lines would do as well, it returns false instead.
  [[nodiscard]] bool add_origins(const Shape& shape, ConstMask targets, Mask origins) const;

 private:
  std::vector<std::uint16_t> seat_by_row_;
  /// For each seat.
  std::vector<std::vector<int>> forwards_;
  std::vector<std::vector<int>> backwards_;
  std::size_t steps_ = 0;
  bool only_leaps_;
};

}  // namespace ashta
