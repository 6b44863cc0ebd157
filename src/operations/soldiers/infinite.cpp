#include <fmt/core.h>

#include "ashta/infinite_march.hpp"
#include "operations/common/layout.hpp"
#include "operations/list.hpp"
#include "operations/soldiers/march_picture.hpp"
#include "operations/soldiers/soldier_parts.hpp"

namespace ashta::operations {
namespace {

constexpr std::string_view infinite_rules =
    "This needs a game whose jumps are in a linear order, but not a well-ordered one: a whoosh makes "
    "endlessly many jumps outwards, and then endlessly many back, of which none is the first. Each cell "
    "changes only finitely often, and each jump is legal by the histories of its three cells.";

std::string infinite_march_text(const std::vector<Manoeuvre>& manoeuvres) {
  std::string text = paragraph(
      "The whole half-plane reaches row 5 in infinitely many jumps, as Simon Tatham and Gareth Taylor found. "
      "Each step below has been checked for its men, its room and its exact weight.");
  for (const Manoeuvre& manoeuvre : manoeuvres) {
    text += fmt::format("\n{}:\n", manoeuvre.claim);
    for (const InfiniteStep& step : manoeuvre.steps)
      text += fmt::format("  {}\n      men: {}\n      weight: {}\n", step.action, step.men,
                          weight_text(step.weight));
  }
  return text + '\n' + paragraph(infinite_rules);
}

struct SoldiersInfiniteOperation {
  /// If not 0, the JSON has a `view` of the march, out to so many cells from the origin.
  int reach = 0;

  void declare(Options& table) {
    table.add("reach", reach, "Also give the jumps within so many cells of the target").request_range(5, 20);
  }

  struct Result {
    std::vector<Manoeuvre> manoeuvres;
    March view;
  };

  Result run(Context& /*context*/) const {
    constexpr int reach_of_picture = 9;
    return {infinite_march(), infinite_march_in_view(reach == 0 ? reach_of_picture : reach)};
  }

  [[nodiscard]] auto json(const Result& result) const {
    const auto step_json = [](const InfiniteStep& step) {
      return object(field<"action">(step.action), field<"men">(step.men),
                    field<"weight">(weight_json(step.weight)));
    };
    const auto manoeuvre_json = [&](const Manoeuvre& manoeuvre) {
      return object(field<"claim">(manoeuvre.claim), field<"steps">(list_of(manoeuvre.steps, step_json)));
    };
    return object(field<"manoeuvres">(list_of(result.manoeuvres, manoeuvre_json)),
                  field<"needs">(infinite_rules),
                  only_if(reach != 0, field<"view">(march_json(result.view))));
  }

  static std::string text(const Result& result) { return infinite_march_text(result.manoeuvres); }
  static std::string svg(const Result& result) {
    return MarchLayout(result.view, false).svg("The whole half-plane to row 5");
  }
};

}  // namespace

Operation soldiers_infinite_operation() {
  return operation<SoldiersInfiniteOperation>(
      {.group = &soldiers_group,
       .name = "infinite",
       .summary = "Reach row 5 in infinitely many jumps, and check each step",
       .examples = "ashta soldiers infinite\n"
                   "ashta soldiers infinite --svg row5.svg",
       .picture = "the part near the target as an animation"});
}

}  // namespace ashta::operations
