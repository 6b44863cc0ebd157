#include "game/leaves.hpp"

#include <utility>

#include "game/reply_counter.hpp"

namespace ashta::game {
namespace {

/// Moves those that have to be played to the front, and shortens the span to them.
template <typename Bits>
std::uint64_t count_calm_moves(State<Bits>& state, std::span<Move>& moves) {
  const Bits passed = std::exchange(state.rights.passed, 0);
  state.turn = opponent(state.turn);
  std::uint64_t total = 0;
  if (!state.tables().has_goal || goal_reached(state).fate == Fate::none) {
    ReplyCounter<Bits> replies(state);
    std::size_t left = 0;
    for (const Move move : moves) {
      if (replies.is_calm(move)) {
        total += static_cast<std::uint64_t>(replies.count_after(move));
      } else {
        moves[left++] = move;
      }
    }
    moves = moves.first(left);
  }
  state.turn = opponent(state.turn);
  state.rights.passed = passed;
  return total;
}

template <typename Bits>
[[gnu::flatten]] std::uint64_t count_on_any_processor(State<Bits>& state, std::span<Move> moves,
                                                      Moves& spare) {
  std::uint64_t total = ReplyCounter<Bits>::suits(state.tables()) ? count_calm_moves(state, moves) : 0;
  for (const Move move : moves) {
    const auto undo = state.play(move);
    total += static_cast<std::uint64_t>(count_moves(state, spare));
    state.take_back(move, undo);
  }
  return total;
}

#ifdef __x86_64__
/// Flattening compiles the whole generator again inside this function, with these instructions.
template <typename Bits>
[[gnu::flatten, gnu::target("popcnt,bmi,bmi2,lzcnt")]] std::uint64_t count_with_bit_instructions(
    State<Bits>& state, std::span<Move> moves, Moves& spare) {
  return count_on_any_processor(state, moves, spare);
}
#endif

}  // namespace

template <typename Bits>
std::uint64_t count_replies(State<Bits>& state, std::span<Move> moves, Moves& spare) {
#ifdef __x86_64__
  // Every processor with this has the rest.
  if (__builtin_cpu_supports("bmi2")) return count_with_bit_instructions(state, moves, spare);
#endif
  return count_on_any_processor(state, moves, spare);
}

template std::uint64_t count_replies(State<Narrow>&, std::span<Move>, Moves&);
template std::uint64_t count_replies(State<Wide>&, std::span<Move>, Moves&);

}  // namespace ashta::game
