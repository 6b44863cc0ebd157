#include "operations/soldiers/march_text.hpp"

#include <fmt/format.h>

#include <cassert>
#include <set>

#include "operations/common/layout.hpp"
#include "operations/soldiers/march_picture.hpp"
#include "operations/soldiers/proof.hpp"
#include "soldiers/geometry.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

std::string proof_phrase(Proof proof) {
  return proof == Proof::weights
             ? "by exact weights"
             : "by the solver CBC, on an integer programme that holds on the endless board";
}

std::string jump_text(const SoldierJump& jump) {
  return fmt::format("({}) to ({})", fmt::join(jump.from, ", "), fmt::join(jump.to, ", "));
}

std::string march_text(const March& march) {
  constexpr std::size_t most_listed = 250;
  const std::string board = MarchLayout(march).text({march.army.begin(), march.army.end()});
  if (march.moves.size() > most_listed)
    return fmt::format("\n{}--json lists the men and the {} jumps.\n", board,
                       with_commas(march.moves.size()));
  std::string text = '\n' + board;
  for (std::size_t place = 0; place < march.moves.size(); ++place)
    text += fmt::format("{:>5}. {}\n", place + 1, jump_text(march.moves[place]));
  return text;
}

}  // namespace

std::string men_phrase(std::uint64_t men) { return with_commas(men) + (men == 1 ? " man" : " men"); }

std::string soldier_solution_text(const SoldierSolution& solution) {
  const March& march = solution.march;
  const std::string goal = fmt::format("row {} {}", march.target.back(), soldier_game_phrase(march.game));
  const std::string bound = fmt::format("At least {} are needed, {}.", men_phrase(solution.lower_bound),
                                        proof_phrase(solution.lower_bound_by));
  if (march.army.empty())
    return paragraph(fmt::format("No army for {} was found in the time given. {}", goal, bound));
  return paragraph(fmt::format("{} reach {}{} {}", men_phrase(march.army.size()), goal,
                               solution.is_optimal() ? ", and no fewer do."
                                                     : ". That is the best found, and is not proved least.",
                               bound)) +
         march_text(march);
}

std::string army_reach_text(const ArmyReach& reach, std::optional<int> wanted) {
  const int row = reach.march.target.back();
  std::string rest = fmt::format(", and no higher, {}", proof_phrase(reach.no_higher_by));
  if (reach.no_higher_by == Proof::none)
    rest = wanted && row >= *wanted ? "" : ". The time ran out before the next row was decided";
  const bool falls_short = wanted && row < *wanted && reach.no_higher_by != Proof::none;
  return paragraph(fmt::format("This army of {} {}reaches row {} {}{}.", men_phrase(reach.march.army.size()),
                               falls_short ? fmt::format("falls short of row {}: it ", *wanted) : "", row,
                               soldier_game_phrase(reach.march.game), rest)) +
         march_text(reach.march);
}

void step_through(const March& march, const std::vector<ExactWeight>& weights, Output& output) {
  assert(weights.size() == march.moves.size() + 1);
  const MarchLayout layout(march);
  std::set<SoldierCell> men(march.army.begin(), march.army.end());
  for (std::size_t made = 0; made < weights.size(); ++made) {
    std::string heading = "The start";
    if (made > 0) {
      const SoldierJump& jump = march.moves[made - 1];
      soldiers::make_jump(jump, men);
      heading = fmt::format("Jump {} of {}, {}", made, march.moves.size(), jump_text(jump));
    }
    output.write(fmt::format("{}: {}, of weight {}, about {:.6f}\n{}", heading, men_phrase(men.size()),
                             weight_text(weights[made]), weights[made].value, layout.text(men)));
    if (!output.pause()) return;
  }
}

}  // namespace ashta::operations
