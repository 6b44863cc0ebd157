// Writes a solved table to its file. docs/format.md has the format.
//
// Each slice is unpacked into worths, put in the file's order, and compressed a block at a time, on all
// threads. The file does not depend on the number of threads or ranks. This visits positions one at a time,
// so it can cost more than the search did.
#pragma once

#include "endgame/solver/team.hpp"
#include "endgame/table/table.hpp"
#include "support/allowance.hpp"
#include "support/job.hpp"

namespace ashta {

/// Whether ranks can share a table out: each block must come from one rank's slices.
[[nodiscard]] bool can_share_out(const Layout& layout);

/// Each rank compresses its own slices, and the first writes the file, under `draft` until it is whole.
void save_table(const Table& table, const std::filesystem::path& path, const std::filesystem::path& draft,
                const Job& job, const Team& team, Allowance& allowance);

}  // namespace ashta
