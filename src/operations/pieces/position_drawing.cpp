#include "operations/pieces/position_drawing.hpp"

#include <map>

#include "endgame/reference/position_text.hpp"
#include "operations/common/game_words.hpp"
#include "operations/pieces/board_drawing.hpp"
#include "piece/atlas.hpp"
#include "piece/betza.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

/// False if the atlas's piece of that name has no drawing of ours.
bool draw_signature_man(Svg& svg, Point centre, std::string_view name, bool is_white) {
  bool is_drawn = false;
  for (const std::string_view line : words_of(embedded_signature_paths(), "\r\n")) {
    const std::vector<std::string_view> row = split(line, "|");
    if (row.size() != 3 || row[0] != name) continue;
    svg.path(centre, 0.33, row[2], std::string(is_white ? "drawn " : "drawn black ").append(row[1]));
    is_drawn = true;
  }
  return is_drawn;
}

}  // namespace

std::string board_svg(const TableRules& rules, std::string_view title,
                      const std::function<void(Svg&, Square, Point)>& draw_on) {
  constexpr Point origin{24, 2};
  const Board& board = rules.board();
  Svg svg;
  draw_board(svg, board, origin, [&](Square square, Point corner) {
    svg.rectangle(corner, square_size, rules.holes()[square] ? "man" : square_look(board, square));
    draw_on(svg, square, corner + to_centre);
  });
  return svg.document(origin + Point{(board.width() * square_side) + 2, (board.height() * square_side) + 22},
                      title);
}

void draw_man(Svg& svg, Point centre, const Variant& variant, Man man) {
  // The selector after the filled pawn keeps phones from drawing an emoji.
  static const std::map<std::string, std::pair<const char*, const char*>> glyphs{
      {"king", {"♚", "♔"}},   {"queen", {"♛", "♕"}},  {"rook", {"♜", "♖"}},
      {"bishop", {"♝", "♗"}}, {"knight", {"♞", "♘"}}, {"pawn", {"♟\uFE0E", "♙"}}};
  const bool is_white = man.colour == Colour::white;
  if (const auto glyph = glyphs.find(piece_noun(variant, man.letter)); glyph != glyphs.end()) {
    svg.text(centre, glyph->second.first, is_white ? "glyph middle inverse" : "glyph middle");
    if (is_white) svg.text(centre, glyph->second.second, "glyph middle");
    return;
  }
  const Rays rays = parse_betza(variant.pieces.at(variant.slot_of(man.letter)).betza);
  if (draw_signature_man(svg, centre, name_of(rays), is_white)) return;
  svg.circle(centre, 14, is_white ? "disc" : "ink");
  svg.text(centre, std::string(1, man.letter), is_white ? "title middle" : "title middle inverse");
}

std::string position_svg(const TableRules& rules, const Position& position, std::string_view title) {
  return board_svg(rules, title, [&](Svg& svg, Square square, Point centre) {
    if (const Man* man = position.at(square)) draw_man(svg, centre, rules.variant(), *man);
  });
}

std::string position_svg(const TableRules& rules, const std::string& fen) {
  return position_svg(rules, parse_fen(rules, fen), fen);
}

}  // namespace ashta::operations
