// A solved table, whether in memory or in a file.
#pragma once

#include "endgame/solver/slice_worker.hpp"

namespace ashta {

/// Counts of placements for one side to move. Like pieces are told apart.
struct Tally {
  std::uint64_t legal = 0;
  std::uint64_t lost = 0;
  std::uint64_t quiet = 0;
  std::uint64_t quiet_won = 0;
  std::uint64_t quiet_lost = 0;
  std::vector<std::uint64_t> wins_by_moves{0};
  /// The first position that takes the most moves to win, if any is won.
  Squares longest_win{};
};

class Table {
 public:
  /// `rules` must outlive it.
  Table(const TableRules& rules, const Layout& layout) : geometry_(rules, layout) {}
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  virtual ~Table() = default;

  [[nodiscard]] const Geometry& geometry() const { return geometry_; }

  [[nodiscard]] virtual Tally tally(Colour to_move) const = 0;

  /// Writes, for each bit of a slice, the worth of a move into that position.
  virtual void read_worths(Colour to_move, int slice, SliceWorker& worker, Value* worths) const = 0;

  /// For a legal position.
  [[nodiscard]] virtual Value value(Colour to_move, const Squares& squares) const = 0;

  /// Whether a legal position is a given win or loss. It can be much quicker than finding its value.
  [[nodiscard]] virtual bool has_value(Colour to_move, const Squares& squares, Value wanted) const {
    return value(to_move, squares) == wanted;
  }

 private:
  Geometry geometry_;
};

}  // namespace ashta
