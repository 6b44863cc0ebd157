// The kernels for two like men. fold.hpp has the idea, and kernels.hpp says what each does.
#if defined(ASHTA_FOLD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ASHTA_FOLD_INL
#undef ASHTA_FOLD_INL
#else
#define ASHTA_FOLD_INL
#endif

#include "endgame/bits/fold.hpp"
#include "endgame/kernels/cell-inl.hpp"
#include "endgame/kernels/transpose-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {

template <bool adds>
HWY_INLINE void transpose_tile(const Cell* from, Cell* to) {
  transpose_lanes<adds>([=](std::size_t i) -> const Cell& { return from[i]; },
                        [=](std::size_t j) -> Cell& { return to[j]; });
}

inline void unfold(const Fold& fold, const Cell* half, ConstMask mask, Cell* whole) {
  const std::span<const Fold::Tile> tiles = fold.tiles();
  for (const Fold::Tile& tile : tiles) {
    if (bytes_in(mask)[tile.mask_byte] == 0) continue;
    Cell* to = whole + tile.first_cell;
    if (tile.is_kept) {
      ASHTA_UNROLLED for (std::size_t i = 0; i < cell_lanes; ++i)
          store(load(half[tile.first_cell + i]), to[i]);
    } else {
      transpose_tile<false>(half + tiles[tile.mirror].first_cell, to);
    }
  }
}

inline void fold_up(const Fold& fold, ConstMask mask, Cell* cells) {
  const std::span<const Fold::Tile> tiles = fold.tiles();
  for (const Fold::Tile& tile : tiles) {
    Cell* own = cells + tile.first_cell;
    Cell* mirror = cells + tiles[tile.mirror].first_cell;
    if (bytes_in(mask)[tile.mask_byte] == 0 || (tile.is_kept && own != mirror)) continue;
    // In place too: each lane ends as the union of itself and its twin, whichever is done first.
    transpose_tile<true>(own, mirror);
    if (tile.is_kept) continue;
    ASHTA_UNROLLED for (std::size_t i = 0; i < cell_lanes; ++i) store(in_every_lane(0), own[i]);
  }
}

inline std::uint64_t count_unpaired(const Fold& fold, const Cell* cells, ConstMask mask) {
  std::uint64_t positions = 0;
  for (const Fold::Tile& tile : fold.unpaired()) {
    for (unsigned left = bytes_in(mask)[tile.mask_byte]; left != 0; left &= left - 1)
      positions += count_bits(cells[tile.first_cell + std::countr_zero(left)]);
  }
  return positions;
}

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
