// Decides whether one side can force a win within some plies, under any variant's rules. In a selfmate he
// forces his own loss.
//
// It is a depth-first search in which the attacker needs one move that wins, and the defender one that holds.
// No move is skipped, so both answers are proofs. Only the order is a guess: the attacker first tries the
// moves that leave the fewest replies, and the defender those that refuted other tries. The time grows about
// as the attacker's choice of moves to the power of their number.
#pragma once

#include "problem/search.hpp"

namespace ashta::problem {

/// What the hash table keeps of a position.
struct MateProof {
  /// The greater of the two below.
  std::uint8_t plies;
  /// The attacker wins within this many plies. 0 if that is not known of any length.
  std::uint8_t enough;
  /// He does not win within this many.
  std::uint8_t too_few;
  std::uint8_t unused;
  /// The move that last decided the position, for whichever side is to move.
  game::MoveHint hint;
};

template <typename Bits>
class DirectMate final : public SearchOf<Bits> {
 public:
  using SearchOf<Bits>::course;

  /// The attacker is the side to move, and below he "wins" if he meets the fate that is his `aim`.
  DirectMate(Course<Bits> start, Aids aids, Fate aim = Fate::win);

  /// Whether the attacker wins within `plies` of a move, that move among them. Throws Cancelled, after which
  /// only `nodes` may be called.
  [[nodiscard]] bool wins_after(game::Move move, int plies);

  /// Adds the quickest attack against the longest defence to `line`, whose only move wins in just `plies`.
  void extend(game::Moves& line, int plies);

 protected:
  [[nodiscard]] std::uint64_t solutions(int plies) override { return wins_within(plies) ? 1 : 0; }

 private:
  struct Level {
    game::Moves moves;
    std::vector<std::pair<int, game::Move>> ranked;
    /// The last move that decided a position at this distance from the start.
    game::Move killer;
  };

  [[nodiscard]] bool wins_within(int plies);
  /// Nothing unless that can be told with no search.
  [[nodiscard]] std::optional<bool> wins_at_a_glance(int plies, bool attacks);
  [[nodiscard]] bool surely_goes_on();
  void sort_moves(Level& level, std::size_t from);

  Colour attacker_;
  Fate aim_;
  std::vector<Level> levels_;
  game::Moves spare_;
};

}  // namespace ashta::problem
