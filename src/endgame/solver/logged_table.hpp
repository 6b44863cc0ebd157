// A table as the solver makes it: a log, for each slice and side to move, of the positions decided at each
// ply.
//
// The search never needs a decided position's distance again, so it keeps no array of distances, which would
// be sixteen times the size of a bitmap. It only appends each ply's set, packed (bits/record.hpp), and the
// log can go to disk. A legal position that is in no entry is a draw. The price is paid in reading: one value
// means a pass over its slice's log, so this form suits whole slices, and files suit probes.
#pragma once

#include <functional>
#include <map>

#include "endgame/bits/record.hpp"
#include "endgame/solver/slice_worker.hpp"
#include "endgame/table/table.hpp"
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
  /// How many of the log's first entries were settled before the search: see settling.hpp.
  std::uint32_t settled = 0;
};

struct SliceLog {
  std::vector<LogEntry> entries;
  SliceCounts counts;
  /// No checkpoint has them.
  std::vector<CaseTally> cases;
  /// How many of the entries are in a checkpoint.
  std::size_t saved = 0;
  /// Only while its stage is solved in rounds: the entries of the round before.
  std::optional<std::vector<LogEntry>> last_round;
};

class LoggedTable final : public Table {
 public:
  /// Records that outgrow the allowance go to `file`, or to a nameless one if that is empty.
  LoggedTable(const TableRules& rules, const Layout& layout, Allowance& allowance,
              std::filesystem::path file = {});

  [[nodiscard]] SliceLog& log(Colour to_move, SliceId slice) { return logs_[to_move][slice]; }
  [[nodiscard]] const SliceLog& log(Colour to_move, SliceId slice) const { return logs_[to_move][slice]; }
  [[nodiscard]] BlobStore& records() { return records_; }

  /// Gives a set of positions a value. The search's wins must come in order of distance, and so must its
  /// losses. Threads may append to different slices at once.
  void append(Colour to_move, SliceId slice, Value value, SparseSet positions, SliceWorker& worker);

  /// The same before the search, in any order.
  void append_settled(Colour to_move, SliceId slice, Value value, SparseSet positions, SliceWorker& worker);
  [[nodiscard]] std::span<const LogEntry> settled(Colour to_move, SliceId slice) const {
    return std::span(log(to_move, slice).entries).first(log(to_move, slice).counts.settled);
  }

  /// Adds to `set` the positions of those `entries` that have a value. Of a folded set it adds the kept half.
  void load(std::span<const LogEntry> entries, Value value, SparseSet set, Bytes& buffer) const;

  /// Calls `visit(word, bits)` for each word of an entry's set that is not zero, in both halves of a fold.
  void for_each_word_of(const LogEntry& entry, Bytes& buffer, auto visit) const {
    const Fold* fold = geometry().fold();
    for_each_word(records_.get(entry.record, buffer), [&](std::size_t word, Word bits) {
      visit(word, bits);
      if (const auto twin = fold == nullptr ? std::nullopt : fold->twin_of(word)) visit(*twin, bits);
    });
  }

  /// Clears from `cells` the positions of a slice whose value is logged and `chosen`.
  void clear_where(Colour to_move, SliceId slice, const std::function<bool(Value)>& chosen,
                   Cell* cells) const;

  /// Whether a slice's entries hold only legal positions, none twice, and as many as they say. For
  /// assertions.
  [[nodiscard]] bool is_consistent(Colour to_move, SliceId slice, SliceWorker& worker) const;

  /// Empties a slice's log. Until `end_rounds`, its symbols are those of what it held.
  void begin_round(SliceId slice);
  /// Whether this round has given some position another result than the last did.
  [[nodiscard]] bool has_new_results(SliceId slice) const;
  void end_rounds(SliceId slice);

  /// Of the slices that this process has solved.
  [[nodiscard]] Tally tally(Colour to_move) const override;
  /// How many positions have each value that is no draw, in the same slices.
  [[nodiscard]] std::map<Value, std::uint64_t> count_values(Colour to_move) const;
  [[nodiscard]] Palette read_symbols(Colour to_move, SliceId slice, Clock clock,
                                     Symbols& symbols) const override;
  /// The same with a palette of the caller's, in which the draw comes first. `symbols` must have one plane,
  /// with 0 for each legal position. `symbol_of` is called once for each entry.
  void add_symbols(Colour to_move, SliceId slice, const std::function<std::size_t(Value)>& symbol_of,
                   Symbols& symbols) const;
  [[nodiscard]] Value value(Colour to_move, const ManSquares& squares) const override;
  [[nodiscard]] bool has_value(Colour to_move, const ManSquares& squares, Value wanted) const override;

 private:
  [[nodiscard]] bool holds(const LogEntry& entry, BitOffset offset) const;
  [[nodiscard]] BitOffset first_position(const LogEntry& entry) const;

  BlobStore records_;
  ByColour<IdVector<SliceId, SliceLog>> logs_;
};

}  // namespace ashta
