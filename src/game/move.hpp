#pragma once

#include <vector>

#include "game/compiled_rules.hpp"

namespace ashta::game {

enum class Action : std::uint8_t {
  /// With a `piece`, that one also enters from the hand on `from`.
  plain,
  en_passant,
  /// `to` is the rook's square. With a `piece`, that one enters where the king stood.
  castle,
  castle_and_gate_rook,
  /// A pawn becomes `piece`.
  crown,
  /// The man takes its promoted form, which is `piece`, or loses it.
  promote,
  demote,
  /// `piece` comes from the hand, and `from` is `to`.
  drop,
  drop_promoted,
};

struct Move {
  std::uint8_t from = 0;
  std::uint8_t to = 0;
  Action action = Action::plain;
  Type piece = no_type;

  [[nodiscard]] constexpr bool castles() const {
    return action == Action::castle || action == Action::castle_and_gate_rook;
  }
  [[nodiscard]] constexpr bool drops() const { return action >= Action::drop; }
  [[nodiscard]] constexpr bool gates() const {
    return piece != no_type && (action == Action::plain || castles());
  }
  [[nodiscard]] constexpr Square gate() const { return action == Action::castle_and_gate_rook ? to : from; }

  friend constexpr bool operator==(Move, Move) = default;
};

[[nodiscard]] constexpr Move make_move(Square from, Square to, Action action = Action::plain,
                                       Type piece = no_type) {
  return {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to), action, piece};
}

using Moves = std::vector<Move>;

}  // namespace ashta::game
