// What a piece does on one board, however it was written: R, WW, W7 and RW behave alike on 8x8.
#pragma once

#include <functional>
#include <vector>

#include "grid/symmetry.hpp"
#include "piece/ray.hpp"

namespace ashta {

/// One way to reach one square, either by moving or by capturing.
struct Reach {
  Offset to;
  bool captures = false;
  bool initial_only = false;
  bool en_passant = false;
  Hop hop = Hop::none;
  /// The squares passed, nearest first. They must be empty, except that a hopper needs exactly one man among
  /// them, its screen. A grasshopper needs him on the last, and a bent move that hops is listed as one.
  std::vector<Offset> path;
  /// The screen is an enemy, and is captured.
  bool takes_screen = false;
  Scope scope = Scope::anywhere;
  /// What a path that swings out needs of the board, as a rose's does. Empty if room for `to` is enough.
  Box detour;

  /// Nothing if the move would leave the board. `sign` is -1 for Black, whose moves are turned by half a
  /// circle.
  [[nodiscard]] std::optional<Square> target(const Board& board, Square from, int sign = 1) const {
    const bool fits = detour == Box() || Box{detour.low * sign, detour.high * sign}.fits(board, from);
    return fits ? board.shifted(from, to * sign) : std::nullopt;
  }
  /// Nothing but the room for `to` decides whether it can be made.
  [[nodiscard]] bool is_leap() const { return path.empty() && detour == Box() && scope == Scope::anywhere; }

  friend auto operator<=>(const Reach&, const Reach&) = default;
};

/// Whether `wide` allows its move in every position in which `narrow` does.
[[nodiscard]] bool covers(const Reach& wide, const Reach& narrow);

class Behaviour {
 public:
  Behaviour(const Rays& rays, const Board& board);

  /// Sorted, and without any reach that another one `covers`.
  [[nodiscard]] const std::vector<Reach>& reaches() const { return reaches_; }

  /// The moves and captures that fit on the board, summed over its squares: a rough measure of strength.
  [[nodiscard]] int mobility() const { return mobility_; }

  /// The same with only some of its reaches. Its mobility stays.
  [[nodiscard]] Behaviour only(const auto& is_kept) const {
    Behaviour part = *this;
    std::erase_if(part.reaches_, std::not_fn(is_kept));
    return part;
  }

  [[nodiscard]] bool is_unchanged_by(Symmetry symmetry) const;
  /// No man can block it, and it needs no screen.
  [[nodiscard]] bool is_leaper() const;
  /// It captures exactly as it moves.
  [[nodiscard]] bool captures_as_it_moves() const;

  /// Weaker pieces sort first.
  friend auto operator<=>(const Behaviour&, const Behaviour&) = default;

 private:
  int mobility_ = 0;
  std::vector<Reach> reaches_;
};

}  // namespace ashta
