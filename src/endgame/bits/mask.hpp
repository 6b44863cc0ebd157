// A mask has one bit for each cell of a slice, and selects the cells that a step needs to touch.
//
// After the first plies a step decides few positions, so each set of positions carries a mask of the cells
// that hold any. A mask may select too many cells, which only costs time, but never too few. It is 512 times
// smaller than its slice, so the work on masks is cheap.
#pragma once

#include <algorithm>
#include <cassert>
#include <span>

#include "endgame/bits/seats.hpp"
#include "endgame/bits/shape.hpp"

namespace ashta {

using Mask = std::span<Word>;
using ConstMask = std::span<const Word>;

/// The mask as bytes, each for eight rows of a plane.
[[nodiscard]] inline std::uint8_t* bytes_in(Mask mask) {
  return reinterpret_cast<std::uint8_t*>(mask.data());
}
[[nodiscard]] inline const std::uint8_t* bytes_in(ConstMask mask) {
  return reinterpret_cast<const std::uint8_t*>(mask.data());
}

[[nodiscard]] inline bool is_empty(ConstMask mask) {
  return std::ranges::all_of(mask, [](Word word) { return word == 0; });
}

inline void clear(Mask mask) { std::ranges::fill(mask, 0); }

inline void unite(Mask mask, ConstMask more) {
  assert(mask.size() == more.size());
  for (std::size_t word = 0; word < mask.size(); ++word) mask[word] |= more[word];
}

void select_all(const Shape& shape, Mask mask);

/// Adds the cell that holds a word of the slice.
inline void select(const Shape& shape, Mask mask, std::size_t word) {
  assert(word / cell_lanes < shape.cells());
  std::size_t bit = word / cell_lanes;
  if (const std::size_t padding = (shape.plane_mask_words * word_bits) - shape.rows; padding > 0) {
    bit += static_cast<std::uint32_t>(bit) / static_cast<std::uint32_t>(shape.rows) * padding;
  }
  mask[bit / word_bits] |= bit_at(bit);
}

/// Sets `lines` to the cells that differ from a cell of `mask` only along one axis.
void spread(const Shape& shape, AxisId axis, ConstMask mask, Mask lines);

/// Adds to `mask` each cell that the symmetry carries onto a cell of `images`.
void unite_preimages(const Shape& shape, const SliceMap& map, Mask mask, ConstMask images);

}  // namespace ashta
