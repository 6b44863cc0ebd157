// A mask picks cells of a slice, so that each step touches only those that can matter.
#pragma once

#include <algorithm>
#include <span>

#include "endgame/bits/shape.hpp"
#include "endgame/bits/slots.hpp"

namespace ashta {

using Mask = std::span<Word>;
using ConstMask = std::span<const Word>;

/// A byte for each eight rows.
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
  for (std::size_t word = 0; word < mask.size(); ++word) mask[word] |= more[word];
}

void select_all(const Shape& shape, Mask mask);

/// Adds the cell that holds a word of the slice.
inline void select(const Shape& shape, Mask mask, std::size_t word) {
  std::size_t bit = word / cell_lanes;
  if (const std::size_t padding = (shape.plane_mask_words * word_bits) - shape.rows; padding > 0) {
    bit += static_cast<std::uint32_t>(bit) / static_cast<std::uint32_t>(shape.rows) * padding;
  }
  mask[bit / word_bits] |= bit_at(bit);
}

/// Sets `lines` to the cells that differ from a cell of `mask` only along one axis.
void spread(const Shape& shape, int axis, ConstMask mask, Mask lines);

/// Adds the cells whose images are in `images`.
void unite_preimages(const Shape& shape, const SliceMap& map, Mask mask, ConstMask images);

}  // namespace ashta
