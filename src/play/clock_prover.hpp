// Decides whether a table's win can be forced before the move-count rule draws the game.
//
// A table knows the distance to mate, and nothing of the clock. A mate that is nearer than the draw is sure.
// Any other needs a move that resets the clock in time, and keeps a win that can itself be forced. This looks
// for that in a depth-first search, in which the table rules out every move that gives the win away and sorts
// the rest. Both answers are proofs, but a large ending may need more probes than it is allowed.
#pragma once

#include <functional>
#include <map>

#include "problem/course.hpp"
#include "problem/stored_endings.hpp"

namespace ashta::play {

struct ClockProof {
  enum class Answer : std::uint8_t { unknown, mates, fails };

  Answer answer = Answer::unknown;
  /// Of a mate: the most plies before the clock is first reset or the game ends, and the most in all.
  int quiet_plies = 0;
  int plies = 0;
};

/// What has been proved so far. It is kept from move to move, so that a win that was begun is carried
/// through.
struct ClockMemory {
  struct Known {
    /// The mate that needs the least of the clock.
    ClockProof mate;
    /// The most plies left on the clock with which there is none.
    int too_few = 0;
  };

  std::map<game::Key, Known> positions;
  /// The positions that could not be repeated when all this was proved.
  std::vector<game::Key> spent;
};

struct TableMove {
  game::Move move;
  bool resets_clock = false;
  /// For the mover, with this move among the plies. Nothing if the table is missing.
  std::optional<Score> score;
  /// By how many plies the table's mate is further off than the clock's draw.
  int lateness = 0;
};

template <typename Bits>
class ClockProver {
 public:
  /// No table's mate that is longer than `longest_sure` is taken on trust; see `StoredEndings::longest_sure`.
  ClockProver(problem::Course<Bits> course, const problem::StoredEndings& endings, int longest_sure,
              ClockMemory& memory, std::function<bool()> should_stop);

  [[nodiscard]] std::uint64_t probes() const { return probes_; }
  [[nodiscard]] int plies_left() const { return course_.plies_left(); }
  [[nodiscard]] problem::Course<Bits>& course() { return course_; }
  /// Whether a table's mate in so many plies needs no proof.
  [[nodiscard]] bool is_sure(int plies, int left) const;
  /// From now on it searches no new position once `probes` has reached this.
  void allow(std::uint64_t probes) { most_probes_ = probes; }
  [[nodiscard]] bool is_worn_out() const { return probes_ >= most_probes_ || should_stop_(); }

  /// The moves with their scores, the best by the table first. `left` is the plies left on the clock.
  [[nodiscard]] std::vector<TableMove> assess(const game::Moves& moves, int left);

  /// Whether the side that the table gives as the winner after a move can force the mate.
  [[nodiscard]] ClockProof prove(const TableMove& move, int left);

  /// Whether the clock lasts if both sides play the table's best moves after this one. That proves nothing,
  /// since the loser may prefer a quicker mate that puts off the next reset.
  [[nodiscard]] bool line_fits(const TableMove& move, int left);

 private:
  [[nodiscard]] int left_after(bool resets_clock, int left) const;

  [[nodiscard]] std::vector<TableMove> assess_all(int left);
  [[nodiscard]] ClockProof prove_position(bool attacks, int left);
  [[nodiscard]] ClockProof try_moves(bool attacks, int left);

  problem::Course<Bits> course_;
  const problem::StoredEndings& endings_;
  int longest_sure_;
  ClockMemory& memory_;
  std::function<bool()> should_stop_;
  std::uint64_t probes_ = 0;
  std::uint64_t most_probes_ = 0;
};

}  // namespace ashta::play
