// Numbers a table's slices, and finds the slice that holds a position.
#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "endgame/index/layout.hpp"

namespace ashta {

/// A slice, and the symmetry (a place in Layout::symmetries) that carries a position into it.
struct Location {
  int slice = 0;
  int symmetry = 0;
};

/// One placement of the pawns, or of the keyed kings.
struct Placement {
  Squares squares{};
  /// The number of placements that it stands for, by symmetry.
  int weight = 1;
  /// The ranks that its pawns have gained.
  int advance = 0;
};

class SliceIndex {
 public:
  SliceIndex(const TableRules& rules, const Layout& layout);

  [[nodiscard]] int stages() const { return static_cast<int>(stages_.size()); }
  /// The slices in each stage. Slice `stage * keys() + key` has that stage's pawns and that key's kings.
  [[nodiscard]] int keys() const { return static_cast<int>(keys_.size()); }
  [[nodiscard]] int slices() const { return stages() * keys(); }

  /// Every pawn move raises it, and stages come in falling order of it.
  [[nodiscard]] int advance(int stage) const { return stages_[stage].advance; }

  /// The squares of a slice's pawns and keyed kings, and its weight.
  [[nodiscard]] Placement placement(int slice) const;

  /// Reads only the pawns and the keyed kings. Nothing if they alone make the position illegal.
  [[nodiscard]] std::optional<Location> locate(const Squares& squares) const;

  /// For a position that is known to be legal.
  [[nodiscard]] Location locate_legal(const Squares& squares) const;

  /// As `locate` within a stage: `slice` is a key.
  [[nodiscard]] std::optional<Location> locate_key(const Squares& squares) const;

  /// Where a symmetry sends each square.
  [[nodiscard]] std::span<const Square> image(int symmetry) const { return images_[symmetry]; }

 private:
  void list_keys(const TableRules& rules);
  void list_stages(const TableRules& rules, Squares& squares, std::size_t placed);
  [[nodiscard]] int advance_of(const Squares& squares) const;
  [[nodiscard]] std::size_t pack_royals(const Squares& squares, int symmetry) const;
  /// The same number for every order of like pawns.
  [[nodiscard]] std::uint64_t pack_pawns(const Squares& squares, int symmetry) const;

  Layout layout_;
  std::vector<std::vector<Square>> images_;
  std::vector<Placement> keys_;
  std::vector<Placement> stages_;
  std::vector<std::optional<Location>> key_of_royals_;
  std::unordered_map<std::uint64_t, int> stage_of_pawns_;
};

}  // namespace ashta
