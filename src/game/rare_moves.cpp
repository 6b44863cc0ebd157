#include "game/rare_moves.hpp"

#include <map>

#include "game/generator.hpp"

namespace ashta::game {
namespace {

/// Returns whether one of them is a pass.
template <typename Bits>
bool add_lion_moves(const State<Bits>& state, Square from, Moves& moves) {
  const Kind<Bits>& kind = state.kind(state.turn, state.at(from).type);
  bool passes = false;
  std::map<Square, Bits> ends_by_victim;
  for (const BentPath<Bits>& path : kind.lion_moves.from(from)) {
    const Bits ends = state.landings(path, from, state.blocked(), state.men(opponent(state.turn)));
    if (ends != 0 && path.takes_screen) ends_by_victim[lowest(path.screen)] |= ends;
    passes = passes || (ends != 0 && !path.takes_screen);
  }
  for (const auto& [victim, ends] : ends_by_victim) {
    const std::size_t first = moves.size();
    ListingSink sink{moves};
    Generator generator(state, sink);
    // For a promotion that needs a capture, each of them is one.
    generator.suppose_occupied(~Bits{0});
    generator.add_targets(kind, from, ends);
    for (Move& move : std::span(moves).subspan(first)) move.way_mark = victim + 1;
  }
  return passes;
}

/// The pawn promotes where he stands, or on an empty square that the new piece would attack from there. The
/// piece must then attack no enemy.
template <typename Bits>
void add_sittuyin_promotions(const State<Bits>& state, Moves& moves) {
  const Army<Bits>& army = state.compiled().armies[state.turn];
  const Bits pawns = state.men(state.turn, state.compiled().pawn);
  ListingSink sink{moves};
  for (const Type choice : army.promotion_choices) {
    if (!Generator(state, sink).may_have_another(choice)) continue;
    const Kind<Bits>& kind = army.kinds[choice];
    for (const Square from : EachSquare(count(pawns) > 1 ? pawns & army.promotion_region : pawns)) {
      const Bits others = state.blocked() ^ bit<Bits>(from);
      for (const Square to :
           EachSquare((kind.motion.attacks(from, others) | bit<Bits>(from)) & kind.region & ~others)) {
        if ((kind.motion.attacks(to, others) & state.men(opponent(state.turn))) == 0)
          moves.push_back(make_move(from, to, Action::crown, choice));
      }
    }
  }
}

template <typename Bits>
void add_ouk_leaps(const State<Bits>& state, Moves& moves) {
  const auto add = [&](Bits men, Offset leap) {
    for (const Square from : EachSquare(men & state.rights.gates)) {
      const auto to = state.compiled().board.shifted(from, as_moved_by(state.turn, leap));
      if (to && (state.blocked() & bit<Bits>(*to)) == 0 &&
          std::ranges::count(moves, make_move(from, *to)) == 0)
        moves.push_back(make_move(from, *to));
    }
  };
  add(state.men(state.turn, state.compiled().type_of(fers_slot)), {0, 2});
  if (state.in_check(state.turn)) return;
  for (const int side : {-2, 2}) add(state.king(state.turn), {side, 1});
}

/// Whether, after a drop, each colour of square can still get half of the side's bishops.
template <typename Bits>
bool leaves_bishops_both_colours(const State<Bits>& state, Move drop) {
  const Board& board = state.compiled().board;
  const Type bishop = state.compiled().type_of(bishop_slot);
  const Bits placed = state.men(state.turn, bishop);
  const int all = count(placed) + state.in_hand(state.turn, bishop);
  const auto shade = [&](Square square) { return board.is_dark(square) ? 0 : 1; };
  const Bits room = state.kind(state.turn, bishop).drop_squares & ~state.blocked() & ~bit<Bits>(drop.to);
  std::array<int, 2> by_shade{};
  for (const Square square : EachSquare(drop.piece == bishop ? placed : placed | room))
    ++by_shade.at(shade(square));
  return drop.piece == bishop ? by_shade.at(shade(drop.to)) < (all + 1) / 2
                              : std::ranges::min(by_shade) >= all / 2;
}

template <typename Bits>
bool is_banned_outright(const State<Bits>& state, Move move) {
  const CompiledRules<Bits>& compiled = state.compiled();
  const Variant& variant = compiled.variant;
  if (move.drops()) return variant.hand.bishops_on_both_colours && !leaves_bishops_both_colours(state, move);
  const Type type = state.at(move.from).type;
  const Bits to = bit<Bits>(move.to);
  if (variant.king_stands_in_check && type == compiled.king && state.in_check(state.turn) &&
      state.attackers(opponent(state.turn), move.from, state.blocked()) != to)
    return true;
  if (move.stays() || move.castles()) return false;
  if (type == compiled.janggi_cannon &&
      (state.cannon_limits(state.turn, move.from, state.blocked()) & to) == 0)
    return true;
  return state.at(move.to).type == type && (state.men_in(variant.mutually_immune) & to) != 0;
}

/// A plain move that neither starts nor ends on one of them leaves the mover's king safe.
template <typename Bits>
Bits squares_that_bear_on_king(const State<Bits>& state) {
  const CompiledRules<Bits>& compiled = state.compiled();
  const Bits king = state.king(state.turn);
  if (king == 0) return 0;
  if (state.in_check(state.turn)) return ~Bits{0};
  const Colour them = opponent(state.turn);
  Bits squares = king | compiled.glare_lines[lowest(king)];
  for (const Square from :
       EachSquare(state.suspects(them, &compiled.armies[them].sources[lowest(king) * compiled.type_count]))) {
    const Kind<Bits>& kind = state.kind(them, state.at(from).type);
    kind.motion.each_approach(from, king, [&](Approach<Bits> approach) { squares |= approach.path; });
    for (const BentPath<Bits>& path : kind.lion_moves.from(from)) {
      if (((path.screen | path.line) & king) != 0) squares |= path.lead | path.line;
    }
  }
  return squares;
}

}  // namespace

template <typename Bits>
void add_rare_moves(const State<Bits>& state, Moves& moves) {
  const Variant& variant = state.compiled().variant;
  const Colour us = state.turn;
  // There is one pass at most, which Fairy-Stockfish gives to the king, or else to the man on the lowest
  // square.
  Bits passers = variant.pass.always[us] || variant.pass.when_stalemated[us] ? state.men(us) : 0;
  for (const Kind<Bits>& kind : state.compiled().armies[us].kinds) {
    for (const Square from : EachSquare(kind.lion_moves.empty() ? 0 : state.men(us, kind.type)))
      passers |= add_lion_moves(state, from, moves) ? bit<Bits>(from) : 0;
  }
  if ((passers & state.king(us)) != 0) passers = state.king(us);
  if (passers != 0) moves.push_back(make_move(lowest(passers), lowest(passers), Action::pass));
  if (variant.promotion.takes_a_turn) add_sittuyin_promotions(state, moves);
  if (variant.has_ouk_leaps) add_ouk_leaps(state, moves);
}

template <typename Bits>
void drop_banned_moves(State<Bits>& state, Moves& moves) {
  const Variant& variant = state.compiled().variant;
  const Colour us = state.turn;
  const bool is_bikjang = variant.pass.bikjang && state.kings_face();
  const Bits risky = is_bikjang ? ~Bits{0} : squares_that_bear_on_king(state);
  std::erase_if(moves, [&](Move move) {
    // It ends the game, and so answers a check too.
    if (is_bikjang && move.action == Action::pass && variant.pass.any()) return false;
    if (is_banned_outright(state, move)) return true;
    if (move == make_move(move.from, move.to) && ((bit<Bits>(move.from) | bit<Bits>(move.to)) & risky) == 0)
      return false;
    const bool must_not_check = variant.promotion.takes_a_turn && move.action == Action::crown;
    const auto undo = state.play(move);
    const bool is_banned =
        (state.king(us) != 0 && state.is_unsafe(us, lowest(state.king(us)), state.blocked())) ||
        (is_bikjang && state.kings_face()) || (must_not_check && state.in_check(state.turn));
    state.take_back(move, undo);
    return is_banned;
  });
}

template <typename Bits>
void keep_due_moves(const State<Bits>& state, Moves& moves) {
  const CompiledRules<Bits>& compiled = state.compiled();
  const HandRules& hand = compiled.variant.hand;
  const Narrow due =
      hand.first_dropped == any_slot ? ~Narrow{0} : bit<Narrow>(compiled.type_of(hand.first_dropped));
  if (hand.must_drop && (state.held(state.turn) & due) != 0) {
    std::erase_if(moves, [&](Move move) { return move.drops() && (bit<Narrow>(move.piece) & due) == 0; });
    if (std::ranges::any_of(moves, &Move::drops)) std::erase_if(moves, std::not_fn(&Move::drops));
  }
  if (compiled.variant.pass.when_stalemated[state.turn] && moves.size() > 1)
    std::erase_if(moves, [](Move move) { return move.action == Action::pass; });
}

template void add_rare_moves(const State<Narrow>&, Moves&);
template void drop_banned_moves(State<Narrow>&, Moves&);
template void keep_due_moves(const State<Narrow>&, Moves&);
template void add_rare_moves(const State<Wide>&, Moves&);
template void drop_banned_moves(State<Wide>&, Moves&);
template void keep_due_moves(const State<Wide>&, Moves&);
template void add_rare_moves(const State<Huge>&, Moves&);
template void drop_banned_moves(State<Huge>&, Moves&);
template void keep_due_moves(const State<Huge>&, Moves&);

}  // namespace ashta::game
