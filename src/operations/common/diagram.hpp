// Boards and lines of play as text.
#pragma once

#include <functional>
#include <string>

#include "endgame/reference/position.hpp"
#include "endgame/rules/table_rules.hpp"

namespace ashta::operations {

/// Something for each square, with the ranks and files named.
[[nodiscard]] std::string grid_text(const Board& board, const std::function<std::string(Square)>& cell,
                                    int width = 1);

/// The board as lines of text, White at the bottom and in capitals. A hole is '*'.
[[nodiscard]] std::string diagram(const Board& board, const Position& position, const Region& holes = {});

[[nodiscard]] std::string pawn_ranks_phrase(const TableRules& rules);

/// What each letter was understood to mean, one a line, and what is left out of a variant.
[[nodiscard]] std::string piece_legend(const TableRules& rules, std::string_view letters);

/// SAN moves with their numbers, wrapped to the width of a terminal.
[[nodiscard]] std::string numbered_line(const std::vector<std::string>& moves, Colour first);

/// The same as problemists number a helpmate: the side that is mated moves first, so one of 3 plies starts
/// "1...".
[[nodiscard]] inline std::string helpmate_line(const std::vector<std::string>& moves) {
  return numbered_line(moves, moves.size() % 2 == 0 ? Colour::white : Colour::black);
}

}  // namespace ashta::operations
