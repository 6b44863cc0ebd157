#include "play/rule_advice.hpp"

#include "problem/direct_mate.hpp"

namespace ashta::play {

template <typename Bits>
TableAdvice advice_under_rule(problem::Course<Bits> course, const problem::StoredEndings& endings,
                              const game::Moves& candidates, int longest_sure) {
  if (!endings.dtz(course.state())) return {};
  const Metric metric(course.rules().move_limit);
  // Of equal worths, a move that ends the game is better for the winner, and worse for the loser.
  std::pair<Worth, Worth> best;
  TableAdvice advice;
  for (const game::Move move : candidates) {
    const bool zeroes = game::resets_clock(course.state(), move);
    course.play(move);
    const std::optional<Value> after = course.repeats() ? Value::draw() : endings.dtz(course.state());
    course.take_back();
    if (!after) return {};
    const Worth plain = worth_of_move_to(*after);
    const std::pair worths(zeroes ? if_zeroing(plain, metric) : plain, plain);
    if (worths > best) advice.moves.clear();
    if (worths >= best) advice.moves.push_back(move);
    best = std::max(best, worths);
  }
  const Value value = value_by_best_move(best.first);
  const Wdl wdl = wdl_of(value, metric, course.clocks().quiet_plies);
  if (wdl != Wdl::win) advice.mateless_plies = problem::longest_mate_plies;
  if (wdl != Wdl::win && wdl != Wdl::loss) {
    advice.score = Score();
  } else if (value.plies() - 1 <= longest_sure) {
    advice.score = Score{.category = wdl == Wdl::win ? Category::win : Category::loss};
  }
  return advice;
}

template TableAdvice advice_under_rule(problem::Course<game::Narrow>, const problem::StoredEndings&,
                                       const game::Moves&, int);
template TableAdvice advice_under_rule(problem::Course<game::Wide>, const problem::StoredEndings&,
                                       const game::Moves&, int);
template TableAdvice advice_under_rule(problem::Course<game::Huge>, const problem::StoredEndings&,
                                       const game::Moves&, int);

}  // namespace ashta::play
