// What `find` looks for in an ending, and what it finds.
#pragma once

#include "endgame/index/material.hpp"

namespace ashta {

/// Without `zugzwang`, it asks for positions in which the side to move forces mate, or for helpmates if the
/// rules' metric says so. All the conditions must hold.
struct Query {
  static constexpr std::uint64_t largest_limit = 100'000;

  /// Legal with either side to move, and each would do better if the other had to move.
  bool zugzwang = false;
  /// With `zugzwang`: whoever moves loses.
  bool whole_point = false;
  /// Of a forced mate in moves, and of a helpmate in plies.
  std::optional<int> length;
  /// Of those that meet the other conditions.
  bool longest = false;
  /// There must be just one of these. For helpmates, any but `nothing` asks for one solution.
  Counted unique = Counted::nothing;

  std::optional<Colour> to_move;
  bool no_check = false;
  /// No shortest solution starts with a capture. In a zugzwang, neither side has one.
  bool no_capture = false;
  /// Men who must stand on these squares.
  std::vector<PlacedMan> fixed;

  std::uint64_t limit = 10;
  std::uint64_t seed = 1;
};

struct FoundPosition {
  /// In a zugzwang, White is to move.
  Position position;
  std::string fen;
  /// Best play, or one shortest helpmate. Empty for a draw.
  std::vector<std::string> line;
  /// These are only for a zugzwang: each side's value if it is to move, and best play if Black is.
  ByColour<Value> values;
  std::vector<std::string> black_line;
};

struct Findings {
  Material men;
  /// Placements, mirror images included, by the side to move. A zugzwang counts once, for White.
  ByColour<std::uint64_t> counts{};
  /// Those of the zugzwangs that are whole-point ones.
  std::uint64_t whole_point = 0;
  /// One of each set of mirror images, the longest first.
  std::vector<FoundPosition> positions;
  /// There are more such sets than the limit.
  bool is_sample = false;
  /// As in `Query`: that which was asked for, or found to be the longest.
  std::optional<int> length;
};

}  // namespace ashta
