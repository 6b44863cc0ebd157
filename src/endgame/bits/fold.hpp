// Two like men can swap squares and change nothing. If they are on the last row axis and the lane axis, that
// swap transposes each block of eight cells into a mirror block, and a search needs only one block of each
// such pair.
#pragma once

#include <optional>
#include <vector>

#include "endgame/bits/mask.hpp"

namespace ashta {

class Fold {
 public:
  /// Eight rows of one plane, and so one byte of a mask.
  struct Block {
    std::uint32_t first_cell;
    std::uint32_t mask_byte;
    /// Its place in `blocks`.
    std::uint32_t mirror;
    /// A block that is its own mirror is kept.
    bool is_kept;
  };

  explicit Fold(const Shape& shape);

  /// In the order of their cells.
  [[nodiscard]] std::span<const Block> blocks() const { return blocks_; }
  /// Those that are their own mirrors.
  [[nodiscard]] std::span<const Block> unpaired() const { return unpaired_; }

  /// Drops the cells that are not kept.
  void restrict(Mask mask) const;
  /// Adds the mirror block of each selected cell.
  void add_mirrors(Mask mask) const;

  /// Where a position lies once the two men have swapped, unless that is in its own block.
  [[nodiscard]] std::optional<BitOffset> twin_of(BitOffset offset) const {
    constexpr BitOffset block_bits = cell_lanes * cell_bits;
    const Block& block = blocks_[offset / block_bits];
    if (block.mirror == offset / block_bits) return std::nullopt;
    return (block.mirror * block_bits) + (offset / word_bits % cell_lanes * cell_bits) +
           (offset / cell_bits % cell_lanes * word_bits) + (offset % word_bits);
  }

 private:
  std::vector<Block> blocks_;
  std::vector<Block> unpaired_;
  std::vector<Word> kept_;
};

}  // namespace ashta
