// Looks up what moves are worth, in the tables that they lead to or in earlier stages of this one.
//
// A `turn` is from `turn_of`: it says who moves, and whether he answers a counted check. Each method calls
// `visit` with the worths of a selection's positions.
#pragma once

#include "endgame/solver/successors.hpp"

namespace ashta {

[[nodiscard]] inline Clock clock_after(const Step& step) {
  return step.zeroes ? Clock::zeroed : Clock::runs_on;
}

/// For one thread.
class MoveReader {
 public:
  MoveReader(const Table& table, const Successors& successors, SliceWorker& worker);

  /// In `moved`, the men stand as after the move. A capture or a promotion always zeroes the clock, so
  /// `clock` is only for other moves.
  void read(const Conversion& move, const Selection& moved, const RunVisitor& visit,
            Clock clock = Clock::runs_on);
  /// For a move that stays in the table, which need not be solved: each legal one is a draw.
  void read_legality(Colour mover, const Selection& moved, const RunVisitor& visit);
  /// The captor stands where he ends, and is known if captures explode. A promotion is not looked at.
  void read_capture(const Conversion& turn, const Selection& moved, ManId captor, ManId victim,
                    const RunVisitor& visit);

  /// Which of a step's arrivals are wanted.
  enum class Arrivals : std::uint8_t { all, promotions };
  /// The captures that a known man can make by one of his steps.
  void read_captures(const Conversion& turn, const Selection& before, ManId man, const Step& step,
                     Arrivals wanted, const RunVisitor& visit);

  /// For when a slice has been solved again.
  void forget_own_worths() { own_worths_held_.reset(); }

 private:
  /// Splits the positions by which of the men from `next` on stand beside the explosion.
  void read_blast(const Conversion& capture, const Selection& moved, std::span<const Square> around,
                  ManId next, const RunVisitor& visit);
  [[nodiscard]] Worth* own_room();
  /// The worths of moves into a solved slice of this table. They last until the next call of any method.
  [[nodiscard]] const Worth* own_worths(Colour mover, SliceId slice, Clock clock);

  const Table& table_;
  const Geometry& geometry_;
  const Successors& successors_;
  SliceWorker& worker_;
  Gatherer gatherer_;
  Destination own_table_;
  PageArray<Worth> own_worths_;
  std::optional<std::tuple<Colour, SliceId, Clock>> own_worths_held_;
  std::vector<Worth> zeroed_run_;
};

}  // namespace ashta
