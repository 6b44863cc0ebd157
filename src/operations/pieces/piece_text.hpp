// A piece's card, and the atlas's table of them.
#pragma once

#include "ashta/piece.hpp"
#include "operations/common/layout.hpp"
#include "piece/move_marks.hpp"

namespace ashta::operations {

/// "BN (archbishop)", or the Betza alone.
[[nodiscard]] std::string piece_title(const PieceCard& card);
[[nodiscard]] std::string_view wins_name(Wins wins);
[[nodiscard]] std::string_view proof_name(NoMate proof);
/// "bound", "switching" or "mixed".
[[nodiscard]] std::string_view colour_habit(const PieceCard& card);

[[nodiscard]] std::string piece_text(const PieceCard& card, const MoveDiagram& diagram);
[[nodiscard]] std::string piece_svg(const PieceCard& card, const MoveDiagram& diagram);

/// One row a piece. `last` has a heading and then an item for each, to end the rows with.
[[nodiscard]] std::string comparison_table(const std::vector<PieceCard>& cards, const Row& last);

[[nodiscard]] std::string atlas_text(const std::vector<PieceCard>& cards, const std::string& board);

}  // namespace ashta::operations
