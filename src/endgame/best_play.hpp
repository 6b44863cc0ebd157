#pragma once

#include "endgame/tablebase.hpp"

namespace ashta {

/// The value of a legal position, with its en passant right respected.
[[nodiscard]] Value value_of(const Tablebase& tables, const Position& position);

/// The quickest win against the longest defence, in SAN. Empty for a draw.
[[nodiscard]] std::vector<std::string> best_line(const Tablebase& tables, Position position);

}  // namespace ashta
