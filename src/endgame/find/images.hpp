// A position's mirror images, of which `find` shows one.
//
// A table drops most images, but not all: it tells like men apart, and a slice that is its own image holds
// each of its positions twice. So the least image stands for all, and one address in the table is its home.
#pragma once

#include "endgame/table/geometry.hpp"

namespace ashta {

class Images {
 public:
  /// `men` are in the user's letters and colours, and so are `fixed`: see `Query`. The geometry is that of
  /// their table.
  Images(const Geometry& geometry, const Material& men, std::span<const PlacedMan> fixed);

  /// Each symmetry gives one way to stand on the fixed squares.
  [[nodiscard]] int count() const { return static_cast<int>(geometry_.layout().symmetries.size()); }
  /// Leaves in `cells` the positions of a slice that stand so. It overwrites `room`.
  void keep_fixed(SliceId slice, int symmetry, Cell* cells, Cell* room) const;

  [[nodiscard]] bool is_home(Address address) const;
  /// The least image that has the fixed men on their squares. `to_move` is as in the table.
  [[nodiscard]] Position shown(Address address, Colour to_move) const;

 private:
  /// As in the table.
  struct Anchor {
    /// Any one of them will do.
    std::vector<ManId> men;
    Square square;
  };

  [[nodiscard]] Man given(ManId man) const { return men_[material_.origin[man]]; }
  /// With like men in rising order.
  [[nodiscard]] ManSquares image_of(const ManSquares& squares, int symmetry) const;
  [[nodiscard]] ManSquares least_image(Address address, std::span<const Anchor> anchors) const;

  const Geometry& geometry_;
  Material men_;
  Canonical material_;
  std::vector<Anchor> anchors_;
};

}  // namespace ashta
