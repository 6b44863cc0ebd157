#include "endgame/store/file_order.hpp"

#include <algorithm>

namespace ashta {

FileOrder::FileOrder(const Geometry& geometry, std::vector<int> axes, std::uint32_t block_positions)
    : geometry_(geometry),
      men_(std::move(axes)),
      axes_(geometry.layout().axis_count()),
      row_size_(geometry.layout().board.squares()),
      block_rows_(std::max(block_positions / row_size_, 1U)) {
  const Layout& layout = geometry.layout();
  for (int axis = 0; axis < axes_; ++axis) offsets_[axis] = geometry.offsets(layout.axis_of(men_[axis]));
  for (int axis = 1; axis < axes_; ++axis) {
    follows_like_[axis] = layout.men[men_[axis]] == layout.men[men_[axis - 1]];
    slice_rows_ *= row_size_;
  }
  chunk_slices_ = static_cast<int>(std::max(block_rows_ / slice_rows_, 1U));
  chunks_ = (geometry.index().slices() + chunk_slices_ - 1) / chunk_slices_;
  chunk_blocks_ = (slice_rows_ + block_rows_ - 1) / block_rows_;
}

std::uint32_t FileOrder::positions_in(std::uint64_t block) const {
  const auto chunk = static_cast<int>(block / chunk_blocks_ % chunks_);
  const std::uint32_t chunk_rows =
      slice_rows_ * std::min(chunk_slices_, geometry_.index().slices() - (chunk * chunk_slices_));
  return row_size_ * std::min(block_rows_,
                              chunk_rows - (static_cast<std::uint32_t>(block % chunk_blocks_) * block_rows_));
}

FilePlace FileOrder::place(Colour to_move, int slice, std::uint32_t position) const {
  const std::uint64_t chunk = (to_move == Colour::white ? 0 : chunks_) + (slice / chunk_slices_);
  const std::uint32_t in_chunk = (slice % chunk_slices_ * slice_rows_ * row_size_) + position;
  const std::uint32_t block_size = block_rows_ * row_size_;
  return {.block = (chunk * chunk_blocks_) + (in_chunk / block_size), .position = in_chunk % block_size};
}

FilePlace FileOrder::place(Colour to_move, const Squares& squares) const {
  const Location location = geometry_.index().locate_legal(squares);
  Squares axes{};
  for (int axis = 0; axis < axes_; ++axis)
    axes[axis] = geometry_.index().image(location.symmetry)[squares[men_[axis]]];
  return place(to_move, location.slice, stored_position(axes));
}

Squares FileOrder::row_start(std::uint32_t row) const {
  Squares axes{};
  for (int axis = axes_ - 2; axis >= 0; --axis, row /= row_size_)
    axes[axis] = static_cast<Square>(row % row_size_);
  return axes;
}

BitOffset FileOrder::row_offset(const Squares& axes) const {
  BitOffset offset = 0;
  for (int axis = 0; axis + 1 < axes_; ++axis) offset += offsets_[axis][axes[axis]];
  return offset;
}

std::uint32_t FileOrder::first_stored(const Squares& axes) const {
  for (int axis = 1; axis + 1 < axes_; ++axis) {
    if (follows_like_[axis] && axes[axis] < axes[axis - 1]) return row_size_;
  }
  return follows_like_[axes_ - 1] ? axes[axes_ - 2] : 0;
}

std::uint32_t FileOrder::stored_position(Squares axes) const {
  for (int axis = 1; axis < axes_; ++axis) {
    for (int at = axis; follows_like_[at] && axes[at] < axes[at - 1]; --at) std::swap(axes[at], axes[at - 1]);
  }
  std::uint32_t position = 0;
  for (int axis = 0; axis < axes_; ++axis) position = (position * row_size_) + axes[axis];
  return position;
}

}  // namespace ashta
