#include "endgame/solver/successors.hpp"

#include <tbb/enumerable_thread_specific.h>

#include "endgame/solver/pawn_moves.hpp"

namespace ashta {
namespace {

PageArray<Value> expand(const Table& table, Colour to_move, const Job& job) {
  const Geometry& geometry = table.geometry();
  const std::size_t slice_size = geometry.shape().bits();
  PageArray<Value> values(slice_size * geometry.index().slices());
  tbb::enumerable_thread_specific<SliceWorker> workers(std::cref(geometry));
  job.for_each(geometry.index().slices(), [&](int slice) {
    table.read_worths(to_move, slice, workers.local(), &values[slice * slice_size]);
  });
  return values;
}

bool promotes_by_moving(const PawnMove& move) { return move.promotes && !move.captures; }

}  // namespace

void keep_best_move(const Row& row, Value* best) {
  best += row.base;
  for (std::size_t i = 0; i < row.offsets.size(); ++i) {
    best[row.offsets[i]] = std::max(best[row.offsets[i]], row.values[i]);
  }
}

Successors::Successors(const Geometry& geometry, const TableFinder& find, const Job& job)
    : geometry_(geometry) {
  for (const Colour mover : both_colours) allocate_promotions(mover);

  std::map<std::pair<Material, Colour>, std::vector<std::pair<Conversion, Canonical>>> by_table;
  for (const Conversion& conversion : conversions_of(geometry.rules(), geometry.men())) {
    const Canonical material = convert(geometry.rules(), geometry.men(), conversion);
    by_table[{material.men, material.side(opponent(conversion.mover))}].emplace_back(conversion, material);
  }
  for (const auto& [table_and_side, conversions] : by_table) {
    const Table& table = find(table_and_side.first);
    PageArray<Value> values = expand(table, table_and_side.second, job);
    const auto slice_values = [first = values.data(), size = table.geometry().shape().bits()](int slice) {
      return first + (slice * size);
    };
    // A table with as many men is as large as this one, so take what is needed from it and let it go.
    const bool is_smaller = table.geometry().men().size() < geometry.men().size();
    for (const auto& [conversion, material] : conversions) {
      const Destination destination{&table.geometry(), material, slice_values};
      if (is_smaller) destinations_.emplace(conversion, destination);
      if (!is_smaller) add_promotions(conversion, destination, job);
    }
    if (is_smaller) smaller_tables_.push_back(std::move(values));
  }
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

void Successors::add_promotions(const Conversion& promotion, const Destination& destination, const Job& job) {
  job.for_each(geometry_.index().slices(), [&](int slice) {
    Value* best = promotions_of_slice_[promotion.mover][slice];
    if (best == nullptr) return;
    for (const PawnMove& move : pawn_moves(geometry_, promotion.mover, slice)) {
      if (move.pawn != promotion.promoted || !promotes_by_moving(move)) continue;
      Query query = whole_slice(geometry_, slice);
      query.squares[move.pawn] = move.to;
      gather(destination, query, [&](const Row& row) { keep_best_move(row, best); });
    }
  });
}

}  // namespace ashta
