// The symbols and words for the marks of a move diagram.
#pragma once

#include <string>

#include "piece/move_marks.hpp"

namespace ashta::operations {

[[nodiscard]] std::string_view way_name(Way way);
[[nodiscard]] std::string_view role_name(Role role);

/// A man's letter, else a symbol for what the piece can do there.
[[nodiscard]] char mark_symbol(Mark mark);

struct LegendItem {
  Mark mark;
  std::string meaning;
};

/// For the marks that the diagram uses.
[[nodiscard]] std::vector<LegendItem> legend_of(const MoveDiagram& diagram);

}  // namespace ashta::operations
