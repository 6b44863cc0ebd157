#include "game/legal.hpp"

#include <algorithm>

namespace ashta::game {
namespace {

/// The men of the side to move that are so few that to lose one would lose the game.
template <typename Bits>
Bits last_of_their_kinds(const State<Bits>& state) {
  const ExtinctionRules& rules = state.compiled().variant.extinction;
  Bits royals = 0;
  for (const Slot slot : EachSquare<Narrow>(rules.is_royal ? rules.pieces.to_ullong() : 0)) {
    const Bits men = men_in_slot(state, state.turn, slot);
    if (count(men) <= rules.count + 1) royals |= men;
  }
  return royals;
}

/// Where those men stand after a move, with any that it adds.
template <typename Bits>
Bits royals_after(const State<Bits>& state, Move move, Bits royals) {
  const CompiledRules<Bits>& compiled = state.compiled();
  const ExtinctionRules& rules = compiled.variant.extinction;
  const Bits to = bit<Bits>(move.castles() ? state.castling_targets(move).first : move.to);
  const bool adds_one = rules.is_royal && move.piece != no_type && rules.pieces[compiled.slots[move.piece]];
  if (move.drops()) return adds_one ? royals | to : royals;
  if (move.castles() && (royals & bit<Bits>(move.to)) != 0)
    royals ^= bit<Bits>(move.to) ^ bit<Bits>(state.castling_targets(move).second);
  if ((royals & bit<Bits>(move.from)) != 0) royals = (royals ^ bit<Bits>(move.from)) | to;
  if (move.action != Action::crown || !adds_one) return royals;
  const Bits peers = state.men(state.turn, move.piece);
  return count(peers) > rules.count ? royals & ~peers : royals | to;
}

template <typename Bits>
bool passes_trial(State<Bits>& state, Move move, Bits royals) {
  const Variant& variant = state.compiled().variant;
  const Colour us = state.turn;
  if (move.castles() && (royals & bit<Bits>(move.from)) != 0 &&
      state.attacks_any(opponent(us), span<Bits>(move.from, state.castling_targets(move).first))) {
    return false;
  }
  royals = royals_after(state, move, royals);
  const bool may_check = variant.allows_checks && (variant.hand.drop_checks || !move.drops());
  if (royals == 0 && may_check && !move.gates()) return true;
  const auto undo = state.play(move);
  const bool passes = !state.attacks_any(opponent(us), royals) &&
                      (may_check || !state.in_check(opponent(us))) && !(move.gates() && state.in_check(us));
  state.take_back(move, undo);
  return passes;
}

}  // namespace

template <typename Bits>
void list_moves_despite_goals(State<Bits>& state, Moves& moves) {
  moves.clear();
  ListingSink sink{moves};
  Generator(state, sink).run();
  if (!state.compiled().needs_trials) return;
  const Bits royals = last_of_their_kinds(state);
  std::erase_if(moves, [&](Move move) { return !passes_trial(state, move, royals); });
  const auto captures = [&](Move move) { return state.captures(move); };
  if (state.compiled().variant.must_capture && std::ranges::any_of(moves, captures))
    std::erase_if(moves, std::not_fn(captures));
}

template <typename Bits>
bool is_threatened(const State<Bits>& state) {
  return state.attacks_any(opponent(state.turn), last_of_their_kinds(state) | state.king(state.turn));
}

template void list_moves_despite_goals(State<Narrow>&, Moves&);
template void list_moves_despite_goals(State<Wide>&, Moves&);
template bool is_threatened(const State<Narrow>&);
template bool is_threatened(const State<Wide>&);

}  // namespace ashta::game
