// The worths of a table's captures and promotions, read from the tables that they lead to.
//
// A capture leads to a much smaller table, whose slices are each needed many times. So they are unpacked
// once, on first use, at two bytes a position. A promotion leads to a table as large as this one, which would
// not fit so. Each of its slices is read once, in advance, and only the best promotion of each of our
// positions is kept.
#pragma once

#include <tbb/collaborative_call_once.h>
#include <tbb/enumerable_thread_specific.h>

#include <deque>
#include <map>

#include "endgame/index/conversion.hpp"
#include "endgame/solver/gather.hpp"
#include "endgame/solver/slice_worker.hpp"
#include "endgame/solver/team.hpp"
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
  void read_promotions(Colour mover, SliceId slice, std::span<Worth> best) const;

 private:
  /// Each slice is read when it is first needed, so a rank reads only what its own slices lead to.
  struct SmallerTable {
    SmallerTable(const Geometry& geometry, Allowance& allowance)
        : worths(geometry.index().slice_count(), geometry.shape().bits(), allowance),
          read(geometry.index().slice_count()),
          workers(std::cref(geometry)) {}

    SpillArray<Worth> worths;
    IdVector<SliceId, tbb::collaborative_once_flag> read;
    tbb::enumerable_thread_specific<SliceWorker> workers;
  };

  /// The conversions that lead to one table with one side to move.
  struct Arrivals {
    Colour to_move;
    std::vector<std::pair<Conversion, Canonical>> conversions;
  };

  /// Fills `promotion_places_`, and returns how many there are.
  std::size_t find_promotions(const Team& team);
  void add_smaller_table(const Table& table, const Arrivals& arrivals, Allowance& allowance);
  void add_promotions(const Table& table, const Arrivals& arrivals, const Job& job);

  const Geometry& geometry_;
  std::deque<SmallerTable> smaller_tables_;
  std::map<Conversion, Destination> destinations_;
  /// For each slice, its place in `promotions_`, or -1.
  ByColour<IdVector<SliceId, int>> promotion_places_;
  SpillArray<Worth> promotions_;
};

/// Raises the `best` of each position of the run to the worth of its move, if that is better.
void keep_best_move(const WorthRun& run, Worth* best);

}  // namespace ashta
