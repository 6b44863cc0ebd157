// Measures a game's tree: exactly while that is cheap, and then by an unbiased sample.
//
//   ashta::tree_size(ashta::Game(), {.plies = 80}).plies.back().log10;
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ashta/job.hpp"

namespace ashta {

class Game;

struct SizeOptions {
  /// At most 1,000.
  int plies = 1;
  /// About how long to take. How much fits depends on the machine, so the estimates do too.
  double seconds = 2;
  /// If not 0, so many games are followed in place of that, and the result depends only on the seed.
  std::uint64_t sample = 0;
  std::uint64_t seed = 1;
};

/// A game that has ended is not counted at later plies. A logarithm is minus infinity where no game was
/// found.
struct PlySize {
  int ply = 0;
  /// In decimal; empty if it is an estimate.
  std::string exact;
  double log10 = 0;
  /// A 95% interval, or both the exact value.
  double log10_low = 0;
  double log10_high = 0;
  /// The count divided by that of the ply before.
  double branching = 0;
};

struct TreeSize {
  /// From ply 1.
  std::vector<PlySize> plies;
  /// The independent runs behind the estimates, and the games that each followed. 0 if all is exact.
  std::uint64_t runs = 0;
  std::uint64_t games_a_run = 0;
};

/// Repetition and move-count rules end no game here. Throws InputError or Cancelled.
[[nodiscard]] TreeSize tree_size(const Game& game, const SizeOptions& options, const JobOptions& job = {});

}  // namespace ashta
