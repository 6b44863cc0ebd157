// Where each position of a slice lies in its bitmap.
//
// A slice is an array of bits with one dimension, or axis, for each man who is not a pawn or a keyed king.
// Its unit is the cell: one cache line of eight 64-bit lanes, or 512 positions. With three axes on 8x8:
//
//   bit axis (innermost)  its 64 squares are the 64 bits of a lane
//   lane axis             its 64 squares are 8 groups of 8 lanes; each group is a plane of cells
//   row axis (outermost)  its 64 squares are the 64 rows of a plane, and a row is one cell
//
// More men add row axes. On a board of over 64 squares the bit axis takes several words, and each multiplies
// the planes. A position's offset is a sum of one term for each axis, so a loop over one man only adds. Axes
// count seats, which are squares renumbered: see seats.hpp. The padding costs at most 7 seats an axis, and 63
// on the bit axis.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "endgame/index/ids.hpp"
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
        seats(groups * cell_lanes),
        words((squares + word_bits - 1) / word_bits),
        row_axes(axes - 2) {
    assert(row_axes >= 0);
    for (int each = 0; each < row_axes; ++each) rows *= seats;
    plane_mask_words = (rows + word_bits - 1) / word_bits;
  }

  [[nodiscard]] AxisId lane_axis() const { return AxisId(row_axes); }
  [[nodiscard]] AxisId bit_axis() const { return AxisId(row_axes + 1); }
  [[nodiscard]] std::size_t planes() const { return groups * words; }
  [[nodiscard]] std::size_t plane(std::size_t group, std::size_t word) const {
    return (group * words) + word;
  }
  [[nodiscard]] std::size_t cells() const { return planes() * rows; }
  [[nodiscard]] std::size_t bits() const { return cells() * cell_bits; }
  /// The size of a mask, which has a bit for each cell and starts each plane on a new word.
  [[nodiscard]] std::size_t mask_words() const { return planes() * plane_mask_words; }

  /// The rows between neighbouring seats of a row axis.
  [[nodiscard]] std::size_t row_stride(AxisId axis) const {
    assert(axis < lane_axis());
    std::size_t stride = 1;
    for (int inner = axis.number() + 1; inner < row_axes; ++inner) stride *= seats;
    return stride;
  }

  [[nodiscard]] BitOffset offset(AxisId axis, std::size_t seat) const {
    assert(axis <= bit_axis() && seat < seats);
    if (axis == bit_axis())
      return static_cast<BitOffset>((seat / word_bits * rows * cell_bits) + (seat % word_bits));
    if (axis == lane_axis()) {
      return static_cast<BitOffset>((seat / cell_lanes * words * rows * cell_bits) +
                                    (seat % cell_lanes * word_bits));
    }
    return static_cast<BitOffset>(seat * row_stride(axis) * cell_bits);
  }

  /// The reverse of `offset`.
  [[nodiscard]] std::size_t seat(AxisId axis, BitOffset offset) const {
    assert(axis <= bit_axis() && offset < bits());
    const std::size_t cell = offset / cell_bits;
    if (axis == bit_axis()) return (cell / rows % words * word_bits) + (offset % word_bits);
    if (axis == lane_axis()) return (cell / rows / words * cell_lanes) + (offset / word_bits % cell_lanes);
    return cell % rows / row_stride(axis) % seats;
  }

  std::size_t squares;
  /// The cells that the lane axis spans.
  std::size_t groups;
  /// The squares, padded to whole cells.
  std::size_t seats;
  /// The words that the bit axis spans.
  std::size_t words;
  int row_axes;
  std::size_t rows = 1;
  std::size_t plane_mask_words = 1;
};

/// The seats that a slice's pawns and keyed kings stand on.
struct FixedMen {
  static constexpr int most_words = ((Board::longest_side * Board::longest_side) + word_bits - 1) / word_bits;

  void add(std::size_t seat) {
    assert(count < seats.size());
    collide = collide || holds(seat);
    words[seat / word_bits] |= bit_at(seat);
    seats[count++] = static_cast<std::uint16_t>(seat);
  }
  [[nodiscard]] bool holds(std::size_t seat) const { return (words[seat / word_bits] & bit_at(seat)) != 0; }

  std::array<Word, most_words> words{};
  std::array<std::uint16_t, 8> seats{};
  std::size_t count = 0;
  /// Two of them share a square, so the slice holds no position, only captures.
  bool collide = false;
};

[[nodiscard]] inline Word& word_at(Cell* cells, std::size_t word) {
  return cells[word / cell_lanes].lanes[word % cell_lanes];
}

}  // namespace ashta
