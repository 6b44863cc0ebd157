// Counts the games of a given length exactly.
//
//   ashta::perft(ashta::Game(), {.depth = 4}).nodes;  // "197281"
#pragma once

#include "ashta/game.hpp"
#include "ashta/job.hpp"

namespace ashta {

inline constexpr int deepest_perft = 200;

struct PerftOptions {
  /// In plies.
  int depth = 1;
  /// 0 turns the table off.
  std::uint64_t hash_megabytes = 256;
};

struct PerftBranch {
  LegalMove move;
  std::string nodes;
};

/// Counts are in decimal. Repetition and move-count rules end no game here.
struct Perft {
  std::string nodes;
  /// By first move, in the order of their UCI. Empty at depth 0.
  std::vector<PerftBranch> branches;
};

/// Throws InputError, ResourceError or Cancelled.
[[nodiscard]] Perft perft(const Game& game, const PerftOptions& options, const JobOptions& job = {});

}  // namespace ashta
