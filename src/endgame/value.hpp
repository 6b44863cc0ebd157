#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace ashta {

/// The result of a position for the side to move, with its distance to mate in plies.
/// Values sort by that side's preference, so the best of several is their maximum.
class Value {
 public:
  static constexpr int most_plies = 32000;

  /// No such position. It sorts below every other value, and its code is zero.
  constexpr Value() = default;

  [[nodiscard]] static constexpr Value draw() { return Value(draw_code); }
  /// A draw with no legal move. An en passant right can overturn it, unlike other draws.
  [[nodiscard]] static constexpr Value stalemate() { return Value(draw_code - 1); }
  /// A win if `plies` is odd, and a loss if it is even.
  [[nodiscard]] static constexpr Value mate_in(int plies) {
    return Value(plies % 2 == 0 ? 1 + plies : top_code - plies);
  }

  /// Their maximum, without the branch that std::max compiles to.
  [[nodiscard]] static constexpr Value better_of(Value a, Value b) {
    return Value(std::max<int>(a.code_, b.code_));
  }

  [[nodiscard]] constexpr bool is_legal() const { return code_ != 0; }
  [[nodiscard]] constexpr bool is_win() const { return code_ > draw_code; }
  [[nodiscard]] constexpr bool is_draw() const { return code_ == draw_code || code_ == draw_code - 1; }
  [[nodiscard]] constexpr bool is_loss() const { return is_legal() && code_ < draw_code - 1; }
  /// For a win or a loss.
  [[nodiscard]] constexpr int plies() const { return std::min(code_ - 1, top_code - code_); }
  [[nodiscard]] constexpr std::uint16_t code() const { return code_; }

  /// 0 if not legal, 1 if drawn, and otherwise 2 more than the plies. Written to vectorise.
  [[nodiscard]] constexpr std::uint16_t rank_by_distance() const {
    const auto folded = std::min(code_, static_cast<std::uint16_t>(-code_));
    const auto decisive = static_cast<std::uint16_t>(folded < draw_code - 1 ? folded : 0);
    return static_cast<std::uint16_t>(decisive + (is_legal() ? 1 : 0));
  }

  /// What a move into this position is worth to the side that makes it. A stalemate stays marked as one.
  [[nodiscard]] constexpr Value one_ply_earlier() const {
    return is_legal() && !is_draw() ? mate_in(plies() + 1) : *this;
  }

  friend constexpr auto operator<=>(Value, Value) = default;

 private:
  static constexpr int draw_code = 0x8000;
  static constexpr int top_code = 0xFFFF;

  constexpr explicit Value(int code) : code_(static_cast<std::uint16_t>(code)) {}

  std::uint16_t code_ = 0;
};

static_assert(Value::mate_in(0).one_ply_earlier() == Value::mate_in(1));
static_assert(Value::mate_in(523).one_ply_earlier().plies() == 524);
static_assert(Value::mate_in(1) > Value::mate_in(3) && Value::mate_in(4) > Value::mate_in(2));

/// The worth of a double step, from its worth if there were no en passant and the worth to the opponent of
/// his best such capture (not legal if he has none).
[[nodiscard]] constexpr Value with_en_passant(Value step, Value capture) {
  if (!step.is_legal() || !capture.is_legal()) return step;
  return step == Value::stalemate() ? capture.one_ply_earlier() : std::min(step, capture.one_ply_earlier());
}

/// The winner's moves in a mate of so many plies: mate in 3 plies is mate in 2.
[[nodiscard]] constexpr int full_moves(int plies) { return (plies + 1) / 2; }

}  // namespace ashta
