// The start position, a diagram of each piece, and the rules.
#include <fmt/core.h>

#include "operations/common/game_words.hpp"
#include "operations/pieces/board_drawing.hpp"
#include "operations/pieces/move_legend.hpp"
#include "operations/pieces/position_drawing.hpp"
#include "operations/report/chapters.hpp"
#include "problem/stored_endings.hpp"
#include "support/text.hpp"

namespace ashta::operations::report {
namespace {

Picture start_picture(const Survey& survey, const Game& start) {
  const Position position = problem::position_in(history_of(start).state());
  return {position_svg(survey.rules, position, "The start position"), "start", "The start position",
          start.fen()};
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
