#include <fmt/core.h>

#include <algorithm>

#include "operations/pieces/board_drawing.hpp"
#include "operations/pieces/move_legend.hpp"
#include "operations/pieces/piece_text.hpp"

namespace ashta::operations {

std::string piece_svg(const PieceCard& card, const MoveDiagram& diagram) {
  const Board& board = diagram.board;
  const double panel = std::max(board.width() * square_side, 250.0) + 40;
  const Point moves{32, 66};
  const Point heat = moves + Point{panel, 0};
  Svg svg;
  svg.text({moves.x, 22}, piece_title(card), "title");
  svg.text(moves + Point{0, -14}, "Moves from " + board.square_name(diagram.from));
  draw_board(svg, board, moves, [&](Square square, Point corner) {
    svg.rectangle(corner, square_size, square_look(board, square));
    draw_mark(svg, corner + to_centre, diagram.marks[square]);
  });
  svg.text(heat + Point{0, -14}, fmt::format("Mobility, {:.2f} on average", card.mobility.mean));
  draw_board(svg, board, heat, [&](Square square, Point corner) {
    const int count = card.mobility.by_square[board.rank(square)][board.file(square)];
    const double span = std::max(card.mobility.max - card.mobility.min, 1);
    svg.rectangle(corner, square_size, "heat", 0.15 + (0.8 * (count - card.mobility.min) / span));
    svg.text(corner + to_centre, std::to_string(count), "middle");
  });

  Point item = moves + Point{square_side / 2, (board.height() * square_side) + 44};
  for (const auto& [mark, meaning] : legend_of(diagram)) {
    draw_mark(svg, item, mark);
    svg.text(item + Point{26, 0}, meaning);
    item.y += 34;
  }
  return svg.document({heat.x + panel - 20, item.y - 8}, "The moves of " + piece_title(card));
}

}  // namespace ashta::operations
