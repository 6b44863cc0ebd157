#include <fmt/core.h>

#include <algorithm>

#include "operations/common/layout.hpp"
#include "operations/common/shared_options.hpp"
#include "operations/common/svg.hpp"
#include "operations/list.hpp"
#include "operations/pieces/card_json.hpp"
#include "piece/orbits.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

constexpr std::array orbit_kinds{OrbitKind::straight, OrbitKind::diagonal, OrbitKind::oblique};

auto count_of(const Orbits& result, OrbitKind kind) {
  return std::ranges::count(result.orbits, kind, &Orbit::kind);
}
auto rideable_in(const Orbits& result) { return std::ranges::count(result.orbits, true, &Orbit::rideable); }

std::string members_phrase(const Orbit& orbit) {
  const auto signed_part = [](int value) { return value == 0 ? "0" : fmt::format("+-{}", value); };
  std::vector<std::string> forms;
  for (const auto [x, y] : orbit.members) {
    if (x >= 0 && y >= 0) forms.push_back(fmt::format("({},{})", signed_part(x), signed_part(y)));
  }
  return joined(forms, " ");
}

std::string burnside_text(const Orbits& result) {
  std::vector<Row> rows{{"Symmetry", "Vectors that it fixes"}};
  std::vector<std::string> terms;
  for (const auto& [symmetry, count] : result.fixed) {
    rows.push_back({symmetry, std::to_string(count)});
    terms.push_back(std::to_string(count));
  }
  return fmt::format("{}\nBurnside's count is ({})/{} = {}: the {} orbits above, and the zero vector.\n",
                     table_text("<>", rows), joined(terms, " + "), terms.size(), result.burnside,
                     result.orbits.size());
}

std::string orbits_text(const Orbits& result) {
  std::vector<Row> rows{{"Betza", "Kind", "Size", "Members", "Rides", "Stabiliser"}};
  for (const Orbit& orbit : result.orbits) {
    rows.push_back({orbit.betza, std::string(kind_name(orbit.kind)), std::to_string(orbit.members.size()),
                    members_phrase(orbit), orbit.rideable ? "yes" : "no", joined(orbit.stabiliser, ", ")});
  }
  const auto rideable = rideable_in(result);
  return fmt::format(
      "{}\n{}\n{}\n{}",
      paragraph(fmt::format(
          "On {}, the {} vectors fall into {} orbits: {} straight, {} diagonal and {} oblique.", result.board,
          with_commas(result.vectors), result.orbits.size(), count_of(result, OrbitKind::straight),
          count_of(result, OrbitKind::diagonal), count_of(result, OrbitKind::oblique))),
      table_text("<<><<<", rows), burnside_text(result),
      paragraph(fmt::format(
          "{0} orbits have room to ride. With each orbit absent, leaping or riding, that describes "
          "3^{0} * 2^{1} - 1 = {2} symmetric pieces, of which {3} are distinct.",
          rideable, std::ssize(result.orbits) - rideable, with_commas(result.symmetric_pieces),
          with_commas(result.distinct_pieces))));
}

/// The grid of vectors, each labelled with its orbit.
std::string orbits_svg(const Orbits& result) {
  const Board board = Board::parse(result.board);
  const double side = std::max(board.width(), board.height()) > 10 ? 44 : 34;
  const Point centre{20 + ((board.width() - 0.5) * side), 46 + ((board.height() - 0.5) * side)};
  const std::string title = fmt::format("{} vectors in {} orbits on {}", with_commas(result.vectors),
                                        result.orbits.size(), result.board);
  Svg svg;
  svg.text({20, 22}, title, "title");
  svg.circle(centre, 11, "ink");
  for (const Orbit& orbit : result.orbits) {
    const std::string label =
        contains(orbit.betza, '(') ? fmt::format("{},{}", orbit.leap.x, orbit.leap.y) : orbit.betza;
    for (const auto [x, y] : orbit.members) {
      const Point at = centre + Point{x * side, -y * side};
      svg.rectangle(at + Point{1 - (side / 2), 1 - (side / 2)}, {side - 2, side - 2}, kind_name(orbit.kind));
      svg.text(at, label, orbit.rideable ? "middle small bold" : "middle small faint");
    }
  }
  Point item{20, centre.y + ((board.height() - 0.5) * side) + 22};
  for (const OrbitKind kind : orbit_kinds) {
    svg.rectangle(item + Point{0, -8}, {16, 16}, kind_name(kind));
    svg.text(item + Point{22, 0}, fmt::format("{} {}", count_of(result, kind), kind_name(kind)));
    item.x += 120;
  }
  svg.text(item, fmt::format("{} can ride", rideable_in(result)), "bold");
  return svg.document({std::max(2 * centre.x, 500.0), item.y + 22}, title);
}

struct OrbitsOperation {
  std::string board = RuleOptions().board;

  void declare(Options& table) { add_board(table, board); }

  Orbits run(Context& /*context*/) const { return orbits(board); }

  static auto json(const Orbits& result) {
    const auto fixed_json = [](const FixedVectors& each) {
      return object(field<"name">(each.symmetry), field<"fixes">(each.count));
    };
    const auto orbit_json = [](const Orbit& orbit) {
      return object(field<"leap">(offset_json(orbit.leap)), field<"betza">(orbit.betza),
                    field<"kind">(kind_name(orbit.kind)),
                    field<"members">(list_of(orbit.members, offset_json)),
                    field<"stabiliser">(orbit.stabiliser), field<"rideable">(orbit.rideable));
    };
    return object(
        field<"board">(result.board), field<"vectors">(result.vectors), field<"orbits">(result.orbits.size()),
        field<"straight">(count_of(result, OrbitKind::straight)),
        field<"diagonal">(count_of(result, OrbitKind::diagonal)),
        field<"oblique">(count_of(result, OrbitKind::oblique)), field<"rideable">(rideable_in(result)),
        field<"symmetric_pieces">(Digits{result.symmetric_pieces}),
        field<"distinct_pieces">(Digits{result.distinct_pieces}), field<"burnside">(result.burnside),
        field<"symmetries">(list_of(result.fixed, fixed_json)),
        field<"orbit_list">(list_of(result.orbits, orbit_json)));
  }

  static std::string text(const Orbits& result) { return orbits_text(result); }
  static std::string svg(const Orbits& result) { return orbits_svg(result); }
};

}  // namespace

Operation orbits_operation() {
  return operation<OrbitsOperation>({.name = "orbits",
                                     .summary = "Sort a board's moves by symmetry, and count its pieces",
                                     .examples = "ashta orbits\n"
                                                 "ashta orbits --board 10x8 --svg orbits.svg",
                                     .picture = "the grid of vectors"});
}

}  // namespace ashta::operations
