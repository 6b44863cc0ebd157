// The rules of a variant that no table can express. Each function names the first that it finds, by its key
// in variants.ini, or returns an empty string. To teach the solver a rule is to take a row out of these
// lists.
#pragma once

#include "endgame/rules/goal.hpp"
#include "endgame/rules/piece_type.hpp"

namespace ashta {

[[nodiscard]] std::string inexpressible_game_rule(const Variant& variant, const Goal& goal);
[[nodiscard]] std::string inexpressible_piece_rule(const Variant& variant, const Goal& goal,
                                                   const PieceTypes& pieces, const PieceType& piece);

/// Why the solutions of a game's endings, or of those with some piece, cannot be counted. Empty if they can.
[[nodiscard]] std::string counting_obstacle(const Variant& variant, const Goal& goal);
[[nodiscard]] std::string counting_obstacle(const PieceType& piece);

}  // namespace ashta
