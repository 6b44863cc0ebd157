// Finds the position on each line of a list: FENs, EPD, or a CSV file with a column named "fen".
#pragma once

#include <optional>
#include <string>

namespace ashta::operations {

class PositionLines {
 public:
  /// Give it the lines in order. Nothing for a blank line, a comment or the header. The rest is not checked.
  [[nodiscard]] std::optional<std::string> position_in(std::string_view line);

 private:
  [[nodiscard]] bool read_header(std::string_view line);

  /// A position has come, so no header can.
  bool has_begun_ = false;
  /// Without a header, the position is all before the first of these.
  std::string_view separators_ = ",;";
  std::size_t column_ = 0;
};

}  // namespace ashta::operations
