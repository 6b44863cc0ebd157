#include "endgame/solver/successors.hpp"

#include <tbb/enumerable_thread_specific.h>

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

Successors::Successors(const Geometry& geometry, const TableFinder& find, const Job& job)
    : geometry_(geometry) {
  for (const Colour mover : both_colours) allocate_promotions(mover);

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
      add_smaller_table(find(table_and_side.first), routes, job);
    } else {
      add_promotions(find(table_and_side.first), routes, job);
    }
  }
}

void Successors::add_smaller_table(const Table& table, const Routes& routes, const Job& job) {
  const Geometry& smaller = table.geometry();
  const std::size_t slice_size = smaller.shape().bits();
  Value* values = smaller_tables_.emplace_back(slice_size * smaller.index().slices()).data();
  const auto slice_values = [=](int slice) { return values + (slice * slice_size); };
  tbb::enumerable_thread_specific<SliceWorker> workers(std::cref(smaller));
  job.for_each(smaller.index().slices(), [&](int slice) {
    table.read_worths(routes.to_move, slice, workers.local(), slice_values(slice));
  });
  for (const auto& [conversion, material] : routes.conversions)
    destinations_.emplace(conversion, Destination{&smaller, material, slice_values});
}

void Successors::allocate_promotions(Colour mover) {
  std::vector<int> slices;
  for (int slice = 0; slice < geometry_.index().slices(); ++slice) {
    if (std::ranges::any_of(pawn_moves(geometry_, mover, slice), promotes_by_moving)) slices.push_back(slice);
  }
  const std::size_t slice_size = geometry_.shape().bits();
  promotions_[mover] = PageArray<Value>(slices.size() * slice_size);
  promotions_of_slice_[mover].resize(geometry_.index().slices());
  for (std::size_t i = 0; i < slices.size(); ++i)
    promotions_of_slice_[mover][slices[i]] = &promotions_[mover][i * slice_size];
}

// A promoted table is as large as this one, so each of its slices is read once, used and dropped.
void Successors::add_promotions(const Table& table, const Routes& routes, const Job& job) {
  struct Use {
    const Canonical* material;
    Query query;
    int slice;
    Value* best;
  };
  const Geometry& promoted = table.geometry();
  std::vector<std::vector<Use>> uses(promoted.index().slices());
  for (const auto& route : routes.conversions) {
    for (int slice = 0; slice < geometry_.index().slices(); ++slice) {
      Value* best = promotions_of_slice_[route.first.mover][slice];
      if (best == nullptr) continue;
      for (const PawnMove& move : pawn_moves(geometry_, route.first.mover, slice)) {
        if (move.pawn != route.first.promoted || !promotes_by_moving(move)) continue;
        Query query = whole_slice(geometry_, slice);
        query.squares[move.pawn] = move.to;
        split_by_slice(promoted, route.second, query, [&](int next, const Query& part) {
          uses[next].push_back({&route.second, part, slice, best});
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
      const std::scoped_lock lock(slice_locks[use.slice % slice_locks.size()]);
      gather({&promoted, *use.material, [=](int /*slice*/) { return values; }}, use.query,
             [&](const Row& row) { keep_best_move(row, use.best); });
    }
  });
}

}  // namespace ashta
