// A plain twin of the solver for any variant. It walks the moves that a game allows, lists every position
// that they reach, and repeats minimax until nothing changes. It shares only the variant with the tables.
#pragma once

#include "ashta/game.hpp"

namespace ashta::test {

struct SolvedPosition {
  std::string fen;
  /// In a row, just before it.
  int passes = 0;
  /// For the side to move: 1 for a win, -1 for a loss and 0 for a draw.
  int result = 0;
  int plies = 0;
  /// It has no capture or bikjang, and no goal has ended the game.
  bool is_calm = false;
  bool in_check = false;
  /// Under the game's move-count rule: the result for each clock from 0 to the rule's plies.
  std::vector<int> result_by_clock;
  /// For each move: the place of the position after it, and whether it captures.
  std::vector<int> next;
  std::vector<bool> captures;
};

enum class WithClock : std::uint8_t { no, yes };

/// The roots come first, in their order. Repetition is left out, and only `result_by_clock` heeds the move
/// count.
std::vector<SolvedPosition> solve_by_playing(const Game& game, const std::vector<std::string>& root_fens,
                                             WithClock with_clock = WithClock::no);

}  // namespace ashta::test
