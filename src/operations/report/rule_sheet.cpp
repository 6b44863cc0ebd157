// The start position, a diagram of each piece, and the rules.
#include <fmt/core.h>

#include "operations/common/game_words.hpp"
#include "operations/pieces/board_drawing.hpp"
#include "operations/pieces/move_legend.hpp"
#include "operations/report/chapters.hpp"
#include "problem/stored_endings.hpp"
#include "support/text.hpp"

namespace ashta::operations::report {
namespace {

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

/// The pieces of chess as every system's fonts draw them, and any other as its letter on a disc.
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
  svg.circle(centre, 14, is_white ? "disc" : "ink");
  svg.text(centre, std::string(1, man.letter), is_white ? "title middle" : "title middle inverse");
}

Picture start_picture(const Survey& survey, const Game& start) {
  std::map<Square, Man> men;
  for (const PlacedMan placed : problem::position_in(history_of(start).state()).men)
    men.emplace(placed.square, placed.man);
  const auto draw = [&](Svg& svg, Square square, Point centre) {
    if (men.contains(square)) draw_man(svg, centre, survey.rules.variant(), men.at(square));
  };
  return {board_svg(survey.rules, "The start position", draw), "start", "The start position", start.fen()};
}

/// The moves that the rules allow White's piece from a square.
Behaviour moves_from(const TableRules& rules, const PieceType& piece, Square from) {
  return piece.behaviour.only([&](const Reach& reach) {
    const std::optional<Square> to = reach.target(rules.board(), from);
    return to && piece.may_go(rules.variant(), Colour::white, from, *to, reach.initial_only, reach.scope);
  });
}

/// From the square on which it has most moves, and of those the nearest to the centre.
MoveDiagram fullest_diagram(const TableRules& rules, const PieceType& piece) {
  const Board& board = rules.board();
  std::vector<Square> squares = listed_squares(piece.habits.white.region, board);
  if (squares.empty()) squares.push_back(0);
  const Square from = std::ranges::max(squares, {}, [&](Square square) {
    const int across = (2 * board.file(square)) - board.width() + 1;
    const int along = (2 * board.rank(square)) - board.height() + 1;
    std::set<Offset> targets;
    for (const Behaviour moves = moves_from(rules, piece, square); const Reach& reach : moves.reaches())
      targets.insert(reach.to);
    return std::pair(targets.size(), -(across * across) - (along * along));
  });
  return move_diagram(moves_from(rules, piece, from), board, from, true, {});
}

std::string piece_caption(const TableRules& rules, const survey::Member& member) {
  std::string caption = rules.piece(member.letter).betza;
  if (member.is_royal) caption += ", royal";
  if (member.can_have.white != member.can_have.black)
    caption += member.can_have.white ? ", White's only" : ", Black's only";
  return caption;
}

}  // namespace

Chapter rule_sheet(const Survey& survey) {
  const TableRules& rules = survey.rules;
  Block start{.is_detail = true};
  if (survey.start.result) start.pictures.push_back(start_picture(survey, *survey.start.result));
  Block pieces{.is_detail = true};
  std::map<Mark, std::string> meanings;
  for (const survey::Member& member : survey.roster.members) {
    const MoveDiagram diagram = fullest_diagram(rules, rules.piece(member.letter));
    const std::string label = piece_label(rules.variant(), member.letter);
    const auto draw = [&](Svg& svg, Square square, Point centre) {
      if (square == diagram.from) draw_man(svg, centre, rules.variant(), {member.letter, Colour::white});
      if (square != diagram.from && !rules.holes()[square]) draw_mark(svg, centre, diagram.marks[square]);
    };
    pieces.pictures.push_back(
        {board_svg(rules, "The moves of " + label, draw), "diagram", label, piece_caption(rules, member)});
    for (const auto& [mark, meaning] : legend_of(diagram)) {
      if (mark.role != Role::mover) meanings.emplace(mark, meaning);
    }
  }
  Block key{.note = "Each piece is drawn as White's, moving up the page, with its Betza notation.",
            .is_detail = true};
  for (const auto& [mark, meaning] : meanings) {
    Svg svg;
    svg.rectangle({}, square_size, "light");
    draw_mark(svg, to_centre, mark);
    key.pictures.push_back({svg.document(square_size, "A mark"), "mark", "", meaning});
  }
  const Block sentences{
      .items = rule_sentences(survey),
      .note = "Where a rule names no side, its squares are White's, and Black's are their mirror image.",
      .is_detail = true};
  return {"Rules", "", {start, pieces, key, sentences}};
}

}  // namespace ashta::operations::report
