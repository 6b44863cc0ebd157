// A solved table: the value of every position of one canonical material, for both sides to move.
//
// It is either the solver's log, still in memory (solver/logged_table.hpp), or a file
// (store/stored_table.hpp). A probe asks it for one position, and the solver of a larger table for a whole
// slice.
#pragma once

#include "endgame/bits/symbols.hpp"
#include "endgame/rules/position_value.hpp"
#include "endgame/table/geometry.hpp"

namespace ashta {

/// The part of a tally that falls to one case: see region_cases.hpp.
struct CaseTally {
  void add(const CaseTally& other, std::uint64_t times = 1) {
    for (const auto count : counts) this->*count += times * other.*count;
    longest_win = std::max(longest_win, other.longest_win);
  }

  std::uint64_t won = 0;
  std::uint64_t lost = 0;
  std::uint64_t quiet = 0;
  std::uint64_t quiet_won = 0;
  std::uint64_t quiet_lost = 0;
  /// In moves.
  std::uint64_t longest_win = 0;

  static constexpr std::array counts{&CaseTally::won, &CaseTally::lost, &CaseTally::quiet,
                                     &CaseTally::quiet_won, &CaseTally::quiet_lost};
};

/// Counts of placements for one side to move. Like pieces are told apart. A position is quiet if the side to
/// move is not in check and has no legal capture.
struct Tally {
  std::uint64_t legal = 0;
  std::uint64_t lost = 0;
  std::uint64_t quiet = 0;
  std::uint64_t quiet_won = 0;
  std::uint64_t quiet_lost = 0;
  /// Those of `lost` that a move-count rule saves.
  std::uint64_t blessed = 0;
  /// By moves to mate, under a move-count rule by plies to zeroing, or by `Solutions::distance`.
  std::vector<std::uint64_t> wins_by_length{0};
  /// The first position of the greatest length, if any is won.
  ManSquares longest_win{};
  /// Only in a table of distances to mate that has several, and not in a file of format 1.
  std::vector<CaseTally> cases;
};

/// Whether the moves that lead into a table zero the clock.
enum class Clock : std::uint8_t { runs_on, zeroed };

[[nodiscard]] constexpr Worth if_zeroing(Worth plain, Metric metric, Clock clock) {
  return clock == Clock::zeroed ? if_zeroing(plain, metric) : plain;
}

class Table {
 public:
  /// `rules` must outlive it.
  Table(const TableRules& rules, const Layout& layout) : geometry_(rules, layout) {}
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  virtual ~Table() = default;

  [[nodiscard]] const Geometry& geometry() const { return geometry_; }

  [[nodiscard]] Metric metric() const { return geometry_.rules().metric(); }

  [[nodiscard]] virtual Tally tally(Colour to_move) const = 0;

  /// A shrunk table has the values of one side to move. The methods below are only for a side that it has.
  [[nodiscard]] virtual bool has_side(Colour /*to_move*/) const { return true; }

  /// Writes a symbol for each bit of a slice, and returns what they stand for. After a zeroing move only
  /// results matter, so it may then leave the distances out. A table does not record which positions are
  /// legal, and gives the others some value; SliceWorker::read_worths works that out.
  [[nodiscard]] virtual Palette read_symbols(Colour to_move, SliceId slice, Clock clock,
                                             Symbols& symbols) const = 0;

  /// For a legal position.
  [[nodiscard]] virtual Value value(Colour to_move, const ManSquares& squares) const = 0;

  /// With the clock at zero. It can read much less than `value` does.
  [[nodiscard]] virtual Wdl wdl(Colour to_move, const ManSquares& squares) const {
    return wdl_of(value(to_move, squares), metric());
  }

  /// Whether a legal position is a given win or loss. It can be much quicker than finding its value.
  [[nodiscard]] virtual bool has_value(Colour to_move, const ManSquares& squares, Value wanted) const {
    return value(to_move, squares) == wanted;
  }

 private:
  Geometry geometry_;
};

}  // namespace ashta
