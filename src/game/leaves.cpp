#include "game/leaves.hpp"

#include "game/legal.hpp"

namespace ashta::game {
namespace {

template <typename Bits>
[[gnu::flatten]] std::uint64_t count_on_any_processor(State<Bits>& state, std::span<const Move> moves, Moves& spare) {
  std::uint64_t total = 0;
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
[[gnu::flatten, gnu::target("popcnt,bmi,bmi2,lzcnt,avx2")]] std::uint64_t count_with_bit_instructions(State<Bits>& state, std::span<const Move> moves, Moves& spare) {
  return count_on_any_processor(state, moves, spare);
}
#endif

}  // namespace

template <typename Bits>
std::uint64_t count_replies(State<Bits>& state, std::span<const Move> moves, Moves& spare) {
#ifdef __x86_64__
  // Every processor with these two has the rest.
  if (__builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2")) return count_with_bit_instructions(state, moves, spare);
#endif
  return count_on_any_processor(state, moves, spare);
}

template std::uint64_t count_replies(State<Narrow>&, std::span<const Move>, Moves&);
template std::uint64_t count_replies(State<Wide>&, std::span<const Move>, Moves&);

}  // namespace ashta::game
