// Which tables a job needs, and whether they fit.
#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "endgame/index/layout.hpp"

namespace ashta {

/// The tables to solve for a canonical material, each after all that it needs.
[[nodiscard]] std::vector<Layout> plan_tables(const Rules& rules, const Material& men,
                                              const std::function<bool(const Material&)>& is_solved);

/// A table's positions for one side to move, padding included.
[[nodiscard]] double stored_positions(const Layout& layout);

/// The memory left over for what could also go to disk.
struct MemoryShares {
  std::uint64_t stash;
  std::uint64_t logs;
};

struct Resources {
  std::uint64_t memory;
  int threads;
  std::filesystem::path spill_folder;
};

/// Throws ResourceError, with what the job needs and what there is, if it cannot fit.
[[nodiscard]] MemoryShares share_memory(const Rules& rules, const std::vector<Layout>& plan,
                                        const Resources& resources);

}  // namespace ashta
