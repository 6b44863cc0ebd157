// What a move diagram shows on each square.
#pragma once

#include <set>

#include "piece/behaviour.hpp"

namespace ashta {

enum class Way : std::uint8_t {
  none,
  /// Over exactly one man.
  hop,
  /// A single step, or over squares that must be empty.
  walk,
  walk_or_hop,
  /// Whatever stands between.
  jump,
};

/// What stands on a square, or would matter there. Where a man plays several roles, the last is shown.
enum class Role : std::uint8_t {
  none,
  /// No move ends on this empty square, but a man on it would block one.
  leg,
  bystander,
  blocker,
  screen,
  mover,
};

struct Mark {
  Way moves = Way::none;
  /// On an empty square: if a man stood there.
  Way captures = Way::none;
  Role role = Role::none;

  friend auto operator<=>(Mark, Mark) = default;
};

struct MoveDiagram {
  Board board;
  Square from;
  /// One a square.
  std::vector<Mark> marks;
};

/// Among the given enemy men. If there are none, hops are marked wherever a screen would allow them.
[[nodiscard]] MoveDiagram move_diagram(const Behaviour& behaviour, const Board& board, Square from,
                                       bool may_start, const std::set<Square>& enemies);

}  // namespace ashta
