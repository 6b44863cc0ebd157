// Squares renumbered so that a symmetry is cheap to apply to a bitmap.
//
// Each orbit of squares lies within one aligned run of eight slots. A symmetry then only permutes the bits
// of each byte, the lanes of each cell and the rows of each plane, on a board of any size.
#pragma once

#include <span>
#include <vector>

#include "endgame/bits/shape.hpp"
#include "grid/symmetry.hpp"

namespace ashta {

/// The slot of each square. Slots from the number of squares upwards are padding.
[[nodiscard]] std::vector<std::uint16_t> assign_slots(const Board& board, std::span<const Symmetry> group);

/// A symmetry's action on a slice: for each position, where its image lies.
struct SliceMap {
  /// `image` sends squares to squares.
  SliceMap(const Shape& shape, std::span<const std::uint16_t> slot_of, std::span<const Square> image);

  /// The bytes of a word whose bits are permuted alike. A byte's preimage is the union of its nibbles'.
  struct ByteMap {
    Word bytes;
    std::array<std::uint8_t, 16> low_nibble;
    std::array<std::uint8_t, 16> high_nibble;
  };

  std::vector<std::uint32_t> image_of_row;
  std::vector<std::uint32_t> row_of_image;
  /// For each group of the last row axis, the preimage of each byte of a mask.
  std::vector<std::array<std::uint8_t, 256>> rows_of_byte;
  /// For each group.
  std::vector<std::array<std::uint8_t, cell_lanes>> image_of_lane;
  /// For each word.
  std::vector<std::vector<ByteMap>> byte_maps;
};

}  // namespace ashta
