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
  // As in 5" board, a quote within a bare cell is only a character.
  bool is_bare = false;
  for (const char symbol : line) {
    if (symbol == '"' && !is_bare) {
      is_quoted = !is_quoted;
    } else if (!is_quoted && contains(separators, symbol)) {
      if (column-- == 0) return cell;
      is_bare = false;
    } else {
      is_bare |= !is_quoted && !is_space(symbol);
      if (column == 0) cell += symbol;
    }
  }
  return column == 0 ? std::optional(cell) : std::nullopt;
}

/// In EPD, four fields are followed by operations, and each starts with a word such as "bm". A FEN has only
/// numbers there. Of those operations on the `line`, only the clock is kept.
std::string without_operations(std::string_view text, std::string_view line) {
  constexpr std::size_t common_fields = 4;
  const std::vector<std::string_view> fields = words_of(text);
  if (fields.size() <= common_fields || !is_letter(fields[common_fields].front()))
    return std::string(trimmed(text));
  const std::string fen(trimmed(text.substr(0, fields[common_fields].data() - text.data())));
  const std::vector<std::string_view> words = words_of(line, " \t;");
  const auto clock = std::ranges::find(words, "hmvc");
  return words.end() - clock > 1 ? fen + " " + std::string(clock[1]) + " 1" : fen;
}

}  // namespace

bool PositionLines::read_header(std::string_view line) {
  for (const std::string_view separator : {",", ";", "\t"}) {
    for (std::size_t column = 0; const std::optional<std::string> name = cell_in(line, separator, column);
         ++column) {
      if (const std::string word = lower_case(trimmed(*name));
          word != "fen" && word != "epd" && word != "position")
        continue;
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
  if (bare.find_first_not_of(",; \t") == std::string_view::npos) return std::nullopt;
  const std::string cell = cell_in(line, separators_, column_).value_or("");
  // A row may start as a comment does, with a stipulation such as #2.
  const bool is_row = column_ > 0 && contains(cell, '/');
  if (!is_row && (contains("#%", bare.front()) || bare.starts_with("//"))) return std::nullopt;
  if (!has_begun_ && (bare.starts_with("sep=") || read_header(line))) return std::nullopt;
  has_begun_ |= contains(bare, '/');
  return without_operations(cell, line);
}

}  // namespace ashta::operations
