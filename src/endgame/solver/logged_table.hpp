// A table as the solver makes it: for each slice and side to move, the set of positions decided at each
// ply. The solver only ever appends to this log, and most plies decide few positions, so it is small.
#pragma once

#include <functional>

#include "endgame/table.hpp"
#include "support/blob_store.hpp"

namespace ashta {

struct LogEntry {
  /// See bits/record.hpp.
  Blob record;
  std::uint32_t positions;
  Value value;
};

struct SliceCounts {
  std::uint32_t legal = 0;
  std::uint32_t quiet = 0;
  std::uint32_t quiet_won = 0;
  std::uint32_t quiet_lost = 0;
};

struct SliceLog {
  std::vector<LogEntry> entries;
  SliceCounts counts;
  /// How many of the entries are in a checkpoint.
  std::size_t saved = 0;
};

class LoggedTable final : public Table {
 public:
  /// Records that outgrow the allowance go to `file`, or to a nameless one if that is empty.
  LoggedTable(const TableRules& rules, const Layout& layout, Allowance& allowance,
              std::filesystem::path file = {});

  [[nodiscard]] SliceLog& log(Colour to_move, int slice) { return logs_[to_move][slice]; }
  [[nodiscard]] const SliceLog& log(Colour to_move, int slice) const { return logs_[to_move][slice]; }
  [[nodiscard]] BlobStore& records() { return records_; }

  /// Gives a set of positions a value. Threads may append to different slices at once.
  void append(Colour to_move, int slice, Value value, SparseSet positions, SliceWorker& worker);

  /// Clears from `cells` the positions of a slice whose value is logged and `chosen`.
  void clear_where(Colour to_move, int slice, const std::function<bool(Value)>& chosen, Cell* cells) const;

  /// Of the slices that this process has solved.
  [[nodiscard]] Tally tally(Colour to_move) const override;
  void read_worths(Colour to_move, int slice, SliceWorker& worker, Value* worths) const override;
  [[nodiscard]] Value value(Colour to_move, const Squares& squares) const override;
  [[nodiscard]] bool has_value(Colour to_move, const Squares& squares, Value wanted) const override;

 private:
  /// The fold of the search that finds such a value, if it has one. Its records hold only the kept half.
  [[nodiscard]] const Fold* fold_for(Colour to_move, Value value) const {
    return geometry().fold(value.is_win() ? to_move : opponent(to_move));
  }
  /// Calls `visit(offset, byte)` for each byte of an entry's set that is not zero.
  void for_each_byte_of(Colour to_move, const LogEntry& entry, Bytes& buffer, auto visit) const;
  [[nodiscard]] bool holds(Colour to_move, const LogEntry& entry, BitOffset offset) const;
  [[nodiscard]] BitOffset first_position(Colour to_move, const LogEntry& entry) const;

  BlobStore records_;
  ByColour<std::vector<SliceLog>> logs_;
};

}  // namespace ashta
