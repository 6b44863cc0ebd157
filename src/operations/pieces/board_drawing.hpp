// A board in SVG, and the marks of a move diagram on it.
#pragma once

#include <functional>

#include "operations/common/svg.hpp"
#include "piece/move_marks.hpp"

namespace ashta::operations {

inline constexpr double square_side = 36;
inline constexpr Point square_size{square_side, square_side};
inline constexpr Point to_centre{square_side / 2, square_side / 2};

void draw_mark(Svg& svg, Point centre, Mark mark);

/// "dark" or "light".
[[nodiscard]] std::string_view square_look(const Board& board, Square square);

/// Calls `draw(square, its corner)` for each square, frames them, and names the ranks and files outside.
void draw_board(Svg& svg, const Board& board, Point origin, const std::function<void(Square, Point)>& draw);

}  // namespace ashta::operations
