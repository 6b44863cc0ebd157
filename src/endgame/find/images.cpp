#include "endgame/find/images.hpp"

#include "endgame/solver/selection.hpp"

namespace ashta {

Images::Images(const Geometry& geometry, const Material& men, std::span<const PlacedMan> fixed)
    : geometry_(geometry), men_(men), material_(canonical(geometry.rules(), men)) {
  for (const auto& [wanted, square] : fixed) {
    Anchor& anchor =
        anchors_.emplace_back(Anchor{.square = material_.square(geometry.layout().board, square)});
    for (const ManId man : men.ids()) {
      if (given(man) == wanted) anchor.men.push_back(man);
    }
  }
}

void Images::keep_fixed(SliceId slice, int symmetry, Cell* cells, Cell* room) const {
  const std::size_t size = geometry_.shape().cells();
  for (const Anchor& anchor : anchors_) {
    const Square square = geometry_.index().image(symmetry)[anchor.square];
    std::fill_n(room, size, Cell());
    for (const ManId man : anchor.men) {
      if (Selection placed(geometry_, slice); placed.place(man, square)) placed.mark(room);
    }
    for (std::size_t word = 0; word < size * cell_lanes; ++word) word_at(cells, word) &= word_at(room, word);
  }
}

ManSquares Images::image_of(const ManSquares& squares, int symmetry) const {
  ManSquares image{};
  for (const ManId man : men_.ids()) {
    image[man] = geometry_.index().image(symmetry)[squares[man]];
    for (const ManId earlier : IdRange<ManId>(0, man.number())) {
      if (given(earlier) == given(man) && image[earlier] > image[man]) std::swap(image[earlier], image[man]);
    }
  }
  return image;
}

ManSquares Images::least_image(Address address, std::span<const Anchor> anchors) const {
  const ManSquares squares = geometry_.squares_at(address);
  std::vector<ManSquares> images;
  for (int symmetry = 0; symmetry < count(); ++symmetry) {
    const ManSquares image = image_of(squares, symmetry);
    const auto holds = [&](const Anchor& anchor) {
      return std::ranges::any_of(anchor.men, [&](ManId man) { return image[man] == anchor.square; });
    };
    if (std::ranges::all_of(anchors, holds)) images.push_back(image);
  }
  return std::ranges::min(images, std::ranges::lexicographical_compare);
}

bool Images::is_home(Address address) const {
  const Address home = geometry_.address(least_image(address, {}));
  return home.slice == address.slice && home.offset == address.offset;
}

Position Images::shown(Address address, Colour to_move) const {
  return position_of(geometry_.rules(), men_,
                     material_.given_squares(geometry_.layout().board, least_image(address, anchors_)),
                     material_.side(to_move));
}

}  // namespace ashta
