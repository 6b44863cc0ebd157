// A solved table. It is kept as a log: for each slice and side to move, the set of positions decided at each
// ply. The solver only ever appends to it, and most plies decide few positions, so it is small.
#pragma once

#include <functional>

#include "ashta/solve.hpp"
#include "endgame/solver/slice_worker.hpp"
#include "support/blob_store.hpp"

namespace ashta {

struct LogEntry {
  /// See bits/record.hpp.
  Blob record;
  std::uint32_t positions;
  Value value;
};

struct SliceLog {
  std::vector<LogEntry> entries;
  std::uint32_t legal = 0;
  std::uint32_t quiet = 0;
  std::uint32_t quiet_won = 0;
  std::uint32_t quiet_lost = 0;
};

class Table {
 public:
  Table(const Rules& rules, const Layout& layout, Allowance& allowance);

  [[nodiscard]] const Geometry& geometry() const { return geometry_; }
  [[nodiscard]] SliceLog& log(Colour to_move, int slice) { return logs_[to_move][slice]; }
  [[nodiscard]] const SliceLog& log(Colour to_move, int slice) const { return logs_[to_move][slice]; }

  /// Gives a set of positions a value. Threads may append to different slices at once.
  void append(Colour to_move, int slice, Value value, SparseSet positions, SliceWorker& worker);

  /// Writes, for each bit of a slice, the worth of a move into that position.
  void read_worths(Colour to_move, int slice, SliceWorker& worker, Value* values) const;

  /// For a legal position.
  [[nodiscard]] Value value(Colour to_move, Address address) const;
  /// Whether a position is a given win or loss. Much quicker than finding its value.
  [[nodiscard]] bool has_value(Colour to_move, Address address, Value value) const;
  /// Calls `visit(word, bits)` in rising order for a slice's positions with a value other than a plain draw.
  void for_each_word(Colour to_move, int slice, Value value,
                     const std::function<void(std::size_t, Word)>& visit) const;

 private:
  Geometry geometry_;
  BlobStore records_;
  ByColour<std::vector<SliceLog>> logs_;
};

}  // namespace ashta
