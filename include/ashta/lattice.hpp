// Every piece that can be made by joining some pieces of a basis.
//
//   ashta::lattice({.basis = {"R", "B", "N"}}).pieces.size();  // 7
#pragma once

#include "ashta/piece.hpp"

namespace ashta {

struct LatticeOptions {
  /// Betza strings or names, at most 64.
  std::vector<std::string> basis;
  /// If not 0, only so many random unions are drawn.
  std::uint64_t sample = 0;
  std::uint64_t seed = 1;
};

struct LatticePiece {
  PieceCard card;
  /// The places in the basis of the pieces whose moves it has.
  std::vector<int> contains;
  /// The places in the lattice of the pieces just below it: weaker, with none between.
  std::vector<int> covers;
};

/// Places in the lattice.
struct GameShare {
  std::string game;
  std::vector<int> has;
  std::vector<int> lacks;
};

struct Lattice {
  /// As Betza strings.
  std::vector<std::string> basis;
  bool sampled = false;
  /// Those that move alike on the board are one. Each comes after all that it covers.
  std::vector<LatticePiece> pieces;
  /// For each game of the atlas.
  std::vector<GameShare> games;
};

inline constexpr std::uint64_t largest_lattice = 1023;

/// Throws InputError (also if it has more than `largest_lattice` pieces), ResourceError or Cancelled.
[[nodiscard]] Lattice lattice(const LatticeOptions& options, const RuleOptions& rules = {},
                              const JobOptions& job = {});

}  // namespace ashta
