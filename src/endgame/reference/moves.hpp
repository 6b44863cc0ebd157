// The plain move generator: legal moves, one position at a time, by walking each ray a square at a time.
//
// It is slow and simple on purpose. It shares nothing with the solver but the rules, so the deep check can
// use it as a second opinion on every value. Probes use it too, since they visit only a few positions.
#pragma once

#include <optional>
#include <vector>

#include "endgame/reference/position.hpp"
#include "endgame/rules/table_rules.hpp"

namespace ashta {

struct Move {
  Square from;
  Square to;
  /// The letter that a pawn becomes.
  std::optional<char> promotion;
  /// Where the captured man stands, which is not `to` in an en passant capture.
  std::optional<Square> victim;
  /// The square that a double step passes.
  std::optional<Square> passed;

  friend auto operator<=>(const Move&, const Move&) = default;
};

[[nodiscard]] bool in_check(const TableRules& rules, const Position& position, Colour colour);

/// Sorted, each once.
[[nodiscard]] std::vector<Move> legal_moves(const TableRules& rules, const Position& position);

[[nodiscard]] Position after(const Position& position, const Move& move);

}  // namespace ashta
