#include "endgame/reference/moves.hpp"

#include <algorithm>
#include <cassert>

namespace ashta {
namespace {

bool is_lamed(const Board& board, const Position& position, Square from, Colour colour, const Ray& ray) {
  return ray.lame && std::ranges::any_of(legs_of(ray), [&](Offset leg) {
           return position.at(board.shifted_within(from, as_moved_by(colour, leg))) != nullptr;
         });
}

/// Calls `land(square, man on it or null)` for each square that a ray can end on.
void follow_ray(const Board& board, const Position& position, PlacedMan mover, const Ray& ray, auto land) {
  bool needs_screen = ray.hop != Hop::none;
  Square at = mover.square;
  for (int steps = 0; steps < ray.range; ++steps) {
    const auto next = board.shifted(at, as_moved_by(mover.man.colour, ray.step));
    if (!next || is_lamed(board, position, at, mover.man.colour, ray)) return;
    at = *next;
    const Man* man = position.at(at);
    if (needs_screen) {
      needs_screen = man == nullptr;
      continue;
    }
    land(at, man);
    if (man != nullptr || ray.hop == Hop::grasshopper) return;
  }
}

/// A ray's moves, whether or not they leave the mover in check.
void add_ray_moves(const TableRules& rules, const Position& position, PlacedMan mover, const Ray& ray,
                   std::vector<Move>& moves) {
  const Colour colour = mover.man.colour;
  const bool is_pawn = mover.man.letter == pawn_letter;
  if (ray.initial_only && !rules.in_double_step_region(colour, mover.square)) return;
  follow_ray(rules.board(), position, mover, ray, [&](Square to, const Man* target) {
    Move move{.from = mover.square, .to = to};
    if (target != nullptr) move.victim = to;
    if (target == nullptr && ray.en_passant && position.en_passant && position.en_passant->passed == to)
      move.victim = position.en_passant->victim;
    if ((target != nullptr && target->colour == colour) || !(move.victim ? ray.captures : ray.moves)) return;
    if (is_pawn && ray.initial_only && ray.step == Offset{0, 2}) move.passed = (move.from + to) / 2;
    if (!is_pawn || !rules.promotes(colour, to)) {
      moves.push_back(move);
      return;
    }
    for (const char letter : rules.promotions()) {
      move.promotion = letter;
      moves.push_back(move);
    }
  });
}

}  // namespace

bool in_check(const TableRules& rules, const Position& position, Colour colour) {
  const auto royal = std::ranges::find(position.men, rules.goal().royal(colour), &PlacedMan::man);
  if (royal == position.men.end()) return false;
  const Board& board = rules.board();
  bool attacked = false;
  for (const PlacedMan attacker : position.men) {
    if (attacker.man.colour == colour) continue;
    const Offset gap =
        as_moved_by(attacker.man.colour, {board.file(royal->square) - board.file(attacker.square),
                                          board.rank(royal->square) - board.rank(attacker.square)});
    for (const Ray& ray : rules.piece(attacker.man.letter).rays) {
      if (!ray.captures || gap.x * ray.step.y != gap.y * ray.step.x) continue;
      follow_ray(board, position, attacker, ray,
                 [&](Square to, const Man* /*man*/) { attacked = attacked || to == royal->square; });
    }
  }
  return attacked;
}

std::vector<Move> legal_moves(const TableRules& rules, const Position& position) {
  std::vector<Move> moves;
  for (const PlacedMan mover : position.men) {
    if (mover.man.colour != position.to_move) continue;
    for (const Ray& ray : rules.piece(mover.man.letter).rays)
      add_ray_moves(rules, position, mover, ray, moves);
  }
  std::erase_if(moves,
                [&](const Move& move) { return in_check(rules, after(position, move), position.to_move); });
  std::ranges::sort(moves);
  moves.erase(std::ranges::unique(moves).begin(), moves.end());
  return moves;
}

Position after(const Position& position, const Move& move) {
  assert(position.at(move.from) != nullptr && position.at(move.from)->colour == position.to_move);
  Position next{.men = position.men, .to_move = opponent(position.to_move), .en_passant = {}};
  std::erase_if(next.men, [&](PlacedMan each) { return each.square == move.victim; });
  PlacedMan& mover = *std::ranges::find(next.men, move.from, &PlacedMan::square);
  mover.square = move.to;
  mover.man.letter = move.promotion.value_or(mover.man.letter);
  if (move.passed) next.en_passant = {.passed = *move.passed, .victim = move.to};
  return next;
}

}  // namespace ashta
