// Solves king and piece against king for a batch of 128 pieces at once, by bit-sliced retrograde analysis.
//
// Where the main solver has a bit for each position, this has a 128-bit vector, with one bit, or lane, for
// each piece. The kings move alike in every lane, and a move of the piece is masked by the lanes whose piece
// has that move. So one pass serves the whole batch, and the work of finding predecessors is shared 128 ways.
//
// The pieces must have the board's symmetries, and capture as they move.
#pragma once

#include "census/family.hpp"
#include "census/king_pairs.hpp"
#include "census/lanes.hpp"
#include "support/job.hpp"

namespace ashta {

struct WinTally {
  std::uint32_t legal = 0;
  std::uint32_t won = 0;
  std::uint32_t mates = 0;
  std::uint32_t longest_win = 0;
};

using BatchTallies = std::array<WinTally, lane_count>;

[[nodiscard]] std::uint64_t batch_memory(const KingPairs& kings);

/// Solves the family's pieces from number `batch * lane_count` on. Lanes past the family's end mean nothing.
/// Before each pass, `on_depth` gets the distance to mate, in moves, that the pass looks for.
[[nodiscard]] BatchTallies solve_batch(const Family& family, const KingPairs& kings, std::size_t batch,
                                       const Job& job, const std::function<void(int)>& on_depth);

}  // namespace ashta
