#include "endgame/reference/moves.hpp"

#include <algorithm>
#include <cassert>
#include <functional>

namespace ashta {
namespace {

bool is_blocked(const TableRules& rules, const Position& position, Square square) {
  return rules.holes()[square] || position.at(square) != nullptr;
}

bool is_lamed(const TableRules& rules, const Position& position, Square from, Colour colour, const Ray& ray) {
  return ray.lame && std::ranges::any_of(legs_of(ray), [&](Offset leg) {
           return is_blocked(rules, position, rules.board().shifted_within(from, as_moved_by(colour, leg)));
         });
}

/// Where the lead of a ray ends, if it is on the board and open.
std::optional<Square> follow_lead(const TableRules& rules, const Position& position, PlacedMan mover,
                                  const Lead& lead) {
  const auto square_at = [&](Offset by) {
    return rules.board().shifted(mover.square, as_moved_by(mover.man.colour, by));
  };
  if (!square_at(lead.box.low) || !square_at(lead.box.high)) return std::nullopt;
  const auto has_man = [&](Offset by) {
    return is_blocked(rules, position, square_at(by).value_or(mover.square));
  };
  const bool is_open = std::ranges::none_of(lead.clear, has_man) && (!lead.screen || has_man(*lead.screen));
  return is_open ? square_at(lead.end) : std::nullopt;
}

/// Calls `land(square, man on it or null)` for each square that a ray can end on.
void follow_ray(const TableRules& rules, const Position& position, PlacedMan mover, const Ray& ray,
                auto land) {
  const Colour colour = mover.man.colour;
  const PieceType& piece = rules.piece(mover.man.letter);
  const std::optional<Square> start =
      ray.is_straight() ? mover.square : follow_lead(rules, position, mover, ray.lead);
  if (!start) return;
  bool needs_screen = ray.hop != Hop::none;
  Square at = *start;
  for (int steps = 0; steps < ray.range; ++steps) {
    const auto next = rules.board().shifted(at, as_moved_by(colour, ray.step));
    if (!next || is_lamed(rules, position, at, colour, ray)) return;
    // The double step of a pawn of chess is two steps, and each must end where he may go.
    if (ray.initial_only && rules.variant().is_plain_pawn(piece.slot) &&
        !std::ranges::all_of(squares_passed(rules.board(), at, *next),
                             [&](Square passed) { return piece.habits[colour].entry[passed]; }))
      return;
    at = *next;
    const Man* man = position.at(at);
    if (piece.slot == janggi_cannon_slot && man != nullptr && man->letter == piece.letter) return;
    const bool blocks = man != nullptr || rules.holes()[at];
    if (needs_screen) {
      needs_screen = !blocks;
      continue;
    }
    if (piece.may_go(rules.variant(), colour, mover.square, at, ray.initial_only, ray.scope)) land(at, man);
    if (blocks || ray.hop == Hop::grasshopper) return;
  }
}

/// The pawn of sittuyin becomes a fers on his square or a diagonal neighbour, where it would attack no enemy.
void add_promotions_in_a_turn(const TableRules& rules, const Position& position, std::span<const Man> army,
                              PlacedMan pawn, std::vector<Move>& moves) {
  for (const char letter : rules.crowns_in_a_turn(pawn.man, pawn.square, army, position.terms)) {
    std::vector<Square> squares = diagonal_neighbours(rules.board(), pawn.square);
    std::erase_if(squares, [&](Square square) { return is_blocked(rules, position, square); });
    squares.push_back(pawn.square);
    for (const Square to : squares) {
      const auto has_enemy = [&](Square square) {
        return position.at(square) != nullptr && position.at(square)->colour != pawn.man.colour;
      };
      if (std::ranges::none_of(diagonal_neighbours(rules.board(), to), has_enemy))
        moves.push_back({pawn.square, to, letter});
    }
  }
}

bool has_later_move(const PieceType& piece, Offset by) {
  return std::ranges::any_of(piece.behaviour.reaches(), [&](const Reach& reach) {
    return reach.to == by && !reach.captures && !reach.initial_only;
  });
}

Offset offset_between(const Board& board, PlacedMan mover, Square to) {
  return as_moved_by(mover.man.colour, Offset{board.file(to) - board.file(mover.square),
                                              board.rank(to) - board.rank(mover.square)});
}

bool are_neighbours(const Board& board, Square a, Square b) {
  return std::abs(board.file(a) - board.file(b)) <= 1 && std::abs(board.rank(a) - board.rank(b)) <= 1;
}

/// A man's moves, whether or not they leave his side in check.
void add_moves(const TableRules& rules, const Position& position, std::span<const Man> army, PlacedMan mover,
               std::vector<Move>& moves) {
  const PieceType& piece = rules.piece(mover.man.letter);
  const auto add = [&](Move move) {
    const Arrival arrival =
        rules.arrival(mover.man, move.from, move.to, move.victim.has_value(), army, position.terms);
    if (arrival.stays) moves.push_back(move);
    for (const char letter : arrival.becomes) moves.push_back({move.from, move.to, letter, move.victim});
  };
  SquareSet stepped_on;
  std::vector<Square> attacked;
  for (const Ray& ray : piece.rays) {
    follow_ray(rules, position, mover, ray, [&](Square to, const Man* target) {
      if (target == nullptr && ray.captures && position.en_passant) attacked.push_back(to);
      if (target == nullptr && ray.moves) {
        stepped_on.set(to);
        add({.from = mover.square,
             .to = to,
             .is_initial =
                 ray.initial_only && !has_later_move(piece, offset_between(rules.board(), mover, to))});
      }
      if (target != nullptr && target->colour != mover.man.colour && ray.captures)
        add({.from = mover.square, .to = to, .victim = to});
    });
  }
  add_promotions_in_a_turn(rules, position, army, mover, moves);
  if (rules.variant().pass.always[mover.man.colour] && piece.slot == king_slot)
    moves.push_back({mover.square, mover.square});
  if (!position.en_passant) return;
  for (const Square to : attacked) {
    if (!stepped_on[to] && rules.habits(mover.man).en_passant[to] &&
        std::ranges::count(position.en_passant->passed, to) > 0)
      moves.push_back({.from = mover.square, .to = to, .victim = position.en_passant->victim});
  }
}

bool is_allowed(const TableRules& rules, const Position& position, const Move& move) {
  const Colour mover = position.to_move;
  const Position next = after(rules, position, move);
  const auto royals = [&](const Position& each) {
    return std::ranges::count_if(each.men, [&](PlacedMan placed) {
      return placed.man.colour == mover && rules.goal().can_be_royal(placed.man);
    });
  };
  if (rules.variant().blasts && royals(next) < royals(position)) return false;
  const bool is_bikjang = rules.variant().pass.bikjang && kings_face(rules, position);
  if (is_bikjang && move.is_pass()) return true;
  const bool may_check = rules.variant().allows_checks &&
                         !(move.promotion && rules.piece(position.at(move.from)->letter).promotes_in_a_turn);
  if (!may_check && rules.goal().king() != 0 && in_check(rules, next, next.to_move)) return false;
  return !in_check(rules, next, mover) &&
         !((is_bikjang || rules.variant().flying_general) && kings_face(rules, next));
}

}  // namespace

bool is_attacked(const TableRules& rules, const Position& position, PlacedMan target) {
  bool attacked = false;
  for (const PlacedMan attacker : position.men) {
    if (attacker.man.colour == target.man.colour) continue;
    const Offset gap = offset_between(rules.board(), attacker, target.square);
    for (const Ray& ray : rules.piece(attacker.man.letter).rays) {
      if (!ray.captures || (gap.x - ray.lead.end.x) * ray.step.y != (gap.y - ray.lead.end.y) * ray.step.x)
        continue;
      follow_ray(rules, position, attacker, ray,
                 [&](Square to, const Man* /*man*/) { attacked = attacked || to == target.square; });
    }
  }
  return attacked;
}

bool in_check(const TableRules& rules, const Position& position, Colour colour) {
  const Goal& goal = rules.goal();
  const auto is_royal = [&](PlacedMan placed) {
    return placed.man.letter == goal.king() ||
           (goal.can_be_royal(placed.man) && goal.is_royal(placed.man, position.army()));
  };
  // To take a king who touches one's own would blow up both.
  const auto is_sheltered = [&](PlacedMan royal) {
    return rules.variant().blasts && std::ranges::any_of(position.men, [&](PlacedMan other) {
             return other.man.colour != colour && are_neighbours(rules.board(), royal.square, other.square) &&
                    is_royal(other);
           });
  };
  return std::ranges::any_of(position.men, [&](PlacedMan placed) {
    return placed.man.colour == colour && is_royal(placed) && !is_sheltered(placed) &&
           is_attacked(rules, position, placed);
  });
}

bool kings_face(const TableRules& rules, const Position& position) {
  const Board& board = rules.board();
  std::vector<Square> kings;
  for (const PlacedMan placed : position.men) {
    if (placed.man.letter == rules.goal().king()) kings.push_back(placed.square);
  }
  return kings.size() == 2 &&
         (board.file(kings[0]) == board.file(kings[1]) || board.rank(kings[0]) == board.rank(kings[1])) &&
         std::ranges::none_of(squares_passed(board, kings[0], kings[1]),
                              [&](Square square) { return is_blocked(rules, position, square); });
}

std::vector<Move> moves_despite_goal(const TableRules& rules, const Position& position) {
  const std::vector<Man> army = position.army();
  std::vector<Move> moves;
  for (const PlacedMan mover : position.men) {
    if (mover.man.colour == position.to_move) add_moves(rules, position, army, mover, moves);
  }
  std::ranges::sort(moves);
  moves.erase(std::ranges::unique(moves).begin(), moves.end());
  std::erase_if(moves, [&](const Move& move) { return !is_allowed(rules, position, move); });
  const auto captures = [](const Move& move) { return move.victim.has_value(); };
  if (rules.variant().must_capture && std::ranges::any_of(moves, captures))
    std::erase_if(moves, std::not_fn(captures));
  if (rules.may_decline_promotion(position.to_move, army) && !in_check(rules, position, position.to_move) &&
      std::ranges::all_of(moves, [](const Move& move) { return move.promotion.has_value(); }))
    moves.clear();
  return moves;
}

Position after(const TableRules& rules, const Position& position, const Move& move) {
  assert(position.at(move.from) != nullptr && position.at(move.from)->colour == position.to_move);
  Position next{.men = position.men, .to_move = opponent(position.to_move), .terms = position.terms};
  std::erase_if(next.men, [&](PlacedMan each) { return each.square == move.victim; });
  PlacedMan& mover = *std::ranges::find(next.men, move.from, &PlacedMan::square);
  mover.square = move.to;
  mover.man.letter = move.promotion.value_or(mover.man.letter);
  if (move.victim && rules.variant().blasts) {
    std::erase_if(next.men, [&](PlacedMan each) {
      return each.square == move.to ||
             (are_neighbours(rules.board(), each.square, move.to) && !rules.survives_blasts(each.man));
    });
  }
  if (move.is_pass())
    next.passes = rules.variant().pass.bikjang && kings_face(rules, position) ? 2 : position.passes + 1;
  if (move.is_initial)
    next.en_passant = {.passed = squares_passed(rules.board(), move.from, move.to), .victim = move.to};
  if (rules.goal().counts_checks() && in_check(rules, next, next.to_move))
    --next.terms.checks_left[position.to_move];
  return next;
}

bool zeroes_clock(const TableRules& rules, const Position& position, const Move& move) {
  return move.victim || move.promotion || rules.zeroes_clock(*position.at(move.from), move.from, move.to);
}

std::optional<EnPassant> en_passant_over(const TableRules& rules, const Position& position,
                                         std::span<const Square> named) {
  if (named.empty()) return std::nullopt;
  const Board& board = rules.board();
  std::vector<PlacedMan> men = position.men;
  std::ranges::sort(men, {}, &PlacedMan::square);
  for (const PlacedMan victim : men) {
    const Colour stepper = victim.man.colour;
    const PieceType& piece = rules.piece(victim.man.letter);
    std::optional<EnPassant> shortest;
    for (const Reach& reach : piece.behaviour.reaches()) {
      if (stepper == position.to_move || !reach.initial_only || reach.captures) continue;
      const auto from = board.shifted(victim.square, as_moved_by(stepper, reach.to * -1));
      if (!from || is_blocked(rules, position, *from) ||
          !rules.variant().allows_initial_move(stepper, piece.slot, board, *from) ||
          !is_in_scope(rules.variant(), reach.scope, stepper, *from, victim.square))
        continue;
      const std::vector<Square> passed = squares_passed(board, *from, victim.square);
      const auto fits = [&](Square square) {
        return square == victim.square
                   ? named.size() > 1
                   : std::ranges::count(passed, square) > 0 && !is_blocked(rules, position, square);
      };
      if (std::ranges::all_of(named, fits) && (!shortest || passed.size() < shortest->passed.size()))
        shortest = EnPassant{.passed = passed, .victim = victim.square};
    }
    if (shortest) return shortest;
  }
  return std::nullopt;
}

}  // namespace ashta
