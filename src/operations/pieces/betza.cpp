// `betza`: what the page's drawing board does to a piece.
#include "piece/betza.hpp"
#include "operations/list.hpp"
#include "piece/atlas.hpp"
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
    table.add("piece", piece).required();
    table.add("right", step.x).request_range(-longest, longest);
    table.add("up", step.y).request_range(-longest, longest);
    table.add("symmetric", is_symmetric);
    table.add("symmetry", symmetry);
  }

  Rays run(Context& /*context*/) const {
    Rays rays = parse_betza(betza_for(piece));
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
    return turned(rays, *found);
  }

  static auto json(const Rays& rays) { return object(field<"betza">(write_betza(rays))); }
};

}  // namespace

Operation betza_operation() {
  return operation<BetzaOperation>(
      {.name = "betza", .summary = "Turn a piece, or change one of its steps", .only_in = Front::request});
}

}  // namespace ashta::operations
