// The metric of a table: what its distances count. It is distance to mate, in plies (half-moves).
//
// A finished game is at distance 0, and the side to move has lost it. The winner therefore makes the last
// move, so a distance alone says who wins. Values, files and the search all rely on that, and ask
// `Metric::is_win` for it.
#pragma once

namespace ashta {

struct Metric {
  /// The longest distance that a table can hold.
  static constexpr int most_plies = 32000;

  /// Whether a game that ends after so many plies is won by the side that moves first.
  [[nodiscard]] static constexpr bool is_win(int plies) { return plies % 2 == 1; }

  /// The distance before a move, from the distance after it. Captures and pawn moves count like any other.
  [[nodiscard]] static constexpr int before_move(int plies) { return plies + 1; }
};

/// The winner's moves in a mate of so many plies: mate in 3 plies is mate in 2.
[[nodiscard]] constexpr int full_moves(int plies) { return (plies + 1) / 2; }

}  // namespace ashta
