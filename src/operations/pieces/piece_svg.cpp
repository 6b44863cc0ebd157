#include <fmt/core.h>

#include <algorithm>

#include "operations/common/svg.hpp"
#include "operations/pieces/move_legend.hpp"
#include "operations/pieces/piece_text.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

constexpr double square_side = 36;

/// A disc for a walk, a diamond for a jump and a triangle for a hop.
void draw_way(Svg& svg, Point centre, Way way, double size, std::string_view look) {
  const auto at = [&](double x, double y) { return centre + Point{x * size, y * size}; };
  if (way == Way::walk || way == Way::walk_or_hop) svg.circle(centre, size, look);
  if (way == Way::jump) svg.polygon({at(0, -1.2), at(1.2, 0), at(0, 1.2), at(-1.2, 0)}, look);
  if (way == Way::hop || way == Way::walk_or_hop)
    svg.polygon({at(0, -1.3), at(1.25, 0.9), at(-1.25, 0.9)}, look);
}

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

/// Calls `draw(square, its corner)` for each square, and frames them.
void draw_board(Svg& svg, const Board& board, Point origin, auto draw) {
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

}  // namespace

std::string piece_svg(const PieceCard& card, const MoveDiagram& diagram) {
  const Board& board = diagram.board;
  constexpr Point square_size{square_side, square_side};
  constexpr Point to_centre{square_side / 2, square_side / 2};
  const double panel = std::max(board.width() * square_side, 250.0) + 40;
  const Point moves{32, 66};
  const Point heat = moves + Point{panel, 0};
  Svg svg;
  svg.text({moves.x, 22}, piece_title(card), "title");
  svg.text(moves + Point{0, -14}, "Moves from " + board.square_name(diagram.from));
  draw_board(svg, board, moves, [&](Square square, Point corner) {
    svg.rectangle(corner, square_size, (board.file(square) + board.rank(square)) % 2 == 0 ? "dark" : "light");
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
