// What follows from a table's values by looking one move ahead, with the plain move generator.
//
// Tables hold no position with an en passant right, so such a position is worth the better of its stored
// value and its en passant captures. A best line needs no search: some move always leads to a value one ply
// nearer to the end, or zeroes the clock and keeps the result.
#pragma once

#include "endgame/probe/tablebase.hpp"
#include "endgame/reference/moves.hpp"

namespace ashta {

/// The value of a legal position, with its en passant right respected.
[[nodiscard]] Value value_of(const Tablebase& tables, const Position& position);

/// The same without its distance, and with the clock at zero.
[[nodiscard]] Wdl wdl_of(const Tablebase& tables, const Position& position);

/// Works a legal position's value out from those after its moves.
[[nodiscard]] Value value_by_moves(const Tablebase& tables, const Position& position);

struct ValuedMove {
  Move move;
  Worth worth;
  /// For the opponent.
  Value after;
};

/// Every legal move, best first.
[[nodiscard]] std::vector<ValuedMove> valued_moves(const Tablebase& tables, const Position& position);

/// The quickest win against the longest defence, in SAN. Empty for a draw. Under a move-count rule it is the
/// quickest way to each zeroing move, and it stops if the clock, which starts at `clock` plies, runs out.
[[nodiscard]] std::vector<std::string> best_line(const Tablebase& tables, Position position, int clock = 0);

}  // namespace ashta
