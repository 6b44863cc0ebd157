// Writes a solved table to its file. docs/format.md has the format.
//
// Each slice is unpacked into symbols, put in the file's order, and compressed a block at a time, on all
// threads. The file does not depend on the number of threads or ranks.
#pragma once

#include "endgame/solver/chunk_store.hpp"
#include "endgame/solver/logged_table.hpp"
#include "endgame/solver/team.hpp"
#include "endgame/store/table_file.hpp"

namespace ashta {

/// Whether ranks can share a table out: each block must come from one rank's slices.
[[nodiscard]] bool can_share_out(const Layout& layout);

struct SavingPlace {
  std::filesystem::path file;
  /// Its name until it is whole.
  std::filesystem::path draft;
  SavingCheckpoint checkpoint;
};

/// Each rank compresses its own slices, and the first writes the file.
void save_table(const LoggedTable& table, const SavingPlace& place, const Job& job, const Team& team,
                Allowance& allowance);

/// For one rank. The file has no name in `folder`, so it goes however the process ends.
[[nodiscard]] TableFile save_without_name(const LoggedTable& table, const std::filesystem::path& folder,
                                          const Job& job, Allowance& allowance);

}  // namespace ashta
