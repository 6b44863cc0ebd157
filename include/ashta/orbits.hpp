// Sorts every possible move on a board into the classes that the board's symmetries make.
//
//   ashta::orbits("8x8").orbits.size();  // 35
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ashta/errors.hpp"
#include "ashta/offset.hpp"

namespace ashta {

enum class OrbitKind : std::uint8_t { straight, diagonal, oblique };

struct Orbit {
  /// The member with no negative side; on a square board, with the long side in x.
  Offset leap;
  /// The piece that makes just these leaps.
  std::string betza;
  OrbitKind kind = OrbitKind::straight;
  std::vector<Offset> members;
  /// The symmetries that leave `leap` where it is.
  std::vector<std::string> stabiliser;
  /// The board has room for two steps.
  bool rideable = false;
};

struct FixedVectors {
  std::string symmetry;
  /// The zero vector is one of them.
  int count = 0;
};

struct Orbits {
  std::string board;
  /// Without the zero vector.
  int vectors = 0;
  /// Shortest first.
  std::vector<Orbit> orbits;
  /// By Burnside's lemma, the mean of these is the number of orbits, the zero vector's included.
  std::vector<FixedVectors> fixed;
  int burnside = 0;
  /// In decimal: the ways to leave each orbit out, leap it or ride it, but for leaving all out.
  std::string symmetric_pieces;
  /// The same, with descriptions that move alike in every position counted once.
  std::string distinct_pieces;
};

/// Throws InputError if the board is not one.
[[nodiscard]] Orbits orbits(std::string_view board = "8x8");

}  // namespace ashta
