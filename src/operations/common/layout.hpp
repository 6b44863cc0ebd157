// Columns, paragraphs and percentages for a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ashta::operations {

using Row = std::vector<std::string>;

/// `alignment` has '<' or '>' for each column.
[[nodiscard]] std::string table_text(std::string_view alignment, const std::vector<Row>& rows);

/// Wrapped at spaces, with a line end after it.
[[nodiscard]] std::string paragraph(std::string_view text, std::string_view indent = "");

/// A line of CSV. A cell that a spreadsheet would run as a formula gets an apostrophe first.
[[nodiscard]] std::string csv_row(const Row& cells);

/// "41.2%". Only none and all read as 0% and 100%.
[[nodiscard]] std::string percentage(std::uint64_t part, std::uint64_t whole);

}  // namespace ashta::operations
