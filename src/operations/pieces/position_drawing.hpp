// A game's board and its men in SVG.
#pragma once

#include <functional>

#include "endgame/reference/position.hpp"
#include "endgame/rules/table_rules.hpp"
#include "operations/common/svg.hpp"

namespace ashta::operations {

/// Calls `draw_on(svg, square, its centre)` for each square.
[[nodiscard]] std::string board_svg(const TableRules& rules, std::string_view title,
                                    const std::function<void(Svg&, Square, Point)>& draw_on);

/// The pieces of chess as every system's fonts draw them, the archbishop, chancellor and maharajah as the
/// page does, and any other as its letter on a disc.
void draw_man(Svg& svg, Point centre, const Variant& variant, Man man);

[[nodiscard]] std::string position_svg(const TableRules& rules, const Position& position,
                                       std::string_view title);
/// For the FEN of an ending.
[[nodiscard]] std::string position_svg(const TableRules& rules, const std::string& fen);

}  // namespace ashta::operations
