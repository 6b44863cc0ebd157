// The values that a table's captures and promotions lead to, laid out for gathering.
#pragma once

#include <map>

#include "endgame/index/conversion.hpp"
#include "endgame/solver/gather.hpp"
#include "endgame/solver/job.hpp"
#include "endgame/solver/table.hpp"

namespace ashta {

/// Finds a solved table by its canonical material.
using TableFinder = std::function<const Table&(const Material&)>;

class Successors {
 public:
  Successors(const Geometry& geometry, const TableFinder& find, const Job& job);

  /// For a conversion that captures.
  [[nodiscard]] const Destination& after(const Conversion& capture) const {
    return destinations_.at(capture);
  }

  /// For each position of a slice, the worth of its best promotion without capture. Null if there is none.
  [[nodiscard]] const Value* promotions(Colour mover, int slice) const {
    return promotions_of_slice_[mover][slice];
  }

 private:
  /// The conversions that lead to one table with one side to move.
  struct Routes {
    Colour to_move;
    std::vector<std::pair<Conversion, Canonical>> conversions;
  };

  void allocate_promotions(Colour mover);
  void add_smaller_table(const Table& table, const Routes& routes, const Job& job);
  void add_promotions(const Table& table, const Routes& routes, const Job& job);

  const Geometry& geometry_;
  std::vector<PageArray<Value>> smaller_tables_;
  std::map<Conversion, Destination> destinations_;
  ByColour<PageArray<Value>> promotions_;
  ByColour<std::vector<Value*>> promotions_of_slice_;
};

/// Raises each position's `best` to the worth of a move into the row.
void keep_best_move(const Row& row, Value* best);

}  // namespace ashta
