// Where each position lies in a table's file. docs/format.md states the same for readers of the format.
//
// Unlike a bitmap, a file counts digits and not seats, without padding, and orders the axes as compresses
// best. Within a slice, a position is a number with one digit for each axis. A row here is all the values of
// the last digit. A chunk is one slice, or several if they are smaller than a block, and is cut into blocks
// of whole rows. White to move comes first.
#pragma once

#include "endgame/table/geometry.hpp"

namespace ashta {

struct FilePlace {
  std::uint64_t block;
  std::uint32_t position;
};

class FileOrder {
 public:
  /// In the file's order, outermost first.
  using Digits = std::array<int, most_men>;

  /// Small enough to read many for one probe, and large enough to compress well.
  static constexpr std::uint32_t usual_block_positions = 1U << 15U;

  /// Each block's results are cut into so many blocks of their own, so that a probe for one reads little.
  static constexpr std::uint32_t result_parts = 4;

  /// A file names each axis by its first man, and leaves out those with none.
  [[nodiscard]] static std::vector<ManId> axes_of(const Layout& layout);

  /// `axes` has those in any order, outermost first.
  FileOrder(const Geometry& geometry, std::vector<ManId> axes, std::uint32_t block_positions);

  [[nodiscard]] const std::vector<ManId>& axes() const { return men_; }
  [[nodiscard]] std::uint32_t row_size() const { return row_size_; }
  [[nodiscard]] std::uint32_t slice_rows() const { return slice_rows_; }
  [[nodiscard]] std::size_t slice_size() const { return std::size_t{slice_rows_} * row_size_; }
  /// The rows that differ only in the last digit but one.
  [[nodiscard]] std::uint32_t plane_rows() const {
    return static_cast<std::uint32_t>(offsets_[digits_ - 2].size());
  }
  [[nodiscard]] std::uint32_t block_rows() const { return block_rows_; }
  /// The most positions in one of so many parts of a block.
  [[nodiscard]] std::uint32_t part_size(std::uint32_t parts) const {
    return (block_rows_ + parts - 1) / parts * row_size_;
  }
  [[nodiscard]] int chunk_slices() const { return chunk_slices_; }
  /// For one side to move.
  [[nodiscard]] int chunks() const { return chunks_; }
  [[nodiscard]] std::uint64_t blocks() const { return std::uint64_t{2} * chunks_ * chunk_blocks_; }
  /// With the result blocks, if there is a move-count rule.
  [[nodiscard]] std::uint64_t file_blocks(Metric metric) const {
    return blocks() * (metric.has_rule() ? 1 + result_parts : 1);
  }
  [[nodiscard]] std::uint32_t positions_in(std::uint64_t block) const;

  /// `position` counts within the slice.
  [[nodiscard]] FilePlace place(Colour to_move, SliceId slice, std::uint32_t position) const;
  /// For a legal position.
  [[nodiscard]] FilePlace place(Colour to_move, const ManSquares& squares) const;

  /// These move a byte for each position of a slice between the order of its bitmap and that of the file. Of
  /// positions that differ only in the order of like pieces, just the one with rising squares is stored. The
  /// others get `any_symbol` on the way in, and on the way out `stored` is first filled in for them.
  void to_file(const std::uint8_t* by_bit, std::uint8_t* stored) const;
  void from_file(std::uint8_t* stored, std::uint8_t* by_bit) const;

 private:
  /// Calls `visit(digits, first)` for each row, with the place of its first position.
  void for_each_row(const auto& visit) const;
  /// The first square of a row that is stored, or `row_size` if none is.
  [[nodiscard]] std::uint32_t first_stored(const Digits& digits) const;
  /// The place within the slice that holds a position's value, once its like pieces are sorted.
  [[nodiscard]] std::uint32_t stored_position(Digits digits) const;
  void fill_in_like_men(std::uint8_t* stored) const;

  /// One of the two pointers is const, and is copied from. The digit's values below `first` are not needed.
  void reorder(int digit, std::size_t first, auto* by_bit, auto* stored) const;
  void reorder_plane(auto* by_bit, auto* stored) const;

  const Geometry& geometry_;
  std::vector<ManId> men_;
  int digits_;
  /// For each digit. The axes with no man come first.
  std::vector<AxisId> axes_;
  std::array<std::span<const BitOffset>, most_men> offsets_{};
  /// Whether each digit has the same kind of man as the one before it.
  std::array<bool, most_men> follows_like_{};
  /// The positions between neighbouring values of each digit.
  std::array<std::size_t, most_men> strides_{};
  /// That of the bitmap's bit axis.
  int bit_digit_ = 0;
  /// A row is in the same order in both.
  bool has_plain_rows_ = false;
  std::uint32_t row_size_;
  std::uint32_t slice_rows_ = 1;
  std::uint32_t block_rows_;
  int chunk_slices_;
  int chunks_;
  std::uint32_t chunk_blocks_;
};

}  // namespace ashta
