// Looks after a folder of tables: all of ashta/tables.hpp but `shrink_table`, and `verify_table` in check/.
#pragma once

#include <functional>

#include "ashta/tables.hpp"
#include "endgame/store/table_file.hpp"

namespace ashta {

/// Reads the header, and calls `check` if that goes well. A fault of the file is returned, not thrown.
[[nodiscard]] TableInfo inspect_table(const std::filesystem::path& file,
                                      const std::function<void(const TableFile&, TableInfo&)>& check);

}  // namespace ashta
