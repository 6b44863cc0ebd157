#pragma once

#include <array>
#include <vector>

#include "grid/board.hpp"

namespace ashta {

/// One of the square's eight symmetries: an optional swap of the axes, then optional mirrors.
struct Symmetry {
  bool mirrors_files = false;
  bool mirrors_ranks = false;
  bool swaps_axes = false;

  [[nodiscard]] constexpr Offset operator()(Offset offset) const {
    if (swaps_axes) offset = {offset.y, offset.x};
    return {mirrors_files ? -offset.x : offset.x, mirrors_ranks ? -offset.y : offset.y};
  }

  [[nodiscard]] Square operator()(const Board& board, Square square) const {
    const Offset image = (*this)({board.file(square), board.rank(square)});
    return board.at(image.x + (mirrors_files ? board.width() - 1 : 0),
                    image.y + (mirrors_ranks ? board.height() - 1 : 0));
  }

  [[nodiscard]] constexpr std::string_view name() const {
    constexpr std::array names{"identity",   "left-right mirror",  "front-back mirror",
                               "half turn",  "diagonal mirror",    "left turn",
                               "right turn", "antidiagonal mirror"};
    return names.at((mirrors_files ? 1 : 0) + (mirrors_ranks ? 2 : 0) + (swaps_axes ? 4 : 0));
  }

  friend constexpr bool operator==(Symmetry, Symmetry) = default;
};

/// Eight for a square board and four for an oblong one. The identity comes first.
[[nodiscard]] inline std::vector<Symmetry> symmetries_of(const Board& board) {
  std::vector<Symmetry> all(board.width() == board.height() ? 8 : 4);
  for (unsigned bits = 0; bits < all.size(); ++bits) {
    all[bits] = {
        .mirrors_files = (bits & 1U) != 0, .mirrors_ranks = (bits & 2U) != 0, .swaps_axes = (bits & 4U) != 0};
  }
  return all;
}

}  // namespace ashta
