#include "operations/common/letters.hpp"

#include <fmt/core.h>

#include "endgame/index/material.hpp"
#include "notation/fen.hpp"
#include "operations/common/rule_warnings.hpp"

#include "operations/common/shared_options.hpp"
#include "piece/atlas.hpp"
#include "piece/betza.hpp"

namespace ashta::operations {
namespace {

constexpr std::string_view composers_meanings = "S knight, N nightrider, G grasshopper";

/// `letters_in` reads the men. The user's own definitions and promotions stand.
RuleOptions in_composers_letters(RuleOptions rules, bool has_promote,
                                 const std::function<std::string(const Variant&)>& letters_in) {
  if (names_a_variant(rules))
    throw OptionError({"composer", "a variant has its own letters, and cannot take composers'"});
  const std::vector<std::string> own = rules.pieces;
  for (const std::string_view usual : {"S=N", "N=NN", "G=gQ"}) {
    const auto has_its_letter = [&](std::string_view piece) {
      return lower_case(trimmed(piece)).starts_with(to_lower(usual.front()));
    };
    if (std::ranges::none_of(own, has_its_letter)) rules.pieces.emplace_back(usual);
  }
  if (has_promote) return rules;
  rules.promote = "QRBS";
  std::string letters = letters_in(resolve(rules));
  std::ranges::sort(letters);
  for (const char letter : letters) {
    if (!contains(rules.promote + royal_letter + pawn_letter, letter)) rules.promote += letter;
  }
  return rules;
}

}  // namespace

void Letters::declare(Options& table, RuleOptions& rules) {
  add_rules(table, rules, &has_promote);
  table.add("--composer", are_composers, fmt::format("Use composers' letters: {}", composers_meanings));
}

Variant Letters::rules_for(std::string_view material, const RuleOptions& rules,
                           const Context& context) const {
  const auto letters_in = [&](const Variant& variant) {
    std::string letters;
    for (const Man man : parse_material(TableRules(variant), material)) letters += man.letter;
    return letters;
  };
  return resolve_and_warn(are_composers ? in_composers_letters(rules, has_promote, letters_in) : rules,
                          context);
}

Posed Letters::pose(std::string_view position, Unstated unstated, const RuleOptions& rules,
                    const Context& context) const {
  const auto letters_in = [&](const Variant& variant) {
    const std::string fen = as_fen(variant, position);
    std::string letters;
    for (const SetupMan& man : in_fen(fen, [&] { return read_fen(variant, fen, FenFields::first_four); }).men)
      letters += variant.pieces.at(man.piece.slot).letter;
    return letters;
  };
  Posed posed{resolve_and_warn(are_composers ? in_composers_letters(rules, has_promote, letters_in) : rules,
                               context)};
  posed.fen = advising([&] { return as_fen(posed.variant, position, unstated); });
  return posed;
}

Fault Letters::with_advice(Fault fault) const {
  if (!are_composers && fault.advice.option == "piece")
    fault.advice = {fmt::format("define it, or give {{}} for composers' letters ({})", composers_meanings),
                    "composer"};
  return fault;
}

std::string Letters::sentence(const Variant& variant) const {
  std::vector<std::string> meanings;
  for (const char letter : std::string_view(are_composers ? "SNG" : "N")) {
    if (variant.slot_of(letter) == no_slot) continue;
    const PieceDefinition& piece = variant.pieces.at(variant.slot_of(letter));
    const std::string_view name = piece.name.empty() ? name_of(parse_betza(piece.betza)) : piece.name;
    meanings.push_back(fmt::format("{} {}", letter, printable(name.empty() ? piece.betza : name)));
  }
  const std::string whose = variant.is_named ? "those of " + printable(variant.info.name) : "as in a FEN";
  return fmt::format("The letters are {}{}{}.\n", are_composers ? "composers'" : whose,
                     meanings.empty() ? "" : ": ", joined(meanings, ", "));
}

}  // namespace ashta::operations
