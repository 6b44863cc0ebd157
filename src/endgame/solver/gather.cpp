#include "endgame/solver/gather.hpp"

#include <algorithm>

namespace ashta {
namespace {

/// The squares of a query's men, in the destination's order and orientation.
ManSquares squares_in(const Geometry& destination, const Canonical& material, const Query& query) {
  ManSquares squares{};
  std::ranges::transform(material.origin, squares.begin(), [&](ManId man) {
    return material.square(destination.layout().board, query.squares[man]);
  });
  return squares;
}

/// Gathers a query that leads into one slice.
class Gatherer {
 public:
  Gatherer(const Destination& destination, const Query& query,
           const std::function<void(const WorthRun&)>& visit)
      : squares_(destination.geometry->layout().board.squares()),
        vacant_(query.vacant),
        visit_(visit),
        run_(squares_) {
    const Geometry& geometry = *destination.geometry;
    const ManSquares squares = squares_in(geometry, destination.material, query);
    const Location location = geometry.index().locate_legal(squares);
    const std::span<const Square> image = geometry.index().image(location.symmetry);
    worths_ = destination.worths(location.slice);
    for (const AxisId axis : geometry.layout().axes.ids()) {
      const ManId man = geometry.layout().axes[axis];
      const auto free = std::ranges::find(query.free, destination.material.origin[man], &FreeMan::man);
      if (free == query.free.end()) {
        worths_ += geometry.offsets(axis)[image[squares[man]]];
        continue;
      }
      InnerMan& inner = inner_.emplace_back(free->offsets, std::vector<BitOffset>(squares_));
      for (Square square = 0; square < squares_; ++square) {
        inner.destination_offsets[square] =
            geometry.offsets(axis)[image[destination.material.square(geometry.layout().board, square)]];
      }
    }
  }

  void visit_all(BitOffset base) {
    constexpr BitOffset here = 0;
    if (inner_.empty()) visit_({.base = base, .offsets = {&here, 1}, .worths = worths_});
    if (!inner_.empty()) place(0, base, worths_);
  }

 private:
  struct InnerMan {
    std::span<const BitOffset> offsets;
    std::vector<BitOffset> destination_offsets;
  };

  void place(std::size_t placed, BitOffset base, const Worth* worths) {
    const InnerMan& man = inner_[placed];
    if (placed + 1 == inner_.size()) {
      std::ranges::transform(man.destination_offsets, run_.begin(),
                             [&](BitOffset offset) { return worths[offset]; });
      if (vacant_) run_[*vacant_] = Worth();
      visit_({.base = base, .offsets = man.offsets, .worths = run_.data()});
      return;
    }
    for (Square square = 0; square < squares_; ++square) {
      if (square != vacant_)
        place(placed + 1, base + man.offsets[square], worths + man.destination_offsets[square]);
    }
  }

  int squares_;
  std::optional<Square> vacant_;
  const std::function<void(const WorthRun&)>& visit_;
  const Worth* worths_;
  /// The free men, in the order of the destination's axes.
  std::vector<InnerMan> inner_;
  std::vector<Worth> run_;
};

}  // namespace

Query whole_slice(const Geometry& geometry, SliceId slice) {
  Query query{.squares = geometry.index().placement(slice).squares, .free = {}, .vacant = {}};
  for (const AxisId axis : geometry.layout().axes.ids()) {
    query.free.push_back({geometry.layout().axes[axis], geometry.offsets(axis)});
  }
  return query;
}

bool pin(Query& query, ManId man, Square square) {
  const auto free = std::ranges::find(query.free, man, &FreeMan::man);
  if (free == query.free.end()) return query.squares[man] == square;
  query.base += free->offsets[square];
  query.squares[man] = square;
  query.free.erase(free);
  return true;
}

void split_by_slice(const Geometry& destination, const Canonical& material, const Query& query,
                    const std::function<void(SliceId, const Query&)>& visit) {
  const auto is_free = [&](ManId man) { return std::ranges::count(query.free, man, &FreeMan::man) > 0; };
  for (const ManId royal : destination.layout().keyed_men()) {
    if (!is_free(material.origin[royal])) continue;
    for (Square square = 0; square < destination.layout().board.squares(); ++square) {
      Query part = query;
      if (pin(part, material.origin[royal], square)) split_by_slice(destination, material, part, visit);
    }
    return;
  }
  const auto blocks = [&](ManId man) { return query.squares[man] == query.vacant && !is_free(man); };
  if (std::ranges::any_of(material.origin, blocks)) return;
  if (const auto location = destination.index().locate(squares_in(destination, material, query)))
    visit(location->slice, query);
}

void gather(const Destination& destination, const Query& query,
            const std::function<void(const WorthRun&)>& visit) {
  split_by_slice(*destination.geometry, destination.material, query, [&](SliceId slice, const Query& part) {
    Gatherer(destination, part, visit).visit_all(part.base);
    if (destination.release) destination.release(slice);
  });
}

}  // namespace ashta
