#include "endgame/index/conversion.hpp"

#include <cassert>

#include "endgame/index/royals.hpp"

namespace ashta {

std::vector<Conversion> conversions_of(const TableRules& rules, const Material& men) {
  std::vector<Conversion> conversions;
  const Royals royals(rules.goal(), men);
  for (const ManId man : royals.capturable()) {
    const Colour colour = men[man].colour;
    conversions.push_back({.mover = opponent(colour), .captured = man, .promoted = {}});
    if (!is_pawn(men[man])) continue;
    for (const char letter : rules.promotions()) {
      conversions.push_back({.mover = colour, .captured = {}, .promoted = man, .letter = letter});
      for (const ManId victim : royals.capturable()) {
        // A promotion on the last rank cannot take a pawn, since none stands there.
        if (men[victim].colour == colour ||
            (is_pawn(men[victim]) && rules.promotion_rank() == rules.board().height()))
          continue;
        conversions.push_back({.mover = colour, .captured = victim, .promoted = man, .letter = letter});
      }
    }
  }
  return conversions;
}

Canonical convert(const TableRules& rules, const Material& men, const Conversion& conversion) {
  assert(conversion.captured || conversion.promoted);
  assert(!conversion.captured || men[*conversion.captured].colour != conversion.mover);
  assert(!conversion.promoted || is_pawn(men[*conversion.promoted]));
  Material left;
  IdVector<ManId, ManId> places;
  for (const ManId man : men.ids()) {
    if (man == conversion.captured) continue;
    left.push_back({man == conversion.promoted ? conversion.letter : men[man].letter, men[man].colour});
    places.push_back(man);
  }
  Canonical result = canonical(rules, left);
  for (ManId& place : result.origin) place = places[place];
  return result;
}

}  // namespace ashta
