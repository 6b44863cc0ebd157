#include "operations/endings/position_lines.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace ashta::operations {
namespace {

/// Without its quotes. A separator between quotes belongs to the cell.
std::optional<std::string> cell_in(std::string_view line, std::string_view separators, std::size_t column) {
  const auto is_there = [&](char symbol) { return contains(line, symbol); };
  if (column == 0 && !is_there('"') && std::ranges::none_of(separators, is_there)) return std::string(line);
  std::string cell;
  bool is_quoted = false;
  for (const char symbol : line) {
    if (symbol == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted && contains(separators, symbol)) {
      if (column-- == 0) return cell;
    } else if (column == 0) {
      cell += symbol;
    }
  }
  return column == 0 ? std::optional(cell) : std::nullopt;
}

/// In EPD, four fields are followed by operations, and each starts with a word such as "bm". A FEN has only
/// numbers there.
std::string_view without_operations(std::string_view text) {
  constexpr std::size_t common_fields = 4;
  const std::vector<std::string_view> fields = words_of(text);
  const bool is_epd = fields.size() > common_fields && is_letter(fields[common_fields].front());
  return trimmed(is_epd ? text.substr(0, fields[common_fields].data() - text.data()) : text);
}

}  // namespace

bool PositionLines::read_header(std::string_view line) {
  for (const std::string_view separator : {",", ";", "\t"}) {
    for (std::size_t column = 0; const std::optional<std::string> name = cell_in(line, separator, column);
         ++column) {
      if (const std::string word = lower_case(trimmed(*name)); word != "fen" && word != "epd") continue;
      separators_ = separator;
      column_ = column;
      return true;
    }
  }
  return false;
}

std::optional<std::string> PositionLines::position_in(std::string_view line) {
  const std::string_view bare = trimmed(line);
  // A spreadsheet saves an empty row as its separators.
  if (bare.find_first_not_of(",; \t") == std::string_view::npos || contains("#%", bare.front()) ||
      bare.starts_with("//"))
    return std::nullopt;
  if (!has_begun_ && (bare.starts_with("sep=") || read_header(line))) return std::nullopt;
  has_begun_ |= contains(bare, '/');
  return std::string(without_operations(cell_in(line, separators_, column_).value_or("")));
}

}  // namespace ashta::operations
