#pragma once

#include "ashta/tables.hpp"
#include "operations/operation.hpp"

namespace ashta::operations {

inline constexpr Group tables_group{
    .name = "tables",
    .summary = "List, verify, export, shrink or remove stored tables",
    .examples =
        "ashta tables list\n"
        "ashta tables verify\n"
        "ashta tables verify KXvK --piece X=WfF --board 9x9 --deep --sample 5000\n"
        "ashta tables export KRvK --sample 10 --epd\n"
        "ashta tables shrink --all\n"
        "ashta tables remove KQvKR\n"
        "ashta tables remove --all"};

/// The material, and those of its rules that are not the usual ones.
[[nodiscard]] std::string contents_of(const TableInfo& table, const std::string& pawn_ranks);

struct ListedTable {
  TableInfo info;
  /// Such as "promotion on rank 6, no double step". Empty if they are the usual ones.
  std::string pawn_ranks;
  /// As `info.rules` has them, or else as its variant sets them.
  std::vector<std::string> pieces;
  std::string promote;
  std::string_view stalemate;
};

struct TableListing {
  std::filesystem::path folder;
  std::vector<ListedTable> tables;
  /// What was done to them, as in "3 tables removed". Empty for a plain list.
  std::string_view done;
  /// Why each of the other chosen tables could not be removed.
  std::vector<std::string> kept;
};

[[nodiscard]] std::string_view state_name(TableState state);
[[nodiscard]] std::string tables_text(const TableListing& listing);

}  // namespace ashta::operations
