// Positions as problem composers type them: "white Kc2 Gh1 Sa3 black Ka1".
//
// A man is his letter and his square, and a pawn needs no letter. Like men may share one, as in "Pa2b2". A
// last word "w" or "b" gives the side to move.
#pragma once

#include "variant/man.hpp"
#include "variant/variant.hpp"

namespace ashta {

/// What stands for the fields that a position leaves out.
struct Unstated {
  Colour to_move = Colour::white;
  /// For a list of men: a king and a rook on their first squares may castle, as problemists agree.
  bool allows_castling = false;
};

[[nodiscard]] bool is_piece_list(std::string_view text);

/// The FEN for a list of men. A FEN is left as it is, but gets a side to move if it has none. Throws
/// InputError.
[[nodiscard]] std::string as_fen(const Variant& variant, std::string_view text, Unstated unstated = {});

/// The men of one word, such as "Ra1h1". They are White's if it starts with a capital. Throws InputError.
[[nodiscard]] std::vector<PlacedMan> read_placed_men(const Variant& variant, std::string_view word);

}  // namespace ashta
