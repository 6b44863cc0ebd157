// `betza`: what the page's drawing board does to a piece.
#include "piece/betza.hpp"
#include "operations/list.hpp"
#include "piece/atlas.hpp"
#include "piece/behaviour.hpp"
#include "piece/betza_writer.hpp"
#include "piece/orbits.hpp"
#include "support/option_error.hpp"

namespace ashta::operations {
namespace {

struct BetzaOperation {
  std::string piece;
  /// The step to cycle through leap, ride and absent, if it is not zero.
  Offset step;
  /// Its mirror images are cycled with it.
  bool is_symmetric = false;
  std::string symmetry = "identity";

  void declare(Options& table) {
    constexpr int longest = Board::longest_side - 1;
    table.add("piece", piece, "Betza notation, or a name from the atlas").required();
    table
        .add("right", step.x,
             "With up, a step to change: absent, it becomes a leap, then a ride, and then goes")
        .request_range(-longest, longest);
    table.add("up", step.y, "How far forward that step goes").request_range(-longest, longest);
    table.add("symmetric", is_symmetric, "Change its mirror images and turns too");
    table.add("symmetry", symmetry, "Turn the piece by one that 'orbits' lists, such as 'half turn'");
  }

  /// Bent moves cannot be drawn, and are kept as they were written.
  std::string run(Context& /*context*/) const {
    const std::string betza = betza_for(piece);
    std::string straight;
    std::string bent;
    for (const BetzaGroup& group : betza_groups(betza)) {
      if (group.is_straight) straight.append(group.text) += ' ';
      if (!group.is_straight) bent += group.text;
    }
    Rays rays = straight.empty() ? Rays() : parse_betza(straight);
    const Board square(Board::longest_side, Board::longest_side);
    if (step != Offset{}) {
      std::vector<Offset> steps{step};
      for (const Offset image : orbit_of(square, step).members) {
        if (image != step && is_symmetric) steps.push_back(image);
      }
      rays = with_step_cycled(rays, steps);
    }
    const std::vector<Symmetry> symmetries = symmetries_of(square);
    const auto found = std::ranges::find(symmetries, symmetry, &Symmetry::name);
    if (found == symmetries.end())
      throw OptionError({.option = "symmetry", .cause = "give a symmetry as /api/orbits names it"});
    if (bent.empty()) return write_betza(turned(rays, *found));
    if (!Behaviour(parse_betza(bent), square).is_unchanged_by(*found))
      throw OptionError({.option = "symmetry",
                         .cause = "bent moves cannot be turned here; change their direction letters"});
    return (rays.empty() ? "" : write_betza(turned(rays, *found))) + bent;
  }

  static auto json(const std::string& betza) { return object(field<"betza">(betza)); }
};

}  // namespace

Operation betza_operation() {
  return operation<BetzaOperation>(
      {.name = "betza", .summary = "Turn a piece, or change one of its steps", .only_in = Front::request});
}

}  // namespace ashta::operations
