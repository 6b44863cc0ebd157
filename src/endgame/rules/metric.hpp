// The metric of a table: what its distances count. Both kinds count plies (half-moves).
//
// Distance to mate (DTM) runs until the game is over. A game that ends in mate is lost by the side to move,
// so wins take an odd number of plies and losses an even one. Other goals break that parity: in antichess the
// side with no men left is to move, and has won.
//
// Under a move-count rule it is the distance to zeroing (DTZ), which runs until the game is over or a move
// zeroes the clock, as a capture does. A win that is further off than the rule allows is cursed. A zeroing
// move that keeps only a cursed win counts as one ply too many, so all five results lie on one scale. With
// the fifty-move rule, a win in 100 is true, and one in 101 is cursed.
//
// Some tables also say whether a position has one solution or several: see solutions.hpp.
#pragma once

#include <cassert>

#include "variant/variant.hpp"

namespace ashta {

/// What a table counts the solutions of, if it does.
enum class Counted : std::uint8_t {
  nothing,
  /// The shortest ways in which both sides can bring about Black's mate.
  helpmates,
  /// The first moves of the quickest forced mate.
  keys,
  /// The same for each later move of the winner too, against every longest defence.
  lines,
};

class Metric {
 public:
  /// The longest distance that a table can hold.
  static constexpr int most_plies = 32000;

  /// Distance to mate.
  constexpr Metric() = default;
  /// Distance to zeroing, under a rule of so many moves.
  constexpr explicit Metric(int rule_moves) : rule_moves_(rule_moves) {
    assert(rule_moves > 0 && rule_moves <= EndRules::longest_move_limit);
  }

  constexpr explicit Metric(Counted counted) : counted_(counted) {}

  [[nodiscard]] constexpr Counted counted() const { return counted_; }
  [[nodiscard]] constexpr bool counts_solutions() const { return counted_ != Counted::nothing; }
  [[nodiscard]] constexpr bool is_helpmate() const { return counted_ == Counted::helpmates; }

  [[nodiscard]] constexpr bool has_rule() const { return rule_moves_ > 0; }
  [[nodiscard]] constexpr int rule_moves() const { return rule_moves_; }
  [[nodiscard]] constexpr int rule_plies() const { return 2 * rule_moves_; }
  /// Whether the rule draws first, if the clock stands at so many plies. A mate on its last ply stands, and
  /// so does one that is on the board.
  [[nodiscard]] constexpr bool is_too_far(int plies, int clock = 0) const {
    return has_rule() && plies > 0 && plies > rule_plies() - clock;
  }

  /// Whether a mate after so many plies is given by the side that moves first.
  [[nodiscard]] static constexpr bool is_win(int plies) { return plies % 2 == 1; }

 private:
  int rule_moves_ = 0;
  Counted counted_ = Counted::nothing;
};

/// The moves that the side to move makes in so many plies: mate in 3 plies is mate in 2.
[[nodiscard]] constexpr int full_moves(int plies) { return (plies + 1) / 2; }

}  // namespace ashta
