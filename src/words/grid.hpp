// The board of a word game, read along either direction.
#pragma once

#include <string>

#include "words/alphabet.hpp"

namespace ashta::words {

enum class Direction : std::uint8_t { across, down };
inline constexpr std::array both_directions{Direction::across, Direction::down};

/// A square, as a place along a row or down a column.
struct Spot {
  Direction direction = Direction::across;
  int line = 0;
  int place = 0;

  [[nodiscard]] constexpr int row() const { return direction == Direction::across ? line : place; }
  [[nodiscard]] constexpr int column() const { return direction == Direction::across ? place : line; }
  [[nodiscard]] constexpr Spot operator+(int steps) const { return {direction, line, place + steps}; }
  /// The same square in the other direction.
  [[nodiscard]] constexpr Spot turned() const {
    return {direction == Direction::across ? Direction::down : Direction::across, place, line};
  }
};

/// Squares in a line.
struct Stretch {
  Spot start;
  int length = 0;
};

class Grid {
 public:
  explicit Grid(int size) : size_(size) {}

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Spot centre() const { return {Direction::across, size_ / 2, size_ / 2}; }
  [[nodiscard]] bool is_empty() const { return is_empty_; }

  /// The squares just off the board are empty.
  [[nodiscard]] Tile operator[](Spot spot) const { return squares_[spot.row() + 1][spot.column() + 1]; }
  void put(Spot spot, Tile tile) {
    squares_[spot.row() + 1][spot.column() + 1] = tile;
    is_empty_ = false;
  }

  /// The square, and the unbroken run of tiles before and after it in its direction.
  [[nodiscard]] Stretch run_through(Spot spot) const {
    Stretch run{spot, 1};
    for (; !(*this)[run.start + -1].is_empty(); ++run.length) --run.start.place;
    while (!(*this)[run.start + run.length].is_empty()) ++run.length;
    return run;
  }

  [[nodiscard]] Word letters(Stretch stretch) const;

 private:
  int size_;
  bool is_empty_ = true;
  std::array<std::array<Tile, largest_board + 2>, largest_board + 2> squares_{};
};

/// Reads a board in CGP (Crossword Game Position) notation. A size of 0 takes that of the text. Throws
/// InputError.
[[nodiscard]] Grid read_grid(std::string_view text, int size, const Alphabet& alphabet);
[[nodiscard]] std::string grid_text(const Grid& grid, const Alphabet& alphabet);

/// "13G" across, or "G13" down.
[[nodiscard]] std::string spot_text(Spot spot);
/// "G13", whatever the direction.
[[nodiscard]] std::string square_text(Spot spot);
/// Reads "13G" or "G13". The result is not checked against the board's size.
[[nodiscard]] std::optional<Spot> read_spot(std::string_view text);

[[nodiscard]] std::string word_text(const Grid& grid, Stretch stretch, const Alphabet& alphabet);

}  // namespace ashta::words
