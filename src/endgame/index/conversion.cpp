#include "endgame/index/conversion.hpp"

namespace ashta {

std::vector<Conversion> conversions_of(const TableRules& rules, const Material& men) {
  std::vector<Conversion> conversions;
  for (int man = 2; man < std::ssize(men); ++man) {
    const Colour colour = men[man].colour;
    conversions.push_back({.mover = opponent(colour), .captured = man, .promoted = {}});
    if (!is_pawn(men[man])) continue;
    for (const char letter : rules.promotions()) {
      conversions.push_back({.mover = colour, .captured = {}, .promoted = man, .letter = letter});
      for (int victim = 2; victim < std::ssize(men); ++victim) {
        // No pawn stands on the last rank.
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
  Material left;
  std::vector<int> places;
  for (int man = 0; man < std::ssize(men); ++man) {
    if (man == conversion.captured) continue;
    left.push_back({man == conversion.promoted ? conversion.letter : men[man].letter, men[man].colour});
    places.push_back(man);
  }
  Canonical result = canonical(rules, left);
  for (int& place : result.origin) place = places[place];
  return result;
}

}  // namespace ashta
