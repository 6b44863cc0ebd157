#include "endgame/solver/gather.hpp"

#include <algorithm>

namespace ashta {
namespace {

/// The squares of a query's men, in the destination's order and orientation.
Squares squares_in(const Geometry& destination, const Canonical& material, const Query& query) {
  Squares squares{};
  std::ranges::transform(material.origin, squares.begin(), [&](int man) {
    return material.square(destination.layout().board, query.squares[man]);
  });
  return squares;
}

/// Gathers a query that leads into one slice.
class Gatherer {
 public:
  Gatherer(const Destination& destination, const Query& query, const std::function<void(const Row&)>& visit)
      : squares_(destination.geometry->layout().board.squares()),
        vacant_(query.vacant),
        visit_(visit),
        row_(squares_) {
    const Geometry& geometry = *destination.geometry;
    const Squares squares = squares_in(geometry, destination.material, query);
    const Location location = geometry.index().locate_legal(squares);
    const std::span<const Square> image = geometry.index().image(location.symmetry);
    values_ = destination.values(location.slice);
    for (int axis = 0; axis < geometry.layout().axis_count(); ++axis) {
      const int man = geometry.layout().axes[axis];
      const auto free = std::ranges::find(query.free, destination.material.origin[man], &FreeMan::man);
      if (free == query.free.end()) {
        values_ += geometry.offsets(axis)[image[squares[man]]];
        continue;
      }
      InnerMan& inner = inner_.emplace_back(free->offsets, std::vector<BitOffset>(squares_));
      for (Square square = 0; square < squares_; ++square) {
        inner.destination_offsets[square] =
            geometry.offsets(axis)[image[destination.material.square(geometry.layout().board, square)]];
      }
    }
  }

  void run(BitOffset base) {
    constexpr BitOffset here = 0;
    if (inner_.empty()) visit_({.base = base, .offsets = {&here, 1}, .values = values_});
    if (!inner_.empty()) place(0, base, values_);
  }

 private:
  struct InnerMan {
    std::span<const BitOffset> offsets;
    std::vector<BitOffset> destination_offsets;
  };

  void place(std::size_t placed, BitOffset base, const Value* values) {
    const InnerMan& man = inner_[placed];
    if (placed + 1 == inner_.size()) {
      std::ranges::transform(man.destination_offsets, row_.begin(),
                             [&](BitOffset offset) { return values[offset]; });
      if (vacant_) row_[*vacant_] = Value();
      visit_({.base = base, .offsets = man.offsets, .values = row_.data()});
      return;
    }
    for (Square square = 0; square < squares_; ++square) {
      if (square != vacant_)
        place(placed + 1, base + man.offsets[square], values + man.destination_offsets[square]);
    }
  }

  int squares_;
  std::optional<Square> vacant_;
  const std::function<void(const Row&)>& visit_;
  const Value* values_;
  /// The free men, in the order of the destination's axes.
  std::vector<InnerMan> inner_;
  std::vector<Value> row_;
};

}  // namespace

Query whole_slice(const Geometry& geometry, int slice) {
  Query query{.squares = geometry.index().placement(slice).squares, .free = {}, .vacant = {}};
  for (int axis = 0; axis < geometry.layout().axis_count(); ++axis) {
    query.free.push_back({geometry.layout().axes[axis], geometry.offsets(axis)});
  }
  return query;
}

bool pin(Query& query, int man, Square square) {
  const auto free = std::ranges::find(query.free, man, &FreeMan::man);
  if (free == query.free.end()) return query.squares[man] == square;
  query.base += free->offsets[square];
  query.squares[man] = square;
  query.free.erase(free);
  return true;
}

void split_by_slice(const Geometry& destination, const Canonical& material, const Query& query,
                    const std::function<void(int, const Query&)>& visit) {
  const auto is_free = [&](int man) { return std::ranges::count(query.free, man, &FreeMan::man) > 0; };
  for (int royal = 0; royal < destination.layout().keyed_royals; ++royal) {
    if (!is_free(material.origin[royal])) continue;
    for (Square square = 0; square < destination.layout().board.squares(); ++square) {
      Query part = query;
      if (pin(part, material.origin[royal], square)) split_by_slice(destination, material, part, visit);
    }
    return;
  }
  const auto blocks = [&](int man) { return query.squares[man] == query.vacant && !is_free(man); };
  if (std::ranges::any_of(material.origin, blocks)) return;
  if (const auto location = destination.index().locate(squares_in(destination, material, query)))
    visit(location->slice, query);
}

void gather(const Destination& destination, const Query& query,
            const std::function<void(const Row&)>& visit) {
  split_by_slice(*destination.geometry, destination.material, query, [&](int slice, const Query& part) {
    Gatherer(destination, part, visit).run(part.base);
    if (destination.release) destination.release(slice);
  });
}

}  // namespace ashta
