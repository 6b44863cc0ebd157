// The rules of a variant that no table can express. Each function names the first that it finds, by its key
// in variants.ini, or returns an empty string. To teach the solver a rule is to take a row out of these
// lists.
#pragma once

#include "endgame/rules/table_rules.hpp"

namespace ashta {

[[nodiscard]] std::string inexpressible_game_rule(const Variant& variant);
[[nodiscard]] std::string inexpressible_piece_rule(const Variant& variant, Slot slot);
/// Those of promotion, the double step and en passant, for the piece with the letter P.
[[nodiscard]] std::string inexpressible_pawn_rule(const Variant& variant, Slot slot);

/// For a pawn that has no such rule.
[[nodiscard]] PawnRules pawn_rules_of(const Variant& variant, Slot slot);

}  // namespace ashta
