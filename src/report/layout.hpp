// Tables and paragraphs for a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ashta {

using Row = std::vector<std::string>;

/// `alignment` has '<' or '>' for each column.
[[nodiscard]] std::string table_text(std::string_view alignment, const std::vector<Row>& rows);

/// Wrapped at spaces, with a line end after it.
[[nodiscard]] std::string paragraph(std::string_view text, std::string_view indent = "");

}  // namespace ashta
