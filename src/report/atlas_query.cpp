#include "report/atlas_query.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "piece/atlas.hpp"
#include "report/piece_report.hpp"
#include "support/spelling.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

std::string checked_choice(std::string_view what, std::string_view typed,
                           const std::vector<std::string>& choices) {
  std::string choice = name_key(typed);
  if (choice.empty() || std::ranges::count(choices, choice) > 0) return choice;
  throw InputError(fmt::format("{} {}: write {}", what, in_quotes(typed), listed(choices, "or")));
}

std::vector<std::string> pieces_named(std::string_view part, const std::string& game) {
  const auto matches = [key = name_key(part)](const std::string& name) {
    return name_key(name).find(key) != std::string::npos;
  };
  std::vector<std::string> pieces;
  std::vector<std::string> names;
  for (const AtlasEntry& entry : atlas()) {
    const std::vector<std::string> own = names_of(entry);
    names.insert(names.end(), own.begin(), own.end());
    if (std::ranges::any_of(own, matches) && (game.empty() || std::ranges::count(entry.games, game) > 0))
      pieces.push_back(entry.betza);
  }
  if (std::ranges::any_of(names, matches)) return pieces;
  throw InputError(fmt::format("no name in the atlas holds {}; did you mean {}?", in_quotes(part),
                               listed(nearest_names(part, names), "or")));
}

std::pair<std::string, double> sort_key(const PieceCard& card, const std::string& column) {
  const AtlasEntry known = card.known_as.value_or(AtlasEntry());
  const BareKingResult result = card.bare_king.value_or(BareKingResult());
  if (column == "name") return {known.name, 0};
  if (column == "origin") return {known.origin, 0};
  if (column == "mobility") return {"", card.mobility.mean};
  if (column == "regions") return {"", card.regions};
  if (column == "diameter") return {"", card.diameter};
  if (column == "longest") return {"", result.longest_win};
  return {"", result.won == 0 ? 0 : static_cast<double>(result.won) / static_cast<double>(result.legal)};
}

}  // namespace

std::vector<PieceCard> query_atlas(const AtlasQuery& query, const RuleOptions& rules, const JobOptions& job) {
  const std::string game = checked_choice("origin", query.game, atlas_games());
  const std::string wins = checked_choice("wins", query.wins, {"always", "sometimes", "never"});
  const std::string colour = checked_choice("colour", query.colour, {"bound", "switching", "mixed"});
  const std::string column = checked_choice(
      "sort", query.sort, {"name", "origin", "mobility", "regions", "diameter", "won", "longest"});
  std::vector<PieceCard> cards = describe_pieces(pieces_named(query.name, game), rules, job);
  std::erase_if(cards, [&](const PieceCard& card) {
    return (!wins.empty() && (!card.bare_king || wins != wins_name(card.bare_king->wins()))) ||
           (!colour.empty() && colour != colour_habit(card));
  });
  if (!column.empty())
    std::ranges::stable_sort(cards, {}, [&](const PieceCard& card) { return sort_key(card, column); });
  if (query.reverse) std::ranges::reverse(cards);
  return cards;
}

}  // namespace ashta
