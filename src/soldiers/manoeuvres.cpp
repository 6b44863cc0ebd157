#include "soldiers/manoeuvres.hpp"

#include <algorithm>
#include <stdexcept>

namespace ashta::soldiers {
namespace {

using Kind = Step::Kind;

Box cell_box(int x, int y) { return {{x, x}, {y, y}}; }

/// Along one axis, the half-line that starts `back` cells behind the landing and runs against the motion.
/// With no motion on that axis, just the landing.
Range trail(int landing, int motion, int back) {
  if (motion == 0) return {landing, landing};
  return motion > 0 ? Range{-endless, landing - back} : Range{landing + back, endless};
}

}  // namespace

Region Step::takes() const {
  const int x = landing.x.low;
  const int y = landing.y.low;
  if (kind == Kind::whoosh) return Region({trail(x, right, 2), trail(y, up, 2)});
  if (kind == Kind::megawhoosh) return Region({trail(x, right, 1), trail(y, 1, 3)});
  if (kind == Kind::march) return Region({{-endless, endless}, trail(y, 1, 5)});
  return Region(landing).shifted(-right, -up) | Region(landing).shifted(-2 * right, -2 * up);
}

Region Step::needs_clear() const {
  const int y = landing.y.low;
  if (kind == Kind::whoosh) return Region(landing) | Region(landing).shifted(-right, -up);
  if (kind == Kind::megawhoosh) return Region(landing) | Region({trail(landing.x.low, right, 1), {y - 2, y}});
  if (kind == Kind::march) return Region({{-endless, endless}, {y - 4, y}});
  return Region(landing);
}

std::vector<Step> Step::parts() const {
  const int x = landing.x.low;
  const int y = landing.y.low;
  const auto behind = [&](int columns, int rows) { return cell_box(x - (columns * right), y - rows); };
  if (kind == Kind::whoosh)
    return {{Kind::jumps, behind(1, up), right, up},
            {Kind::whoosh, behind(2, 2 * up), right, up},
            {Kind::jumps, landing, right, up}};
  // The two nearest columns are whooshed up, and the last jump joins their two men. Each first needs one more
  // man on top. The top two rows of the other columns make one of those. What is left of those columns is a
  // quarter-plane again, whose megawhoosh makes the other.
  if (kind == Kind::megawhoosh)
    return {{Kind::jumps, {trail(x, right, 3), {y - 2, y - 2}}, 0, 1},
            {Kind::whoosh, behind(1, 2), right, 0},
            {Kind::megawhoosh, behind(2, 2), right, 1},
            {Kind::whoosh, behind(1, 0), 0, 1},
            {Kind::whoosh, behind(2, 0), 0, 1},
            {Kind::jumps, landing, right, 0}};
  if (kind == Kind::march)
    return {{Kind::megawhoosh, behind(0, 2), 1, 1},
            {Kind::whoosh, behind(0, 3), 0, 1},
            {Kind::jumps, behind(0, 1), 0, 1},
            {Kind::megawhoosh, behind(0, 2), -1, 1},
            {Kind::jumps, landing, 0, 1}};
  return {};
}

std::string Step::text() const {
  const std::string to = " to " + Region(landing).text();
  if (kind == Kind::jumps) return "Jump " + Region(landing).shifted(-2 * right, -2 * up).text() + to;
  if (kind == Kind::march) return "March " + takes().text() + to;
  return (kind == Kind::whoosh ? "Whoosh " : "Megawhoosh ") + takes().text() + to;
}

std::vector<Region> checked_course(const Step& whole, const std::vector<Step>& parts) {
  const auto require = [](bool holds, const Step& step, const char* fault) {
    if (!holds) throw std::logic_error(step.text() + ' ' + fault);
  };
  const auto weight_of = [&](const Region& men) {
    return men.weight(whole.landing.x.low, whole.landing.y.low);
  };
  const Region ground = whole.takes() | whole.needs_clear();
  std::vector<Region> course;
  Region men = whole.takes();
  for (const Step& part : parts) {
    require((part.takes() - men).is_empty(), part, "lacks men");
    require((part.needs_clear() & men).is_empty(), part, "has a man in its way");
    require((part.needs_clear() - ground).is_empty(), part, "strays");
    const bool is_same_way = part.right == whole.right && part.up == whole.up;
    require(
        part.kind < whole.kind || (part.kind == whole.kind && is_same_way && part.landing != whole.landing),
        part, "goes in a circle");
    men = (men - part.takes()) | Region(part.landing);
    require(weight_of(men) == Golden(1), part, "changes the weight");
    course.push_back(men);
  }
  require(men == Region(whole.landing), whole, "leaves other men");
  return course;
}

}  // namespace ashta::soldiers
