#include "ashta/infinite_march.hpp"

#include <fmt/core.h>

#include "ashta/errors.hpp"
#include "soldiers/manoeuvres.hpp"

namespace ashta::soldiers {
namespace {

Manoeuvre described(const Step& whole) {
  const auto state = [&](const std::string& action, const Region& men) {
    return InfiniteStep{action, men.text(), men.weight(0, 5).exact()};
  };
  const std::vector<Step> parts = whole.parts();
  const std::vector<Region> course = checked_course(whole, parts);
  Manoeuvre manoeuvre{whole.text(), {state("Start", whole.takes())}};
  for (std::size_t place = 0; place < parts.size(); ++place)
    manoeuvre.steps.push_back(state(parts[place].text(), course[place]));
  return manoeuvre;
}

/// Checks a manoeuvre, and its parts to a depth of `levels`. Two levels are enough for the whole march, since
/// every deeper manoeuvre is a shifted copy of one within them.
void check_within(const Step& whole, int levels) {
  if (whole.kind == Step::Kind::jumps) return;
  static_cast<void>(checked_course(whole, whole.parts()));
  for (const Step& part : levels > 0 ? whole.parts() : std::vector<Step>()) check_within(part, levels - 1);
}

void add_jumps_in_view(const Step& step, int reach, std::vector<SoldierJump>& jumps) {
  const Region view({{-reach, reach}, {-reach, reach}});
  if (((step.takes() | step.needs_clear()) & view).is_empty()) return;
  for (const Step& part : step.parts()) add_jumps_in_view(part, reach, jumps);
  const int y = step.landing.y.low;
  for (int away = 0; step.kind == Step::Kind::jumps && away <= reach + 2; ++away) {
    for (const int x : away == 0 ? std::vector{0} : std::vector{-away, away}) {
      const SoldierCell from{x - (2 * step.right), y - (2 * step.up)};
      if (step.landing.x.has(x) && (view.has(x, y) || view.has(from[0], from[1])))
        jumps.push_back({from, {x, y}});
    }
  }
}

}  // namespace
}  // namespace ashta::soldiers

namespace ashta {

std::vector<Manoeuvre> infinite_march() {
  const soldiers::Step& whole = soldiers::march_to_row_five;
  soldiers::check_within(whole, 2);
  return {soldiers::described(whole.parts()[1]), soldiers::described(whole.parts()[0]),
          soldiers::described(whole)};
}

March infinite_march_in_view(int reach) {
  if (reach < 5 || reach > 20) throw InputError(fmt::format("a view of {} cells: give from 5 to 20", reach));
  March march{.target = {0, 5}};
  for (int x = -reach; x <= reach; ++x) {
    for (int y = -reach; y <= 0; ++y) march.army.push_back({x, y});
  }
  soldiers::add_jumps_in_view(soldiers::march_to_row_five, reach, march.moves);
  return march;
}

}  // namespace ashta
