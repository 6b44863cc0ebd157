#include "endgame/bits/fold.hpp"

#include <cstring>

namespace ashta {

Fold::Fold(const Shape& shape) : kept_(shape.mask_words()) {
  const std::size_t plane_tiles = shape.rows / cell_lanes;
  for (std::size_t place = 0; place < shape.planes() * plane_tiles; ++place) {
    const std::size_t plane = place / plane_tiles;
    const std::size_t within = place % plane_tiles;
    const std::size_t lane_group = plane / shape.words;
    const std::size_t row_group = within % shape.groups;
    const std::size_t mirror =
        (shape.plane(row_group, plane % shape.words) * plane_tiles) + within - row_group + lane_group;
    const Tile& tile = tiles_.emplace_back(Tile{
        .first_cell = static_cast<std::uint32_t>(place * cell_lanes),
        .mask_byte = static_cast<std::uint32_t>((plane * shape.plane_mask_words * sizeof(Word)) + within),
        .mirror = static_cast<std::uint32_t>(mirror),
        .is_kept = row_group <= lane_group});
    if (mirror == place) unpaired_.push_back(tile);
    if (tile.is_kept) bytes_in(Mask(kept_))[tile.mask_byte] = 0xFF;
  }
}

void Fold::unfold_bytes(std::uint8_t* bytes) const {
  for (std::size_t word = 0; word < tiles_.size() * tile_words; ++word) {
    if (!keeps(word))
      std::memcpy(bytes + (word * word_bits), bytes + (twin_of(word).value_or(0) * word_bits), word_bits);
  }
}

void Fold::restrict(Mask mask) const {
  for (std::size_t word = 0; word < mask.size(); ++word) mask[word] &= kept_[word];
}

void Fold::add_mirrors(Mask mask) const {
  std::uint8_t* bytes = bytes_in(mask);
  for (const Tile& tile : tiles_)
    bytes[tiles_[tile.mirror].mask_byte] |= bytes[tile.mask_byte] == 0 ? 0 : 0xFF;
}

void Fold::select_mirrors(ConstMask kept, Mask mirrors) const {
  clear(mirrors);
  for (const Tile& tile : tiles_) {
    if (!tile.is_kept)
      bytes_in(mirrors)[tile.mask_byte] = bytes_in(kept)[tiles_[tile.mirror].mask_byte] == 0 ? 0 : 0xFF;
  }
}

}  // namespace ashta
