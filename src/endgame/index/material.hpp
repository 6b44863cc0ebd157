// A material is the men of an ending, without their squares, such as KRBvKR.
//
// Many materials are the same game: the colours can be swapped, the men listed in any order, and one piece
// given several letters. One of them, the canonical material, stands for all, so each table is solved and
// stored once. Swapping the colours is sound because Black's moves are defined as White's, turned by half a
// circle.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "endgame/index/ids.hpp"
#include "endgame/reference/position.hpp"
#include "endgame/rules/table_rules.hpp"

namespace ashta {

inline constexpr int most_men = 7;

using Material = IdVector<ManId, Man>;
/// Where each man of a Material stands, in the same order.
using ManSquares = IdArray<ManId, Square, most_men>;

/// Reads "KRBvKR" as people type it: in any case, with v, vs, - or nothing between the sides.
/// Throws InputError.
[[nodiscard]] Material parse_material(const TableRules& rules, std::string_view text);

/// Throws InputError if there are too many men, or the game or one of them has a rule that the solver lacks.
void check_solvable(const TableRules& rules, const Material& men);

[[nodiscard]] std::string material_name(const Material& men);
[[nodiscard]] Material material_of(const Position& position);

/// Each once: those of the men, then those that a pawn among them can become.
[[nodiscard]] std::string letters_in_play(const TableRules& rules, const Material& men);

[[nodiscard]] inline bool is_pawn(Man man) { return man.letter == pawn_letter; }

struct Canonical {
  /// The kings, then the pieces, then the pawns. The stronger side is White, and pieces that move alike
  /// have one letter.
  Material men;
  /// Whether the colours were swapped. Squares are then turned by half a circle.
  bool flipped = false;
  /// For each of `men`, its place in the material that was given.
  IdVector<ManId, ManId> origin;

  /// These two turn a given square or side into the canonical one. Each is its own inverse.
  [[nodiscard]] Square square(const Board& board, Square given) const {
    return flipped ? board.half_turned(given) : given;
  }
  [[nodiscard]] Colour side(Colour given) const { return flipped ? opponent(given) : given; }
};

[[nodiscard]] Canonical canonical(const TableRules& rules, const Material& men);

[[nodiscard]] inline bool is_canonical(const TableRules& rules, const Material& men) {
  return canonical(rules, men).men == men;
}

}  // namespace ashta
