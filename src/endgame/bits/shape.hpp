// Where each position of a slice lies in its bitmap.
//
// A slice's unit is the cell: one cache line of eight 64-bit lanes. The innermost axis picks the bit within
// a lane and the next picks the lane; what is left of those two picks a plane. All other axes pick a row,
// which is one cell of that plane. Axes count slots, not squares: see slots.hpp.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "grid/board.hpp"

namespace ashta {

using Word = std::uint64_t;

inline constexpr int word_bits = 64;
inline constexpr int cell_lanes = 8;
inline constexpr int cell_bits = word_bits * cell_lanes;

struct alignas(64) Cell {
  std::array<Word, cell_lanes> lanes;
};

/// A position's place in its slice's bitmap. It is the sum of one term for each axis.
using BitOffset = std::uint32_t;

[[nodiscard]] constexpr Word bit_at(std::size_t index) { return Word{1} << (index % word_bits); }

struct Shape {
  Shape(int board_squares, int axes)
      : squares(board_squares),
        groups((squares + cell_lanes - 1) / cell_lanes),
        slots(groups * cell_lanes),
        words((squares + word_bits - 1) / word_bits),
        row_axes(axes - 2) {
    for (int axis = 0; axis < row_axes; ++axis) rows *= slots;
    plane_mask_words = (rows + word_bits - 1) / word_bits;
  }

  [[nodiscard]] int lane_axis() const { return row_axes; }
  [[nodiscard]] int bit_axis() const { return row_axes + 1; }
  [[nodiscard]] std::size_t planes() const { return groups * words; }
  [[nodiscard]] std::size_t plane(std::size_t group, std::size_t word) const {
    return (group * words) + word;
  }
  [[nodiscard]] std::size_t cells() const { return planes() * rows; }
  [[nodiscard]] std::size_t bits() const { return cells() * cell_bits; }
  /// The size of a mask, which has a bit for each cell and starts each plane on a new word.
  [[nodiscard]] std::size_t mask_words() const { return planes() * plane_mask_words; }

  /// The rows between neighbouring slots of a row axis.
  [[nodiscard]] std::size_t row_stride(int axis) const {
    std::size_t stride = 1;
    for (int inner = axis + 1; inner < row_axes; ++inner) stride *= slots;
    return stride;
  }

  [[nodiscard]] BitOffset offset(int axis, std::size_t slot) const {
    if (axis == bit_axis())
      return static_cast<BitOffset>((slot / word_bits * rows * cell_bits) + (slot % word_bits));
    if (axis == lane_axis()) {
      return static_cast<BitOffset>((slot / cell_lanes * words * rows * cell_bits) +
                                    (slot % cell_lanes * word_bits));
    }
    return static_cast<BitOffset>(slot * row_stride(axis) * cell_bits);
  }

  /// The reverse of `offset`.
  [[nodiscard]] std::size_t slot(int axis, BitOffset offset) const {
    const std::size_t cell = offset / cell_bits;
    if (axis == bit_axis()) return (cell / rows % words * word_bits) + (offset % word_bits);
    if (axis == lane_axis()) return (cell / rows / words * cell_lanes) + (offset / word_bits % cell_lanes);
    return cell % rows / row_stride(axis) % slots;
  }

  std::size_t squares;
  /// The cells that the lane axis spans.
  std::size_t groups;
  /// The squares, padded to whole cells.
  std::size_t slots;
  /// The words that the bit axis spans.
  std::size_t words;
  int row_axes;
  std::size_t rows = 1;
  std::size_t plane_mask_words = 1;
};

/// The slots that a slice's pawns and keyed kings stand on.
struct FixedMen {
  static constexpr int most_words = ((Board::longest_side * Board::longest_side) + word_bits - 1) / word_bits;

  void add(std::size_t slot) {
    collide = collide || holds(slot);
    words[slot / word_bits] |= bit_at(slot);
    slots[count++] = static_cast<std::uint16_t>(slot);
  }
  [[nodiscard]] bool holds(std::size_t slot) const { return (words[slot / word_bits] & bit_at(slot)) != 0; }

  std::array<Word, most_words> words{};
  std::array<std::uint16_t, 8> slots{};
  std::size_t count = 0;
  /// Two of them share a square, so the slice holds no position, only captures.
  bool collide = false;
};

[[nodiscard]] inline Word& word_at(Cell* cells, std::size_t word) {
  return cells[word / cell_lanes].lanes[word % cell_lanes];
}

}  // namespace ashta
