#include "endgame/reference/legality.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "endgame/reference/moves.hpp"
#include "support/decoding.hpp"

namespace ashta {
namespace {

bool is_on(const Board& board, Square square) { return square >= 0 && square < board.squares(); }

/// What the game calls a piece, if it says.
std::string own_name_or(const TableRules& rules, char letter, const std::string& otherwise) {
  const std::string& name = rules.variant().pieces.at(rules.piece(letter).slot).name;
  return name.empty() ? otherwise : name;
}

std::string region_fault(const TableRules& rules, PlacedMan placed) {
  const Board& board = rules.board();
  const std::string square = board.square_name(placed.square);
  if (rules.holes()[placed.square]) return fmt::format("a man stands on {}, which is a hole", square);
  const Habits& habits = rules.habits(placed.man);
  const int own = own_rank(board, placed.man.colour, placed.square);
  if (placed.man.letter == pawn_letter && habits.crowning.any() &&
      (own == 0 || habits.crowning[placed.square])) {
    std::string_view rank = own == 0 ? "first" : "promotion";
    if (own == board.height() - 1) rank = "last";
    return fmt::format("the pawn on {} stands on its {} rank", square, rank);
  }
  constexpr std::size_t most_listed = 9;
  std::vector<std::string> names;
  for (const Square each : listed_squares(habits.region, board)) names.push_back(board.square_name(each));
  return fmt::format("{}'s {} stands on {}, outside its region{}", colour_name(placed.man.colour),
                     own_name_or(rules, placed.man.letter, {placed.man.letter}), square,
                     names.empty() || names.size() > most_listed ? "" : ", which is " + listed(names));
}

std::string placement_fault(const TableRules& rules, const Position& position, const PlacedMan& placed) {
  const Board& board = rules.board();
  if (!is_on(board, placed.square))
    return fmt::format("square {} is off the {} board", placed.square, board.name());
  if (!is_upper(placed.man.letter)) return in_quotes(decoded({&placed.man.letter, 1})) + " is not a piece";
  if (!rules.defines(placed.man.letter)) return rules.explain_undefined(placed.man.letter).message();
  if (position.at(placed.square) != &placed.man)
    return "two men stand on " + board.square_name(placed.square);
  return rules.habits(placed.man).region[placed.square] ? "" : region_fault(rules, placed);
}

std::string check_fault(const TableRules& rules, const Position& position) {
  const Colour waiting = opponent(position.to_move);
  if (in_check(rules, position, waiting))
    return fmt::format("{} is in check, but {} is to move", colour_name(waiting),
                       colour_name(position.to_move));
  if (!rules.variant().allows_checks && rules.goal().king() != 0 &&
      in_check(rules, position, position.to_move))
    return fmt::format("{} is in check, which this game forbids", colour_name(position.to_move));
  if (!rules.variant().flying_general || !kings_face(rules, position)) return {};
  return fmt::format("the {}s face each other", own_name_or(rules, rules.goal().king(), "king"));
}

}  // namespace

std::string fault_of(const TableRules& rules, const Position& position) {
  for (const PlacedMan& placed : position.men) {
    if (std::string fault = placement_fault(rules, position, placed); !fault.empty()) return fault;
  }
  for (const Colour colour : both_colours) {
    const auto kings = std::ranges::count(position.men, Man{rules.goal().king(), colour}, &PlacedMan::man);
    if (kings > 1 || (kings == 0 && rules.goal().needs_king(colour)))
      return fmt::format("{} has {} kings, and needs one", colour_name(colour), kings);
  }
  return check_fault(rules, position);
}

}  // namespace ashta
