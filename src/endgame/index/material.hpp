// A material is the men of an ending, without their squares, such as KRBvKR.
//
// Many materials are the same game: the colours can be swapped, the men listed in any order, and one piece
// given several letters. One of them, the canonical material, stands for all, so each table is solved and
// stored once. Black's moves are defined as White's, turned by half a circle, so the colours can be
// swapped unless a region, a promotion or the goal differs between them, as it does in a helpmate.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "endgame/index/ids.hpp"
#include "endgame/reference/position.hpp"
#include "endgame/rules/table_rules.hpp"

namespace ashta {

/// Only men with small regions, or a tiny board, keep a table of over seven within bounds.
inline constexpr int most_men = 16;

struct Material : IdVector<ManId, Man> {
  using IdVector::IdVector;

  Terms terms;

  friend bool operator==(const Material& a, const Material& b) { return std::is_eq(a <=> b); }
  friend std::strong_ordering operator<=>(const Material& a, const Material& b) {
    const auto by_men = std::lexicographical_compare_three_way(a.begin(), a.end(), b.begin(), b.end());
    return std::is_eq(by_men) ? a.terms <=> b.terms : by_men;
  }
};

/// Where each man of a Material stands, in the same order.
using ManSquares = IdArray<ManId, Square, most_men>;

/// Reads "KRBvKR" as people type it: in any case, with v, vs or - between the sides, or nothing if each
/// has a king. The terms are those of the start position. Throws InputError.
[[nodiscard]] Material parse_material(const TableRules& rules, std::string_view text);

/// For men read from a file. Throws InputError if a letter is not defined, or a side has the wrong number of
/// kings. A side may have no men, since a capture can take its last.
void check_men(const TableRules& rules, const Material& men);

/// Throws InputError if there are too many men, or the game or one of them has a rule that the solver lacks.
void check_solvable(const TableRules& rules, const Material& men);

/// Why some ending of the game has no table, whatever its size. Empty if all its pieces have tables.
[[nodiscard]] std::string first_obstacle(const TableRules& rules);

[[nodiscard]] std::string material_name(const Material& men);

/// Where checks are counted, a position in check is filed with that check still to give. A move that gives
/// check then stays in its table, like any other, and it is the answers that leave.
[[nodiscard]] Material material_of(const TableRules& rules, const Position& position);
[[nodiscard]] Terms filed_terms(const TableRules& rules, const Position& position);
/// The reverse of `material_of`.
[[nodiscard]] Position position_of(const TableRules& rules, const Material& men, const ManSquares& squares,
                                   Colour to_move);

/// What one of the men can become in one move, if limits and terms allow.
[[nodiscard]] std::string promotions_of(const TableRules& rules, const Material& men, Man man);
/// Each once: those of the men, then all that they can ever become.
[[nodiscard]] std::string letters_in_play(const TableRules& rules, const Material& men);

/// Whether one of the men could take this one en passant.
[[nodiscard]] bool allows_en_passant(const TableRules& rules, const Material& men, Man stepper);

/// See rules/orthodox.hpp.
[[nodiscard]] bool is_orthodox(const TableRules& rules, const Material& men);

struct Canonical {
  /// The kings, then the pieces, then the pawns. If the rules are the same for both, the stronger side is
  /// White. In an orthodox table, pieces that move alike have one letter.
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
  /// The squares of `men`, for the material that was given.
  [[nodiscard]] ManSquares given_squares(const Board& board, const ManSquares& own) const {
    ManSquares given{};
    for (const ManId man : men.ids()) given[origin[man]] = square(board, own[man]);
    return given;
  }
};

[[nodiscard]] Canonical canonical(const TableRules& rules, const Material& men);

/// If swapping the colours leaves a canonical material and its rules the same, as in KRvKR: the man that each
/// becomes. Otherwise it is empty.
[[nodiscard]] IdVector<ManId, ManId> counterparts(const TableRules& rules, const Material& men);

[[nodiscard]] inline bool is_canonical(const TableRules& rules, const Material& men) {
  return canonical(rules, men).men == men;
}

}  // namespace ashta
