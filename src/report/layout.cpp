#include "report/layout.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace ashta {

std::string table_text(std::string_view alignment, const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(alignment.size());
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths.at(column) = std::max(widths.at(column), row[column].size());
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - row[column].size(), ' ');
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

}  // namespace ashta
