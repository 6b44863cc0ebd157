#include "variant/notation.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace ashta {
namespace {

/// As much of the starting square as tells this move from those of like men to the same square.
std::string origin_of(const Rules& rules, const Position& position, const Move& move) {
  const Board& board = rules.board();
  const Man mover = *position.at(move.from);
  std::vector<Move> rivals = legal_moves(rules, position);
  std::erase_if(rivals, [&](const Move& other) {
    return other.to != move.to || other.from == move.from || *position.at(other.from) != mover;
  });
  const bool is_plain_push = !move.victim && board.file(move.from) == board.file(move.to);
  if (rivals.empty() && (mover.letter != pawn_letter || is_plain_push)) return {};

  const auto shared = [&](auto line) {
    return std::ranges::any_of(
        rivals, [&](const Move& other) { return (board.*line)(other.from) == (board.*line)(move.from); });
  };
  std::string name = board.square_name(move.from);
  if (!shared(&Board::file)) return name.substr(0, 1);
  if (!shared(&Board::rank) && mover.letter != pawn_letter) return name.substr(1);
  return name;
}

}  // namespace

std::string to_san(const Rules& rules, const Position& position, const Move& move) {
  const char letter = position.at(move.from)->letter;
  std::string san = letter == pawn_letter ? "" : std::string(1, letter);
  san += origin_of(rules, position, move);
  if (move.victim) san += 'x';
  san += rules.board().square_name(move.to);
  if (move.promotion) san += {'=', *move.promotion};
  const Position next = after(position, move);
  if (in_check(rules, next, next.to_move)) san += legal_moves(rules, next).empty() ? '#' : '+';
  return san;
}

std::string to_uci(const Board& board, const Move& move) {
  std::string uci = board.square_name(move.from) + board.square_name(move.to);
  if (move.promotion) uci += to_lower(*move.promotion);
  return uci;
}

}  // namespace ashta
