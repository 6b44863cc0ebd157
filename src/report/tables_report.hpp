// Stored tables as text and as JSON.
#pragma once

#include <span>
#include <string>

#include "ashta/tables.hpp"

namespace ashta {

/// `done` is what was done to them, as in "3 tables removed"; empty for a plain list.
[[nodiscard]] std::string tables_text(const std::filesystem::path& folder, std::span<const TableInfo> tables,
                                      std::string_view done);
[[nodiscard]] std::string tables_json(const std::filesystem::path& folder, std::span<const TableInfo> tables);

}  // namespace ashta
