#include "endgame/reference/legality.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "endgame/reference/moves.hpp"

namespace ashta {
namespace {

bool is_on(const Board& board, Square square) { return square >= 0 && square < board.squares(); }

std::string placement_fault(const TableRules& rules, const Position& position, const PlacedMan& placed) {
  const Board& board = rules.board();
  if (!is_on(board, placed.square))
    return fmt::format("square {} is off the {} board", placed.square, board.name());
  if (!is_upper(placed.man.letter)) return in_quotes({&placed.man.letter, 1}) + " is not a piece";
  if (!rules.defines(placed.man.letter)) return rules.explain_undefined(placed.man.letter).message();
  if (position.at(placed.square) != &placed.man)
    return "two men stand on " + board.square_name(placed.square);
  if (placed.man.letter != pawn_letter || rules.pawn_may_stand(placed.man.colour, placed.square)) return {};
  const int own = own_rank(board, placed.man.colour, placed.square);
  std::string_view rank = own == 0 ? "first" : "promotion";
  if (own == board.height() - 1) rank = "last";
  return fmt::format("the pawn on {} stands on its {} rank", board.square_name(placed.square), rank);
}

std::string en_passant_fault(const TableRules& rules, const Position& position, EnPassant right) {
  const Board& board = rules.board();
  if (!is_on(board, right.passed))
    return fmt::format("en passant square {} is off the {} board", right.passed, board.name());
  const Colour stepper = opponent(position.to_move);
  const auto start = board.shifted(right.passed, as_moved_by(stepper, {0, -1}));
  if (start && rules.in_double_step_region(stepper, *start) && position.at(*start) == nullptr &&
      position.at(right.passed) == nullptr &&
      std::ranges::count(position.men, PlacedMan{{pawn_letter, stepper}, right.victim}) > 0) {
    return {};
  }
  return fmt::format("no pawn of {} can have just passed {}", colour_name(stepper),
                     board.square_name(right.passed));
}

}  // namespace

std::string fault_of(const TableRules& rules, const Position& position) {
  for (const PlacedMan& placed : position.men) {
    if (std::string fault = placement_fault(rules, position, placed); !fault.empty()) return fault;
  }
  for (const Colour colour : both_colours) {
    const auto kings = std::ranges::count(position.men, rules.goal().royal(colour), &PlacedMan::man);
    if (kings != 1) return fmt::format("{} has {} kings, and needs one", colour_name(colour), kings);
  }
  if (in_check(rules, position, opponent(position.to_move))) {
    return fmt::format("{} is in check, but {} is to move", colour_name(opponent(position.to_move)),
                       colour_name(position.to_move));
  }
  return position.en_passant ? en_passant_fault(rules, position, *position.en_passant) : std::string();
}

}  // namespace ashta
