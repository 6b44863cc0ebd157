#include "play/profile.hpp"

#include <algorithm>
#include <cmath>

#include "piece/betza.hpp"
#include "piece/colour_rule.hpp"
#include "piece/travel.hpp"
#include "support/text.hpp"

namespace ashta::play {
namespace {

/// The share of squares that are occupied half way through a game.
double crowding_of(const Variant& variant) {
  const std::string_view men = split(variant.start_men(), "[").front();
  const double at_start =
      static_cast<double>(std::ranges::count_if(men, is_letter)) / (variant.files * variant.ranks);
  return std::clamp(men.empty() ? 0.25 : at_start / 2, 0.1, 0.4);
}

double chance_of(const Reach& reach, double crowding) {
  const auto passed = static_cast<double>(reach.path.size());
  if (reach.hop == Hop::none) return std::pow(1 - crowding, passed);
  // A hopper loses its screens as men are traded, just when other pieces gain room, so it is discounted.
  constexpr double fading = 0.7;
  return fading * (reach.hop == Hop::cannon ? passed : 1) * crowding * std::pow(1 - crowding, passed - 1);
}

}  // namespace

PieceProfile profile_of(const game::CompiledRules<game::Wide>& compiled, Colour colour, game::Type type) {
  const Board& board = compiled.board;
  const Variant& variant = compiled.variant;
  const game::Kind<game::Wide>& kind = compiled.armies[colour].kinds[type];
  const Rays rays = parse_betza(compiled.piece(type).betza);
  const Behaviour behaviour(rays, board);
  const double crowding = crowding_of(variant);
  PieceProfile profile{
      .mobility = std::vector<double>(board.squares()),
      .is_colour_bound = std::ranges::all_of(behaviour.reaches(), keeps_colour, &Reach::to),
      .rides = std::ranges::any_of(rays, [](const Ray& ray) { return ray.range > 1; }),
      .is_one_way = std::ranges::all_of(rays, [](const Ray& ray) { return ray.step.y >= 0; })};
  for (const Square from : game::EachSquare(kind.region)) {
    const bool keeps_to_file =
        compiled.slots[type] == soldier_slot && own_rank(board, colour, from) < variant.soldier_rank;
    for (const Reach& reach : behaviour.reaches()) {
      const auto to = board.shifted(from, as_moved_by(colour, reach.to));
      if (!to || (kind.region & game::bit<game::Wide>(*to)) == 0 || reach.initial_only ||
          (keeps_to_file && reach.to.x != 0))
        continue;
      profile.mobility[from] += chance_of(reach, crowding) * (reach.captures ? 0.7 : 0.3);
    }
    profile.mean_mobility += profile.mobility[from] / game::count(kind.region);
  }

  // Value grows faster than linearly with the number of moves, as H. G. Muller found for short leapers.
  const double mobility = profile.mean_mobility;
  double value = (57 * mobility) + (0.8 * mobility * mobility);
  const int regions =
      profile.is_one_way ? 1 : Travel(behaviour, board, [](Square) { return false; }).regions();
  if (regions > 1) value *= regions == 2 ? 0.9 : 0.8;
  profile.is_pawn =
      variant.promotes_as_pawn(colour, compiled.slots[type]) && kind.crowning != 0 && value < 200;
  profile.value = profile.is_pawn ? 100 : std::max(static_cast<int>(value), 60);
  return profile;
}

}  // namespace ashta::play
