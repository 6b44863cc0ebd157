// The values that a table's captures and promotions lead to, laid out for gathering.
#pragma once

#include <tbb/collaborative_call_once.h>
#include <tbb/enumerable_thread_specific.h>

#include <deque>
#include <map>

#include "endgame/index/conversion.hpp"
#include "endgame/solver/gather.hpp"
#include "endgame/solver/team.hpp"
#include "endgame/table.hpp"
#include "support/job.hpp"
#include "support/spill_array.hpp"

namespace ashta {

/// Finds a solved table by its canonical material.
using TableFinder = std::function<const Table&(const Material&)>;

class Successors {
 public:
  Successors(const Geometry& geometry, const TableFinder& find, const Job& job, const Team& team,
             Allowance& allowance);

  /// For a conversion that captures.
  [[nodiscard]] const Destination& after(const Conversion& capture) const {
    return destinations_.at(capture);
  }

  /// Writes, for each position of a slice, the worth of its best promotion without capture.
  void read_promotions(Colour mover, int slice, std::span<Value> best) const;

 private:
  /// Each slice is read when it is first needed, so a rank reads only what its own slices lead to.
  struct SmallerTable {
    SmallerTable(const Geometry& geometry, Allowance& allowance)
        : worths(geometry.index().slices(), geometry.shape().bits(), allowance),
          read(geometry.index().slices()),
          workers(std::cref(geometry)) {}

    SpillArray<Value> worths;
    std::vector<tbb::collaborative_once_flag> read;
    tbb::enumerable_thread_specific<SliceWorker> workers;
  };

  /// The conversions that lead to one table with one side to move.
  struct Routes {
    Colour to_move;
    std::vector<std::pair<Conversion, Canonical>> conversions;
  };

  /// Fills `promotion_places_`, and returns how many there are.
  std::size_t find_promotions(const Team& team);
  void add_smaller_table(const Table& table, const Routes& routes, Allowance& allowance);
  void add_promotions(const Table& table, const Routes& routes, const Job& job);

  const Geometry& geometry_;
  std::deque<SmallerTable> smaller_tables_;
  std::map<Conversion, Destination> destinations_;
  /// For each slice, its place in `promotions_`, or -1.
  ByColour<std::vector<int>> promotion_places_;
  SpillArray<Value> promotions_;
};

/// Raises each position's `best` to the worth of a move into the row.
void keep_best_move(const Row& row, Value* best);

}  // namespace ashta
