// Which tables a job needs, and whether they fit.
//
// Sizes are estimated from the layouts alone, so a job that cannot fit is refused before any work. Only the
// threads' buffers and the directories must be in memory. What is left goes to the bitmaps, the successors,
// the stash and the logs, in that order, and whatever of those does not fit goes to disk.
#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "endgame/index/layout.hpp"
#include "endgame/solver/allowances.hpp"

namespace ashta {

/// The tables to solve for a canonical material, each after all that it needs.
[[nodiscard]] std::vector<Layout> plan_tables(const TableRules& rules, const Material& men,
                                              const std::function<bool(const Material&)>& is_solved);

/// A table's positions for one side to move, padding included.
[[nodiscard]] double stored_positions(const Layout& layout);

struct Resources {
  /// For each rank; 0 for whatever is free.
  std::uint64_t memory;
  int threads;
  int ranks;
  /// Empty if the tables stay in this process.
  std::filesystem::path tables;
};

/// Divides the memory among the things that can also go to disk. Throws ResourceError, with what the job
/// needs and what there is, if it cannot fit.
void share_memory(const TableRules& rules, const std::vector<Layout>& plan, const Resources& resources,
                  Allowances& allowances);

}  // namespace ashta
