#include "operations/common/layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.hpp"
#include "support/unicode.hpp"

namespace ashta::operations {

std::string table_text(std::string_view alignment, const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(alignment.size());
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths.at(column) = std::max(widths.at(column), terminal_width(row[column]));
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - terminal_width(row[column]), ' ');
      line += "  " + (alignment[column] == '<' ? row[column] + padding : padding + row[column]);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string paragraph(std::string_view text, std::string_view indent) {
  constexpr std::size_t width = 100;
  std::string wrapped;
  std::string line;
  for (const std::string_view word : words_of(text)) {
    if (!line.empty() && line.size() + word.size() >= width) {
      wrapped += line + '\n';
      line.clear();
    }
    line.append(line.empty() ? indent : " ").append(word);
  }
  return wrapped + line + '\n';
}

std::string csv_row(const Row& cells) {
  Row written;
  for (const std::string& cell : cells) {
    const bool is_negative_number =
        cell.starts_with('-') && parse_whole_number(std::string_view(cell).substr(1));
    std::string text = !cell.empty() && contains("=+-@\t\r", cell.front()) && !is_negative_number ? "'" : "";
    for (const char character : cell) text.append(character == '"' ? 2 : 1, character);
    written.push_back(text.find_first_of(",\"\r\n") == std::string::npos ? text : '"' + text + '"');
  }
  return joined(written, ",") + '\n';
}

std::string percentage(std::uint64_t part, std::uint64_t whole) {
  if (part == 0) return "0%";
  if (part == whole) return "100%";
  const double percent = 100 * static_cast<double>(part) / static_cast<double>(whole);
  if (percent < 0.05) return "<0.1%";
  return percent >= 99.95 ? ">99.9%" : fmt::format("{:.1f}%", percent);
}

}  // namespace ashta::operations
