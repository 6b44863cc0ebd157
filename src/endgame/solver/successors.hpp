// The worths of a table's conversions, read from the tables that they lead to.
//
// A capture leads to a much smaller table, whose slices are each needed many times. So they are unpacked
// once, on first use, at two bytes a position. A pawn's promotions lead to several tables as large as this
// one, which would not fit so. Each of their slices is read once, in advance, and only the best promotion of
// each of our positions is kept.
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

/// True for a pawn's promotion without capture.
[[nodiscard]] bool is_read_in_advance(const Layout& layout, const Conversion& conversion);

class Successors {
 public:
  Successors(const Geometry& geometry, const TableFinder& find, const Job& job, const Team& team,
             Allowance& allowance);

  /// For a conversion that is not read in advance.
  [[nodiscard]] const Destination& after(const Conversion& conversion) const {
    return destinations_.at(conversion);
  }

  /// If a pawn can promote without capture, calls `visit` with the worth of the best such move for each bit
  /// of a slice. `turn` is from `turn_of`.
  void visit_promotions(const Conversion& turn, SliceId slice,
                        const std::function<void(std::span<const Worth>)>& visit) const;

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
    Clock clock;
    std::vector<std::pair<Conversion, Canonical>> conversions;
  };

  /// Fills `promotion_places_`, and returns how many there are.
  std::size_t find_promotions(const Team& team);
  void add_smaller_table(const Table& table, const Arrivals& arrivals, Allowance& allowance);
  void add_promotions(const Table& table, const Arrivals& arrivals, const Job& job);

  const Geometry& geometry_;
  std::deque<SmallerTable> smaller_tables_;
  std::map<Conversion, Destination> destinations_;
  /// For each turn and slice, its place in `promotions_`, or -1.
  std::map<Conversion, IdVector<SliceId, int>> promotion_places_;
  SpillArray<Worth> promotions_;
};

}  // namespace ashta
