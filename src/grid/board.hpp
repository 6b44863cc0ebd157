#pragma once

#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ashta/offset.hpp"

namespace ashta {

/// Squares count along each rank, from a1 = 0.
using Square = int;

class Board {
 public:
  static constexpr int shortest_side = 3;
  static constexpr int longest_side = 26;

  /// Throws InputError if a side is out of range.
  Board(int width, int height);

  /// Reads "10x8", files first. A lone number is a square board.
  [[nodiscard]] static Board parse(std::string_view text);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] int squares() const { return width_ * height_; }
  [[nodiscard]] int file(Square square) const { return square % width_; }
  [[nodiscard]] int rank(Square square) const { return square / width_; }
  [[nodiscard]] Square at(int file, int rank) const { return (rank * width_) + file; }
  /// As a1 is.
  [[nodiscard]] bool is_dark(Square square) const { return (file(square) + rank(square)) % 2 == 0; }
  /// The square's image when the board is turned by 180 degrees.
  [[nodiscard]] Square half_turned(Square square) const { return squares() - 1 - square; }

  /// Whether some square has room for the displacement.
  [[nodiscard]] bool fits(Offset by) const { return std::abs(by.x) < width_ && std::abs(by.y) < height_; }
  /// Nothing if the result is off the board.
  [[nodiscard]] std::optional<Square> shifted(Square square, Offset by) const {
    const int x = file(square) + by.x;
    const int y = rank(square) + by.y;
    if (x < 0 || x >= width_ || y < 0 || y >= height_) return std::nullopt;
    return at(x, y);
  }
  /// For a displacement that is known to stay on the board.
  [[nodiscard]] Square shifted_within(Square square, Offset by) const { return square + at(by.x, by.y); }

  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string square_name(Square square) const;
  [[nodiscard]] std::optional<Square> parse_square(std::string_view name) const;

  friend bool operator==(Board, Board) = default;

 private:
  int width_;
  int height_;
};

/// Those between two squares of one rank, file or diagonal. Empty for any other two.
[[nodiscard]] std::vector<Square> squares_passed(const Board& board, Square from, Square to);

[[nodiscard]] std::vector<Square> diagonal_neighbours(const Board& board, Square square);

}  // namespace ashta
