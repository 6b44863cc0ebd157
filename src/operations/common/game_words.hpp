// A game's own words for its pieces and its goal.
#pragma once

#include <string>

#include "endgame/rules/table_rules.hpp"

namespace ashta::operations {

/// The variant's name for a piece, such as "advisor". Without one, a piece goes by its name only under its
/// usual letter, and otherwise by the letter: a designer who calls it X will look for X.
[[nodiscard]] std::string piece_noun(const Variant& variant, char letter);

[[nodiscard]] std::string plural_of(const std::string& noun);

/// Such as "king, rook and two knights", or "a bare king". Like letters are counted together.
[[nodiscard]] std::string army_phrase(const TableRules& rules, std::string_view letters);

/// Whether mate is the only way to win.
[[nodiscard]] bool only_mate_wins(const TableRules& rules);

/// Such as "A side wins when it mates, stalemates or bares the king."
[[nodiscard]] std::string goal_sentence(const TableRules& rules);

/// "win", "loss" or "draw" for the side that is stalemated, or "count" if the numbers of men decide.
[[nodiscard]] std::string_view stalemate_result(const TableRules& rules);

}  // namespace ashta::operations
