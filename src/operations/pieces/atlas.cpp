#include <fmt/core.h>

#include <algorithm>

#include "census/piece_card.hpp"
#include "operations/common/shared_options.hpp"
#include "operations/list.hpp"
#include "operations/pieces/card_json.hpp"
#include "piece/atlas.hpp"
#include "support/option_error.hpp"
#include "support/spelling.hpp"
#include "support/text.hpp"
#include "variant/resolve.hpp"

namespace ashta::operations {
namespace {

/// Empty if nothing was typed.
std::string checked_choice(const std::string& option, std::string_view typed,
                           const std::vector<std::string>& choices) {
  std::string choice = name_key(typed);
  if (choice.empty() || std::ranges::count(choices, choice) > 0) return choice;
  throw OptionError(
      {.option = option,
       .cause = fmt::format("{} {}: write {}", option, in_quotes(typed), listed(choices, "or"))});
}

bool has_in_a_name(const AtlasEntry& entry, std::string_view part) {
  return std::ranges::any_of(names_of(entry), [key = name_key(part)](const std::string& name) {
    return name_key(name).find(key) != std::string::npos;
  });
}

bool is_in_any_name(std::string_view part) {
  return std::ranges::any_of(atlas(), [&](const AtlasEntry& entry) { return has_in_a_name(entry, part); });
}

/// The text as one part of a name, as "dragon horse" is, or else each of its words. Throws InputError.
std::vector<std::string_view> parts_of_names(std::string_view text) {
  if (is_in_any_name(text)) return {text};
  std::vector<std::string_view> parts = words_of(text, " ,");
  const auto unknown = std::ranges::find_if_not(parts, is_in_any_name);
  if (!parts.empty() && unknown == parts.end()) return parts;
  const std::string_view part = parts.empty() ? text : *unknown;
  std::vector<std::string> names;
  for (const AtlasEntry& entry : atlas()) std::ranges::copy(names_of(entry), std::back_inserter(names));
  throw InputError(fmt::format("no name in the atlas holds {}; did you mean {}?", in_quotes(part),
                               listed(nearest_names(part, names), "or")));
}

std::vector<std::string> pieces_named(std::string_view text, const std::string& game) {
  const std::vector<std::string_view> parts = parts_of_names(text);
  std::vector<std::string> pieces;
  for (const AtlasEntry& entry : atlas()) {
    if (std::ranges::any_of(parts, [&](std::string_view part) { return has_in_a_name(entry, part); }) &&
        (game.empty() || std::ranges::count(entry.games, game) > 0))
      pieces.push_back(entry.betza);
  }
  return pieces;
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

struct AtlasOperation {
  std::string name;
  std::string origin;
  std::string wins;
  std::string colour;
  std::string sort;
  bool reverse = false;
  RuleOptions options;

  void declare(Options& table) {
    table.add("NAME ...", name, "Only those with this, or else one of its words, in a name or an alias");
    table.add("--origin GAME", origin, "Only those of a game, such as shogi");
    table.add("--wins always|sometimes|never", wins, "Only those that beat a bare king so often");
    table.add("--colour bound|switching|mixed", colour, "Only those that keep or change colour so");
    table.add("--sort COLUMN", sort, "By name, origin, mobility, regions, diameter, won or longest");
    table.add("--reverse", reverse, "Last first");
    add_rules(table, options);
    add_threads_and_memory(table);
  }

  struct Result {
    std::string board;
    std::vector<PieceCard> cards;
  };

  Result run(Context& context) {
    const Variant variant = resolve(options);
    origin = checked_choice("origin", origin, atlas_games());
    wins = checked_choice("wins", wins, {"always", "sometimes", "never"});
    colour = checked_choice("colour", colour, {"bound", "switching", "mixed"});
    sort =
        checked_choice("sort", sort, {"name", "origin", "mobility", "regions", "diameter", "won", "longest"});
    std::vector<PieceCard> cards = piece_cards(pieces_named(name, origin), variant, context.begin_work());
    std::erase_if(cards, [&](const PieceCard& card) {
      return (!wins.empty() && (!card.bare_king || wins != wins_name(card.bare_king->wins()))) ||
             (!colour.empty() && colour != colour_habit(card));
    });
    if (!sort.empty())
      std::ranges::stable_sort(cards, {}, [&](const PieceCard& card) { return sort_key(card, sort); });
    if (reverse) std::ranges::reverse(cards);
    return {variant.board().name(), cards};
  }

  static auto json(const Result& result) {
    return object(field<"board">(result.board), field<"pieces">(list_of(result.cards, card_json)));
  }
  static std::string text(const Result& result) { return atlas_text(result.cards, result.board); }

  static std::string csv(const Result& result) {
    std::string text = "name,betza,origin,mobility,regions,diameter,colour,wins,legal,won,longest_win\n";
    for (const PieceCard& card : result.cards) {
      const AtlasEntry known = card.known_as.value_or(AtlasEntry());
      Row cells{known.name,
                card.betza,
                known.origin,
                fmt::format("{:.4f}", card.mobility.mean),
                std::to_string(card.regions),
                std::to_string(card.diameter),
                std::string(colour_habit(card)),
                "",
                "",
                "",
                ""};
      if (const std::optional<BareKingResult>& bare = card.bare_king)
        std::ranges::copy(Row{std::string(wins_name(bare->wins())), std::to_string(bare->legal),
                              std::to_string(bare->won), std::to_string(bare->longest_win)},
                          cells.end() - 4);
      text += csv_row(cells);
    }
    return text;
  }
};

}  // namespace

Operation atlas_operation() {
  return operation<AtlasOperation>({.name = "atlas",
                                    .summary = "Compare the known pieces",
                                    .examples = "ashta atlas\n"
                                                "ashta atlas rider --sort mobility --reverse\n"
                                                "ashta atlas --origin shogi --board 9x9\n"
                                                "ashta atlas --wins always --sort longest",
                                    .csv = "Print a row for each piece"});
}

}  // namespace ashta::operations
