#include "endgame/solver/gather.hpp"

#include <algorithm>
#include <utility>

namespace ashta {
namespace {

class Gatherer {
 public:
  Gatherer(const Destination& destination, const Query& query, const std::function<void(const Row&)>& visit)
      : destination_(destination),
        geometry_(*destination.geometry),
        board_(geometry_.layout().board),
        vacant_(query.vacant),
        visit_(visit) {
    for (int man = 0; man < std::ssize(geometry_.men()); ++man) {
      const int origin = destination.material.origin[man];
      const auto free = std::ranges::find(query.free, origin, &FreeMan::man);
      const int axis = geometry_.layout().axis_of(man);
      if (free == query.free.end()) {
        blocked_ = blocked_ || query.squares[origin] == vacant_;
        squares_[man] = seen(query.squares[origin]);
        if (axis >= 0) placed_axes_.push_back(axis);
      } else if (axis < 0) {
        keyed_.push_back({man, free->offsets});
      } else {
        inner_.push_back({axis, free->offsets, std::vector<BitOffset>(board_.squares())});
      }
    }
    std::ranges::sort(inner_, {}, &InnerMan::axis);
  }

  void run(BitOffset base) {
    if (!blocked_) place_keyed(0, base);
  }

 private:
  /// A free man who is an axis in the destination.
  struct InnerMan {
    int axis;
    std::span<const BitOffset> offsets;
    std::vector<BitOffset> destination_offsets;
  };

  [[nodiscard]] Square seen(Square square) const {
    return destination_.material.flipped ? board_.half_turned(square) : square;
  }

  void place_keyed(std::size_t placed, BitOffset base) {
    if (placed == keyed_.size()) {
      enter_slice(base);
      return;
    }
    for (Square square = 0; square < board_.squares(); ++square) {
      if (square == vacant_) continue;
      squares_[keyed_[placed].man] = seen(square);
      place_keyed(placed + 1, base + keyed_[placed].offsets[square]);
    }
  }

  void enter_slice(BitOffset base) {
    const auto location = geometry_.index().locate(squares_);
    if (!location) return;
    const std::span<const Square> image = geometry_.index().image(location->symmetry);
    const Value* values = destination_.values(location->slice);
    for (const int axis : placed_axes_)
      values += geometry_.offsets(axis)[image[squares_[geometry_.layout().axes[axis]]]];
    if (inner_.empty()) {
      constexpr BitOffset here = 0;
      visit_({.base = base, .offsets = {&here, 1}, .values = values});
      return;
    }
    if (std::exchange(symmetry_, location->symmetry) != location->symmetry) {
      for (InnerMan& man : inner_) {
        for (Square square = 0; square < board_.squares(); ++square) {
          man.destination_offsets[square] = geometry_.offsets(man.axis)[image[seen(square)]];
        }
      }
    }
    place_inner(0, base, values);
  }

  void place_inner(std::size_t placed, BitOffset base, const Value* values) {
    const InnerMan& man = inner_[placed];
    const int squares = board_.squares();
    if (placed + 1 == inner_.size()) {
      for (Square square = 0; square < squares; ++square)
        row_[square] = values[man.destination_offsets[square]];
      if (vacant_) row_[*vacant_] = Value();
      visit_({.base = base, .offsets = man.offsets, .values = row_.data()});
      return;
    }
    for (Square square = 0; square < squares; ++square) {
      if (square != vacant_)
        place_inner(placed + 1, base + man.offsets[square], values + man.destination_offsets[square]);
    }
  }

  const Destination& destination_;
  const Geometry& geometry_;
  const Board& board_;
  std::optional<Square> vacant_;
  const std::function<void(const Row&)>& visit_;
  bool blocked_ = false;
  /// From here on, men and squares are the destination's.
  Squares squares_{};
  std::vector<FreeMan> keyed_;
  std::vector<int> placed_axes_;
  std::vector<InnerMan> inner_;
  int symmetry_ = -1;
  std::array<Value, std::size_t{Board::longest_side} * Board::longest_side> row_;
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

void gather(const Destination& destination, const Query& query,
            const std::function<void(const Row&)>& visit) {
  Gatherer(destination, query, visit).run(query.base);
}

}  // namespace ashta
