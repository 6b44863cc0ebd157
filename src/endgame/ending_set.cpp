#include "endgame/ending_set.hpp"

#include <fmt/core.h>

#include "endgame/plan.hpp"
#include "support/option_error.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

/// How many of a piece one side may have.
struct Supply {
  char letter;
  int least;
  int most;
};

/// Chess as changed by options knows the archbishop, chancellor and maharajah, but plays with them only if
/// asked.
bool is_in_game(const TableRules& rules, char letter, std::string_view only) {
  if (!only.empty()) return contains(only, letter) || rules.goal().can_be_royal({letter, Colour::white});
  return rules.variant().is_named || contains("KQRBNP" + rules.promotions(), letter) ||
         rules.variant().pieces.at(rules.piece(letter).slot).is_from_options;
}

/// Royal men first, then the strongest.
std::vector<Supply> supplies_of(const TableRules& rules, Colour colour, std::string_view only) {
  const std::string_view fen = rules.variant().is_named ? rules.variant().defined_start() : "";
  const std::string_view start = fen.substr(0, fen.find(' '));
  const auto starts = [&](char letter) {
    return contains(start, letter) || contains(start, to_lower(letter));
  };
  const bool is_bought = rules.variant().has_bought_armies;
  // Racing kings inherits the pawn of chess, and never uses it.
  const auto is_unused = [&](char letter) {
    const bool is_asked_for =
        contains(only, letter) || rules.variant().pieces.at(rules.piece(letter).slot).is_from_options;
    return rules.piece(letter).is_pawn && !start.empty() && !starts(letter) && !is_bought && !is_asked_for;
  };
  std::string promoted_to;
  for (const auto& [letter, piece] : rules.pieces())
    promoted_to += is_unused(letter) ? "" : piece.promotions(colour);
  std::vector<Supply> supplies;
  for (const auto& [letter, piece] : rules.pieces()) {
    const Man man{letter, colour};
    const auto own = static_cast<int>(std::ranges::count(start, symbol_of(man)));

    if (letter == rules.goal().king()) {
      const int kings = rules.goal().needs_king(colour) ? 1 : 0;
      supplies.push_back({letter, kings, kings});
    } else if (is_in_game(rules, letter, only) && !is_unused(letter) && piece.habits[colour].region.any()) {
      supplies.push_back(
          {letter, 0, starts(letter) && !is_bought && !contains(promoted_to, letter) ? own : most_men});
    }
  }
  std::ranges::stable_sort(supplies, {}, [&](const Supply& supply) {
    const PieceType& piece = rules.piece(supply.letter);
    return std::tuple(!rules.goal().can_be_royal({supply.letter, colour}), piece.is_pawn,
                      -piece.behaviour.mobility());
  });
  return supplies;
}

class SetLister {
 public:
  SetLister(const TableRules& rules, std::string_view only) : rules_(rules) {
    for (const Colour colour : both_colours) {
      for (const Supply& supply : supplies_of(rules, colour, only)) supplies_.emplace_back(colour, supply);
    }
    men_.terms = rules.first_terms();
  }

  /// Adds those with `left` more men, from the supplies from `next` on.
  void add_endings(std::size_t next, int left, ListedSet& set) {
    if (next == supplies_.size()) {
      if (left == 0) add_ending(set);
      return;
    }
    const auto& [colour, supply] = supplies_[next];
    for (int count = std::min(supply.most, left); count >= supply.least; --count) {
      men_.insert(men_.end(), count, {supply.letter, colour});
      add_endings(next + 1, left - count, set);
      men_.resize(men_.size() - count);
    }
  }

 private:
  void add_ending(ListedSet& set) {
    const auto has_men = [&](Colour colour) { return std::ranges::count(men_, colour, &Man::colour) > 0; };
    const auto is_royal = [&](Man man) { return rules_.goal().is_royal(man, men_); };
    if (!std::ranges::all_of(both_colours, has_men) || rules_.goal().is_over(men_) ||
        std::ranges::all_of(men_, is_royal))
      return;
    const Canonical table = canonical(rules_, men_);
    if (!seen_.insert(table.men).second) return;
    if (seen_.size() > most_endings)
      throw OptionError({.option = "men",
                         .cause = fmt::format("the set has over {} endings", with_commas(most_endings)),
                         .advice = {"give fewer men, or name some pieces with {}", "only"}});
    Material named = men_;
    for (Man& man : named) man.colour = table.side(man.colour);
    // With unequal checks to give, the colours are not the user's to swap.
    if (men_.terms.checks_left.white != men_.terms.checks_left.black) named = men_;
    try {
      check_solvable(rules_, named);
      set.solvable.materials.push_back(named);
    } catch (const InputError& error) {
      set.refused.push_back({material_name(named), error.what()});
    }
  }

  const TableRules& rules_;
  std::vector<std::pair<Colour, Supply>> supplies_;
  Material men_;
  std::set<Material> seen_;
};

std::string letters_from(const TableRules& rules, std::string_view text) {
  std::string letters;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_space(text[at]) || text[at] == ',') continue;
    if (!is_letter(text[at]))
      throw OptionError({.option = "only",
                         .cause = character_at(text, at) + " is not a piece's letter; write them like RBP"});
    const Slot slot = rules.variant().slot_of(text[at]);
    if (slot == no_slot) throw OptionError(rules.explain_undefined(to_upper(text[at])));
    letters += rules.variant().pieces.at(slot).letter;
  }
  return letters;
}

}  // namespace

ListedSet list_endings(const TableRules& rules, const EndingSet& set) {
  if (set.men < 2 || set.men > most_men)
    throw OptionError(
        {.option = "men", .cause = fmt::format("{} men: give from 2 to {}", set.men, most_men)});
  check_solvable(rules, {});
  SetLister lister(rules, letters_from(rules, set.only));
  ListedSet listed{.solvable = {.name = fmt::format("the set of up to {} men", set.men)}};
  for (int men = 2; men <= set.men; ++men) lister.add_endings(0, men, listed);
  return listed;
}

}  // namespace ashta
