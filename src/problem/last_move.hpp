// Finds the mates in one move. Nearly all of an exact search's time goes here, so it tries only the moves
// that may check: those to a square from which the man attacks the king, those that clear the path of
// another's attack, and those that give a hopper his screen.
#pragma once

#include "game/legal.hpp"

namespace ashta::problem {

/// Whether a side's own move can lose it the game at once, so that a win may take an even number of plies.
[[nodiscard]] bool mover_can_lose(const Variant& variant, bool has_goal);

template <typename Bits>
class LastMove {
 public:
  explicit LastMove(const game::CompiledRules<Bits>& compiled);

  /// False unless the game is won only by checkmate, and masks find its legal moves. The rest needs it true.
  [[nodiscard]] bool is_usable() const { return is_usable_; }

  /// Counts no further than `most`. The state is changed on the way, and restored.
  [[nodiscard]] int count_mates(game::State<Bits>& state, int most);
  /// Whether there is a legal move, and each one mates.
  [[nodiscard]] bool must_mate(game::State<Bits>& state);

 private:
  /// Fills `checks_`, and returns the number of legal moves.
  int list_checks(const game::State<Bits>& state);
  [[nodiscard]] bool mates(game::State<Bits>& state, game::Move move);

  bool is_usable_;
  /// With some that do not check.
  game::Moves checks_;
  game::Moves spare_;
};

}  // namespace ashta::problem
