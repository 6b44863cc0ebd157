// `probe --batch`, and the cells that it shares with `tables export`.
#pragma once

#include "endgame/batch_prober.hpp"
#include "operations/common/layout.hpp"
#include "operations/operation.hpp"

namespace ashta::operations {

/// "win", "cursed-win" and so on; or "unknown" without a table.
[[nodiscard]] std::string_view category_in(const BatchAnswer& answer);

/// The cells `fen`, `category` and `dtm`, and under a move-count rule `dtz`.
[[nodiscard]] Row answer_headings(const TableRules& rules);
[[nodiscard]] Row answer_cells(const std::string& fen, const BatchAnswer& answer, const TableRules& rules);

/// Streams an answer for each position of a file. Returns false if any had none.
[[nodiscard]] bool probe_batch(const std::filesystem::path& file, const TableRules& rules, bool may_solve,
                               bool no_save, Context& context);

}  // namespace ashta::operations
