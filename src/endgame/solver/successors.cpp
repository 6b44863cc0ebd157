#include "endgame/solver/successors.hpp"

#include <mutex>

#include "endgame/solver/pawn_moves.hpp"

namespace ashta {
namespace {

bool promotes_by_moving(const PawnMove& move) { return move.promotes && !move.captures; }

}  // namespace

void keep_best_move(const Row& row, Value* best) {
  best += row.base;
  const Value* value = row.values;
  for (const BitOffset offset : row.offsets) best[offset] = Value::better_of(best[offset], *value++);
}

Successors::Successors(const Geometry& geometry, const TableFinder& find, const Job& job, const Team& team,
                       Allowance& allowance)
    : geometry_(geometry), promotions_(find_promotions(team), geometry.shape().bits(), allowance) {
  std::map<std::pair<Material, Colour>, Routes> by_table;
  for (const Conversion& conversion : conversions_of(geometry.rules(), geometry.men())) {
    const Canonical material = convert(geometry.rules(), geometry.men(), conversion);
    const Colour to_move = material.side(opponent(conversion.mover));
    Routes& routes = by_table[{material.men, to_move}];
    routes.to_move = to_move;
    routes.conversions.emplace_back(conversion, material);
  }
  for (const auto& [table_and_side, routes] : by_table) {
    if (table_and_side.first.size() < geometry.men().size()) {
      add_smaller_table(find(table_and_side.first), routes, allowance);
    } else {
      add_promotions(find(table_and_side.first), routes, job);
    }
  }
}

void Successors::add_smaller_table(const Table& table, const Routes& routes, Allowance& allowance) {
  SmallerTable& smaller = smaller_tables_.emplace_back(table.geometry(), allowance);
  const auto values = [&table, &smaller, to_move = routes.to_move](int slice) {
    tbb::collaborative_call_once(smaller.read[slice], [&] {
      table.read_worths(to_move, slice, smaller.workers.local(), smaller.worths[slice]);
    });
    return smaller.worths[slice];
  };
  const auto release = [&smaller](int slice) { smaller.worths.release(slice); };
  for (const auto& [conversion, material] : routes.conversions) {
    destinations_.emplace(conversion, Destination{&table.geometry(), material, values, release});
  }
}

std::size_t Successors::find_promotions(const Team& team) {
  int count = 0;
  for (const Colour mover : both_colours) {
    for (int slice = 0; slice < geometry_.index().slices(); ++slice) {
      const bool promotes = team.owns(slice % geometry_.index().keys()) &&
                            std::ranges::any_of(pawn_moves(geometry_, mover, slice), promotes_by_moving);
      promotion_places_[mover].push_back(promotes ? count++ : -1);
    }
  }
  return static_cast<std::size_t>(count);
}

void Successors::read_promotions(Colour mover, int slice, std::span<Value> best) const {
  const int place = promotion_places_[mover][slice];
  if (place < 0) {
    std::ranges::fill(best, Value());
    return;
  }
  std::copy_n(promotions_[place], best.size(), best.data());
  promotions_.release(place);
}

// A promoted table is as large as this one, so each of its slices is read once, used and dropped.
void Successors::add_promotions(const Table& table, const Routes& routes, const Job& job) {
  struct Use {
    const Canonical* material;
    Query query;
    int place;
  };
  const Geometry& promoted = table.geometry();
  std::vector<std::vector<Use>> uses(promoted.index().slices());
  for (const auto& route : routes.conversions) {
    for (int slice = 0; slice < geometry_.index().slices(); ++slice) {
      const int place = promotion_places_[route.first.mover][slice];
      if (place < 0) continue;
      for (const PawnMove& move : pawn_moves(geometry_, route.first.mover, slice)) {
        if (move.pawn != route.first.promoted || !promotes_by_moving(move)) continue;
        Query query = whole_slice(geometry_, slice);
        query.squares[move.pawn] = move.to;
        split_by_slice(promoted, route.second, query, [&](int next, const Query& part) {
          uses[next].push_back({&route.second, part, place});
        });
      }
    }
  }

  std::array<std::mutex, 64> slice_locks;
  tbb::enumerable_thread_specific<SliceWorker> workers(std::cref(promoted));
  tbb::enumerable_thread_specific<PageArray<Value>> buffers(promoted.shape().bits());
  job.for_each(promoted.index().slices(), [&](int next) {
    if (uses[next].empty()) return;
    Value* values = buffers.local().data();
    table.read_worths(routes.to_move, next, workers.local(), values);
    for (const Use& use : uses[next]) {
      const std::scoped_lock lock(slice_locks[use.place % slice_locks.size()]);
      gather({&promoted, *use.material, [=](int /*slice*/) { return values; }}, use.query,
             [&](const Row& row) { keep_best_move(row, promotions_[use.place]); });
      promotions_.release(use.place);
    }
  });
}

}  // namespace ashta
