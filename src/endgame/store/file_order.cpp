#include "endgame/store/file_order.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <ranges>
#include <utility>

#include "endgame/bits/symbols.hpp"

namespace ashta {

namespace {

std::vector<AxisId> axes_named_by(const Layout& layout, const std::vector<ManId>& men) {
  std::vector<AxisId> axes;
  for (const AxisId axis : layout.axes.ids()) {
    if (layout.axes[axis].men().empty()) axes.push_back(axis);
  }
  for (const ManId man : men) axes.push_back(layout.axis_of(man));
  return axes;
}

constexpr std::size_t tile_size = 16;
using TileRow = std::uint8_t __attribute__((vector_size(tile_size)));

/// Copies a square of bytes, turning rows into columns. Each function gives the start of a row.
void transpose_tile(const auto& from, const auto& to) {
  std::array<TileRow, tile_size> rows;
#pragma GCC unroll 16
  for (std::size_t row = 0; row < tile_size; ++row) std::memcpy(&rows[row], from(row), tile_size);
#pragma GCC unroll 4
  for (int round = 0; round < 4; ++round) {
    const std::array<TileRow, tile_size> before = rows;
#pragma GCC unroll 8
    for (std::size_t row = 0; row < tile_size / 2; ++row) {
      const TileRow upper = before[row];
      const TileRow lower = before[row + (tile_size / 2)];
      rows[2 * row] =
          __builtin_shufflevector(upper, lower, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      rows[(2 * row) + 1] =
          __builtin_shufflevector(upper, lower, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    }
  }
#pragma GCC unroll 16
  for (std::size_t row = 0; row < tile_size; ++row) std::memcpy(to(row), &rows[row], tile_size);
}

/// These copy from whichever is const.
void copy_across(const std::uint8_t* by_bit, std::uint8_t* stored, std::size_t size) {
  std::memcpy(stored, by_bit, size);
}
void copy_across(std::uint8_t* by_bit, const std::uint8_t* stored, std::size_t size) {
  std::memcpy(by_bit, stored, size);
}

}  // namespace

std::vector<ManId> FileOrder::axes_of(const Layout& layout) {
  std::vector<ManId> men;
  for (const Axis& axis : layout.axes) {
    if (!axis.men().empty()) men.push_back(axis.men().front());
  }
  return men;
}

FileOrder::FileOrder(const Geometry& geometry, std::vector<ManId> axes, std::uint32_t block_positions)
    : geometry_(geometry),
      men_(std::move(axes)),
      digits_(geometry.layout().axis_count()),
      axes_(axes_named_by(geometry.layout(), men_)),
      row_size_(geometry.layout().axes[axes_.back()].size()),
      block_rows_(std::max(block_positions / row_size_, 1U)) {
  const Layout& layout = geometry.layout();
  assert(std::ranges::is_permutation(men_, axes_of(layout)));
  for (int digit = 0; digit < digits_; ++digit) offsets_[digit] = geometry.offsets(axes_[digit]);
  for (int digit = 1; digit < digits_; ++digit) {
    follows_like_[digit] = layout.are_alike(axes_[digit - 1], axes_[digit]);
    slice_rows_ *= layout.axes[axes_[digit - 1]].size();
  }
  std::size_t stride = 1;
  for (int digit = digits_ - 1; digit >= 0; --digit) {
    strides_[digit] = std::exchange(stride, stride * offsets_[digit].size());
    if (axes_[digit] == geometry.shape().bit_axis()) bit_digit_ = digit;
  }
  has_plain_rows_ = std::ranges::equal(offsets_[digits_ - 1], std::views::iota(0U, row_size_));
  chunk_slices_ = static_cast<int>(std::max(block_rows_ / slice_rows_, 1U));
  chunks_ = (geometry.index().slice_count() + chunk_slices_ - 1) / chunk_slices_;
  chunk_blocks_ = (slice_rows_ + block_rows_ - 1) / block_rows_;
}

std::uint32_t FileOrder::positions_in(std::uint64_t block) const {
  const auto chunk = static_cast<int>(block / chunk_blocks_ % chunks_);
  const std::uint32_t chunk_rows =
      slice_rows_ * std::min(chunk_slices_, geometry_.index().slice_count() - (chunk * chunk_slices_));
  return row_size_ * std::min(block_rows_,
                              chunk_rows - (static_cast<std::uint32_t>(block % chunk_blocks_) * block_rows_));
}

FilePlace FileOrder::place(Colour to_move, SliceId slice, std::uint32_t position) const {
  assert(slice.number() < geometry_.index().slice_count() && position < slice_rows_ * row_size_);
  const std::uint64_t chunk = (to_move == Colour::white ? 0 : chunks_) + (slice.number() / chunk_slices_);
  const std::uint32_t in_chunk = (slice.number() % chunk_slices_ * slice_rows_ * row_size_) + position;
  const std::uint32_t block_size = block_rows_ * row_size_;
  return {.block = (chunk * chunk_blocks_) + (in_chunk / block_size), .position = in_chunk % block_size};
}

FilePlace FileOrder::place(Colour to_move, const ManSquares& squares) const {
  const auto [slice, image] = geometry_.kept_image(squares);
  Digits digits{};
  for (int digit = 0; digit < digits_; ++digit)
    digits[digit] = geometry_.layout().axes[axes_[digit]].digit_of(image);
  return place(to_move, slice, stored_position(digits));
}

void FileOrder::reorder_plane(auto* by_bit, auto* stored) const {
  const std::span<const BitOffset> columns = offsets_[digits_ - 1];
  const AxisId bit_axis = geometry_.shape().bit_axis();
  const std::span<const int> digit_of_seat = geometry_.digits(bit_axis);
  const std::size_t stride = strides_[bit_digit_];
  std::array<std::uint8_t, tile_size> padding{};
  for (std::size_t seat = 0; seat < digit_of_seat.size(); seat += tile_size) {
    auto* seats = by_bit + geometry_.shape().offset(bit_axis, seat);
    // The last tile may overlap the one before it.
    for (std::size_t wanted = 0; wanted < columns.size(); wanted += tile_size) {
      const std::size_t column = std::min(wanted, columns.size() - tile_size);
      const auto in_bitmap = [=](std::size_t nth) { return seats + columns[column + nth]; };
      const auto in_file = [=, spare = padding.data()](std::size_t nth) {
        return seat + nth < digit_of_seat.size() ? stored + (digit_of_seat[seat + nth] * stride) + column
                                                 : spare;
      };
      if constexpr (std::is_const_v<std::remove_pointer_t<decltype(by_bit)>>) {
        transpose_tile(in_bitmap, in_file);
      } else {
        transpose_tile(in_file, in_bitmap);
      }
    }
  }
}

void FileOrder::reorder(int digit, std::size_t first, auto* by_bit, auto* stored) const {
  constexpr bool saves = std::is_const_v<std::remove_pointer_t<decltype(by_bit)>>;
  const bool uses_tiles = bit_digit_ < digits_ - 1 && row_size_ >= tile_size;
  const std::span<const BitOffset> offsets = offsets_[digit];
  if (uses_tiles && digit == bit_digit_) {
    reorder(digit + 1, 0, by_bit, stored);
  } else if (digit == digits_ - 2 && saves && bit_digit_ == digits_ - 1 && row_size_ <= word_bits) {
    // Rows may lie far apart. Fetched in a loop of their own, they come from memory many at a time.
    std::array<std::array<std::uint8_t, word_bits>, word_bits> rows;
    for (; first < offsets.size(); first += rows.size()) {
      const std::size_t count = std::min(rows.size(), offsets.size() - first);
      for (std::size_t nth = 0; nth < count; ++nth)
        std::memcpy(rows[nth].data(), by_bit + offsets[first + nth], word_bits);
      for (std::size_t nth = 0; nth < count; ++nth)
        reorder(digit + 1, 0, static_cast<decltype(by_bit)>(rows[nth].data()),
                stored + ((first + nth) * strides_[digit]));
    }
  } else if (digit < digits_ - 1) {
    for (std::size_t value = first; value < offsets.size(); ++value)
      reorder(digit + 1, saves && follows_like_[digit + 1] ? value : 0, by_bit + offsets[value],
              stored + (value * strides_[digit]));
  } else if (uses_tiles) {
    reorder_plane(by_bit, stored);
  } else if (has_plain_rows_) {
    copy_across(by_bit, stored, row_size_);
  } else {
#pragma GCC unroll 8
    for (const BitOffset offset : offsets) copy_across(by_bit + offset, stored++, 1);
  }
}

void FileOrder::for_each_row(const auto& visit) const {
  Digits digits{};
  for (std::size_t first = 0; first < slice_size(); first += row_size_) {
    visit(digits, first);
    for (int digit = digits_ - 2; digit >= 0 && std::cmp_equal(++digits[digit], offsets_[digit].size());
         --digit)
      digits[digit] = 0;
  }
}

void FileOrder::to_file(const std::uint8_t* by_bit, std::uint8_t* stored) const {
  reorder(0, 0, by_bit, stored);
  if (std::ranges::count(follows_like_, true) == 0) return;
  for_each_row([&](const Digits& digits, std::size_t first) {
    std::fill_n(stored + first, first_stored(digits), any_symbol);
  });
}

void FileOrder::from_file(std::uint8_t* stored, std::uint8_t* by_bit) const {
  if (std::ranges::count(follows_like_, true) > 0) fill_in_like_men(stored);
  reorder(0, 0, by_bit, static_cast<const std::uint8_t*>(stored));
}

// Swapping two like men who are out of order leads to an earlier row, which is complete by then.
void FileOrder::fill_in_like_men(std::uint8_t* stored) const {
  const std::size_t size = row_size_;
  for_each_row([&](const Digits& digits, std::size_t first) {
    std::uint8_t* row = stored + first;
    for (int digit = 1; digit + 1 < digits_; ++digit) {
      if (!follows_like_[digit] || digits[digit] >= digits[digit - 1]) continue;
      std::memcpy(row, row - ((digits[digit - 1] - digits[digit]) * (strides_[digit - 1] - strides_[digit])),
                  size);
      return;
    }
    const std::size_t missing = first_stored(digits);
    const std::uint8_t* column = row - (missing * size) + missing;
    for (std::size_t square = 0; square < missing; ++square) row[square] = column[square * size];
  });
}

std::uint32_t FileOrder::first_stored(const Digits& digits) const {
  for (int digit = 1; digit + 1 < digits_; ++digit) {
    if (follows_like_[digit] && digits[digit] < digits[digit - 1]) return row_size_;
  }
  return follows_like_[digits_ - 1] ? digits[digits_ - 2] : 0;
}

std::uint32_t FileOrder::stored_position(Digits digits) const {
  for (int digit = 1; digit < digits_; ++digit) {
    for (int at = digit; follows_like_[at] && digits[at] < digits[at - 1]; --at)
      std::swap(digits[at], digits[at - 1]);
  }
  std::uint32_t position = 0;
  for (int digit = 0; digit < digits_; ++digit)
    position = (position * static_cast<std::uint32_t>(offsets_[digit].size())) + digits[digit];
  return position;
}

}  // namespace ashta
