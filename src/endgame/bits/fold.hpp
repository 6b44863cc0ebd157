// Folding: a search with two like men, such as two bishops, needs only half of each slice.
//
// The two can swap squares and change no value. If they are on the last row axis and the lane axis, the swap
// exchanges rows with lanes. It then carries each tile (eight cells in a row) onto one mirror tile,
// transposed. The search keeps one tile of each pair, 36 of 64 on 8x8, and rebuilds the other by a transpose
// where it must.
#pragma once

#include <optional>
#include <vector>

#include "endgame/bits/mask.hpp"

namespace ashta {

class Fold {
 public:
  /// Eight rows of one plane, and so one byte of a mask.
  struct Tile {
    std::uint32_t first_cell;
    std::uint32_t mask_byte;
    /// Its place in `tiles`.
    std::uint32_t mirror;
    /// A tile that is its own mirror is kept.
    bool is_kept;
  };

  explicit Fold(const Shape& shape);

  /// In the order of their cells.
  [[nodiscard]] std::span<const Tile> tiles() const { return tiles_; }
  /// Those that are their own mirrors.
  [[nodiscard]] std::span<const Tile> unpaired() const { return unpaired_; }

  /// Drops the cells that are not kept.
  void restrict(Mask mask) const;
  /// Adds the mirror tile of each selected cell.
  void add_mirrors(Mask mask) const;

  /// Selects just the tiles that are not kept, and whose mirrors have a cell of `kept`.
  void select_mirrors(ConstMask kept, Mask mirrors) const;

  /// Where a word of a slice lies once the two men have swapped, unless that is in its own tile.
  [[nodiscard]] std::optional<std::size_t> twin_of(std::size_t word) const {
    const Tile& tile = tiles_[word / tile_words];
    if (tile.mirror == word / tile_words) return std::nullopt;
    return (tile.mirror * tile_words) + (word % cell_lanes * cell_lanes) + (word / cell_lanes % cell_lanes);
  }
  [[nodiscard]] bool keeps(std::size_t word) const { return tiles_[word / tile_words].is_kept; }

  /// Fills in the other half of a slice that has a byte for each position.
  void unfold_bytes(std::uint8_t* bytes) const;

 private:
  static constexpr std::size_t tile_words = std::size_t{cell_lanes} * cell_lanes;

  std::vector<Tile> tiles_;
  std::vector<Tile> unpaired_;
  std::vector<Word> kept_;
};

}  // namespace ashta
