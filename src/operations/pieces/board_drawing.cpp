#include "operations/pieces/board_drawing.hpp"

#include "operations/pieces/move_legend.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

/// A disc for a walk, a diamond for a jump and a triangle for a hop.
void draw_way(Svg& svg, Point centre, Way way, double size, std::string_view look) {
  const auto at = [&](double x, double y) { return centre + Point{x * size, y * size}; };
  if (way == Way::walk || way == Way::walk_or_hop) svg.circle(centre, size, look);
  if (way == Way::jump) svg.polygon({at(0, -1.2), at(1.2, 0), at(0, 1.2), at(-1.2, 0)}, look);
  if (way == Way::hop || way == Way::walk_or_hop)
    svg.polygon({at(0, -1.3), at(1.25, 0.9), at(-1.25, 0.9)}, look);
}

}  // namespace

void draw_mark(Svg& svg, Point centre, Mark mark) {
  draw_way(svg, centre, mark.moves, 5, "move");
  draw_way(svg, centre, mark.captures, mark.role == Role::none ? 11 : 14, "capture");
  if (mark.role == Role::none) return;
  if (mark.role == Role::leg) {
    svg.rectangle(centre + Point{-7, -2}, {14, 4}, "man");
  } else if (mark.role == Role::mover) {
    svg.circle(centre, 14, "ink");
    svg.circle(centre, 5, "inverse");
  } else {
    svg.circle(centre, 9, "man");
    svg.text(centre, std::string(1, to_upper(mark_symbol(mark))), "middle small bold inverse");
  }
}

std::string_view square_look(const Board& board, Square square) {
  return board.is_dark(square) ? "dark" : "light";
}

void draw_board(Svg& svg, const Board& board, Point origin, const std::function<void(Square, Point)>& draw) {
  const Point size{board.width() * square_side, board.height() * square_side};
  const auto corner = [&](int file, int rank) {
    return origin + Point{file * square_side, size.y - ((rank + 1) * square_side)};
  };
  for (Square square = 0; square < board.squares(); ++square)
    draw(square, corner(board.file(square), board.rank(square)));
  svg.rectangle(origin, size, "frame");
  for (int file = 0; file < board.width(); ++file)
    svg.text(corner(file, -1) + Point{square_side / 2, 11}, board.square_name(file).substr(0, 1),
             "middle small faint");
  for (int rank = 0; rank < board.height(); ++rank)
    svg.text(corner(0, rank) + Point{-6, square_side / 2}, std::to_string(rank + 1), "end small faint");
}

}  // namespace ashta::operations
