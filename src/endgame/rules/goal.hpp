// The goal of a table's game: who is royal, when the game is over, and who has then won.
//
// Retrograde analysis starts from the finished games, so the goal decides every value in a table. The search,
// the deep check and the wording of a verdict all ask it, and none of them has a rule of its own.
#pragma once

#include <string_view>

#include "ashta/rules.hpp"
#include "endgame/rules/position_value.hpp"
#include "variant/man.hpp"

namespace ashta {

class Goal {
 public:
  constexpr Goal(char royal, Stalemate stalemate) : royal_(royal), stalemate_(stalemate) {}

  /// The man whom a side may not leave in check. Each side has exactly one, and he is never captured.
  [[nodiscard]] constexpr Man royal(Colour colour) const { return {royal_, colour}; }
  [[nodiscard]] constexpr bool is_royal(Man man) const { return man.letter == royal_; }

  /// The value of a finished game, which is one in which the side to move has no legal move.
  [[nodiscard]] constexpr Value value_without_moves(bool in_check) const {
    return in_check || stalemate_ == Stalemate::loss ? Value::mate_in(0) : Value::draw();
  }
  [[nodiscard]] constexpr bool stalemate_draws() const { return value_without_moves(false).is_draw(); }

  /// What the winner does, as in "neither side can force mate" and "king and rook mate a bare king".
  [[nodiscard]] constexpr std::string_view verb() const {
    return stalemate_draws() ? "mate" : "mate or stalemate";
  }

  /// As options and table files state it.
  [[nodiscard]] constexpr Stalemate stalemate() const { return stalemate_; }

 private:
  char royal_;
  Stalemate stalemate_;
};

}  // namespace ashta
