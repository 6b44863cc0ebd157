// The solver's plain twin: it lists every position and every move, then repeats minimax until nothing
// changes. It shares only the parsed rays with the product.
#pragma once

#include <map>
#include <vector>

#include "piece/ray.hpp"

namespace ashta::test {

struct PlainRules {
  int width;
  int height;
  /// By capital letter. The ordinary pawn has no entry: its moves are written out in the solver.
  std::map<char, Rays> rays;
  std::string promotions;
  bool stalemate_loses;
  /// Counted from 1 on each side.
  int promotion_rank;
  int double_step_rank;
};

struct PlainPosition {
  /// One character a square from a1: '.', a capital for White, or a small letter for Black.
  std::string squares;
  bool white_to_move;
  /// The square of a pawn that has just stepped twice.
  int just_stepped = -1;

  friend auto operator<=>(const PlainPosition&, const PlainPosition&) = default;
};

struct PlainResult {
  static constexpr int draw = -1;

  /// Odd for a win, and even for a loss.
  int plies = draw;
  bool quiet = true;
};

bool plain_in_check(const PlainRules& rules, const std::string& squares, bool white);

/// May repeat a position.
std::vector<PlainPosition> plain_successors(const PlainRules& rules, const PlainPosition& position);

/// Every legal placement of the men (such as "KRkp"), with either side to move.
std::vector<PlainPosition> plain_placements(const PlainRules& rules, const std::string& men);

/// The results of these positions and of all that can follow from them.
std::map<PlainPosition, PlainResult> plain_solve(const PlainRules& rules,
                                                 const std::vector<PlainPosition>& roots);

}  // namespace ashta::test
