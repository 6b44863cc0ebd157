// Chooses and orders the rows of the atlas's table.
#pragma once

#include "ashta/piece.hpp"

namespace ashta {

/// An empty text leaves its choice open.
struct AtlasQuery {
  /// Part of a name or an alias.
  std::string name;
  std::string game;
  /// always, sometimes or never.
  std::string wins;
  /// bound, switching or mixed.
  std::string colour;
  /// name, origin, mobility, regions, diameter, won or longest.
  std::string sort;
  bool reverse = false;
};

/// Throws InputError for a word that it does not know.
[[nodiscard]] std::vector<PieceCard> query_atlas(const AtlasQuery& query, const RuleOptions& rules,
                                                 const JobOptions& job);

}  // namespace ashta
