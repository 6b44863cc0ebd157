// The values of a table that counts solutions: how long the shortest are, and whether there are several.
//
// They are kept as a grade whose distance is twice the plies, plus one if there are several. So such a table
// has the same log, exits and files as any other. A helpmate is a win for whoever moves, since both sides
// want it, and a draw stands for no helpmate. Thus win_in(8) is one helpmate of 4 plies, and win_in(9) is
// several.
//
// The functions here take any metric, and for those that count nothing are as in position_value.hpp.
#pragma once

#include <bit>

#include "endgame/rules/position_value.hpp"

namespace ashta {

struct Solutions {
  static constexpr int most_plies = (Metric::most_plies / 2) - 1;

  /// For a win or a loss.
  template <typename Of>
  [[nodiscard]] static constexpr Solutions in(Grade<Of> grade) {
    return of_distance(grade.plies());
  }
  [[nodiscard]] static constexpr Solutions of_distance(int distance) {
    return {distance / 2, distance % 2 == 1};
  }

  [[nodiscard]] constexpr int distance() const { return (2 * plies) + (are_several ? 1 : 0); }
  [[nodiscard]] constexpr Value value(Metric metric) const {
    return metric.is_helpmate() || Metric::is_win(plies) ? Value::win_in(distance())
                                                         : Value::loss_in(distance());
  }

  int plies = 0;
  bool are_several = false;
};

[[nodiscard]] constexpr Worth worth_of_move_to(Value after, Metric metric) {
  if (!metric.counts_solutions() || !after.is_legal() || after.is_draw()) return worth_of_move_to(after);
  const auto [plies, are_several] = Solutions::in(after);
  return Worth(Solutions{plies + 1, are_several && metric.counted() != Counted::keys}.value(metric));
}

/// The worth of having both of two different moves, if solutions are counted: two wins of one length make
/// several. It has no branch, so loops over it vectorise.
[[nodiscard]] constexpr Worth counted_together(Worth a, Worth b) {
  const Worth best = Worth::better_of(a, b);
  const bool tie = (a.code() ^ b.code()) <= 1 && best.is_win();
  return std::bit_cast<Worth>(static_cast<std::uint16_t>(best.code() & ~unsigned{tie}));
}

/// The same under any metric.
[[nodiscard]] constexpr Worth together(Worth a, Worth b, Metric metric) {
  return metric.counts_solutions() ? counted_together(a, b) : Worth::better_of(a, b);
}

/// See the function of the same name in position_value.hpp.
[[nodiscard]] constexpr Worth with_en_passant(Worth step, Worth capture, bool must, Metric metric) {
  if (!metric.counts_solutions()) return with_en_passant(step, capture, must);
  if (!step.is_legal() || !capture.is_legal()) return step;
  const Worth if_captured = worth_of_move_to(value_by_best_move(capture), metric);
  if (step == Worth::stalemate() || (!step.is_draw() && Solutions::in(step).plies == 1)) return if_captured;
  if (metric.is_helpmate()) return counted_together(step, if_captured);
  const bool wins_both_ways = step.is_loss() && if_captured.is_loss() &&
                              Solutions::in(step).plies == Solutions::in(if_captured).plies;
  return wins_both_ways ? Worth(Solutions{Solutions::in(step).plies, true}.value(metric))
                        : std::min(step, if_captured);
}

static_assert(counted_together(Worth::win_in(8), Worth::win_in(8)) == Worth::win_in(9));
static_assert(counted_together(Worth::win_in(8), Worth::win_in(13)) == Worth::win_in(8));
static_assert(counted_together(Worth::loss_in(8), Worth::loss_in(8)) == Worth::loss_in(8));
static_assert(counted_together(Worth::draw(), Worth::draw()) == Worth::draw());

}  // namespace ashta
