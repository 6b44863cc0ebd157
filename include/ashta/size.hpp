// Measures a game's tree: exactly while that is cheap, and then by an unbiased sample.
//
//   ashta::tree_size(ashta::Game(), {.plies = 80}).plies.back().log10;
#pragma once

#include "ashta/game.hpp"
#include "ashta/job.hpp"
#include "ashta/tree_size.hpp"

namespace ashta {

/// Repetition and move-count rules end no game here. Throws InputError or Cancelled.
[[nodiscard]] TreeSize tree_size(const Game& game, const SizeOptions& options, const JobOptions& job = {});

}  // namespace ashta
