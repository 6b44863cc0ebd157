#include "variant/moves.hpp"

#include <algorithm>

namespace ashta {
namespace {

bool path_allows(const Board& board, const Position& position, PlacedMan mover, const Reach& reach) {
  const auto occupied = [&](Offset passed) {
    return position.at(board.shifted_within(mover.square, as_moved_by(mover.man.colour, passed))) != nullptr;
  };
  const auto men_passed = std::ranges::count_if(reach.path, occupied);
  if (reach.hop == Hop::none) return men_passed == 0;
  return men_passed == 1 && (reach.hop == Hop::cannon || occupied(reach.path.back()));
}

/// The move that a reach gives, whether or not it leaves the mover in check.
std::optional<Move> move_by(const Rules& rules, const Position& position, PlacedMan mover,
                            const Reach& reach) {
  const Board& board = rules.board();
  const Colour colour = mover.man.colour;
  const auto to = board.shifted(mover.square, as_moved_by(colour, reach.to));
  if (!to || (reach.initial_only && !rules.in_double_step_region(colour, mover.square))) return std::nullopt;

  Move move{.from = mover.square, .to = *to, .promotion = {}, .victim = {}, .passed = {}};
  if (const Man* target = position.at(*to)) {
    if (target->colour == colour) return std::nullopt;
    move.victim = to;
  } else if (reach.en_passant && position.en_passant && position.en_passant->passed == *to) {
    move.victim = position.en_passant->victim;
  }
  if (reach.captures != move.victim.has_value() || !path_allows(board, position, mover, reach))
    return std::nullopt;
  if (mover.man.letter == pawn_letter && reach.initial_only && reach.path.size() == 1) {
    move.passed = board.shifted_within(mover.square, as_moved_by(colour, reach.path.front()));
  }
  return move;
}

}  // namespace

bool in_check(const Rules& rules, const Position& position, Colour colour) {
  const auto royal = std::ranges::find(position.men, Man{royal_letter, colour}, &PlacedMan::man);
  if (royal == position.men.end()) return false;
  const Board& board = rules.board();
  return std::ranges::any_of(position.men, [&](PlacedMan attacker) {
    if (attacker.man.colour == colour) return false;
    const Offset gap{board.file(royal->square) - board.file(attacker.square),
                     board.rank(royal->square) - board.rank(attacker.square)};
    const auto reaches = std::ranges::equal_range(rules.piece(attacker.man.letter).behaviour.reaches(),
                                                  as_moved_by(attacker.man.colour, gap), {}, &Reach::to);
    return std::ranges::any_of(reaches, [&](const Reach& reach) {
      return reach.captures && path_allows(board, position, attacker, reach);
    });
  });
}

std::vector<Move> legal_moves(const Rules& rules, const Position& position) {
  std::vector<Move> moves;
  const auto add_if_legal = [&](const Move& move) {
    if (!in_check(rules, after(position, move), position.to_move)) moves.push_back(move);
  };
  for (const PlacedMan mover : position.men) {
    if (mover.man.colour != position.to_move) continue;
    for (const Reach& reach : rules.piece(mover.man.letter).behaviour.reaches()) {
      auto move = move_by(rules, position, mover, reach);
      if (!move) continue;
      if (mover.man.letter != pawn_letter || !rules.promotes(mover.man.colour, move->to)) {
        add_if_legal(*move);
        continue;
      }
      for (const char letter : rules.promotions()) {
        move->promotion = letter;
        add_if_legal(*move);
      }
    }
  }
  std::ranges::sort(moves);
  moves.erase(std::ranges::unique(moves).begin(), moves.end());
  return moves;
}

Position after(const Position& position, const Move& move) {
  Position next{.men = position.men, .to_move = opponent(position.to_move), .en_passant = {}};
  std::erase_if(next.men, [&](PlacedMan each) { return each.square == move.victim; });
  PlacedMan& mover = *std::ranges::find(next.men, move.from, &PlacedMan::square);
  mover.square = move.to;
  mover.man.letter = move.promotion.value_or(mover.man.letter);
  if (move.passed) next.en_passant = {.passed = *move.passed, .victim = move.to};
  return next;
}

}  // namespace ashta
