#include "survey/roster.hpp"

#include "notation/fen.hpp"

namespace ashta::survey {
namespace {

/// With no start position, it is that of chess or of the variant before it was resized. Only its men are
/// read.
std::map<char, Member> members_at_the_start(const TableRules& rules) {
  const Variant& variant = rules.variant();
  const std::string_view fen =
      variant.defined_start().empty() ? "KQRRBBNNPkqrrbbnnp" : variant.defined_start();
  std::map<char, Member> members;
  for (const char symbol : fen.substr(0, fen.find(' '))) {
    if (!is_letter(symbol) || variant.slot_of(symbol) == no_slot) continue;
    Member& member = members[variant.pieces.at(variant.slot_of(symbol)).letter];
    ++member.at_start[man_of(symbol).colour];
    member.can_have[man_of(symbol).colour] = true;
  }
  for (const auto& [letter, piece] : rules.pieces()) {
    if (variant.pieces.at(piece.slot).is_from_options && !members.contains(letter))
      members[letter].can_have = {true, true};
  }
  return members;
}

/// Returns whether it added any.
bool add_promotions(const TableRules& rules, std::map<char, Member>& members) {
  bool has_added = false;
  for (const auto& [letter, member] : members) {
    const PieceType& piece = rules.piece(letter);
    for (const Colour colour : both_colours) {
      for (const char next : member.can_have[colour] ? piece.promotions(colour) : "") {
        Member& promoted =
            members.try_emplace(next, Member{.is_promoted_form = next == piece.promoted}).first->second;
        has_added = !std::exchange(promoted.can_have[colour], true) || has_added;
      }
    }
  }
  return has_added;
}

}  // namespace

Roster::Roster(const TableRules& rules) {
  std::map<char, Member> found = members_at_the_start(rules);
  while (add_promotions(rules, found)) {
  }
  for (auto& [letter, member] : found) {
    const ExtinctionRules& extinction = rules.variant().extinction;
    const bool is_vital = extinction.fate == Fate::loss &&
                          extinction.pieces == only_slot(rules.piece(letter).slot) &&
                          std::max(member.at_start.white, member.at_start.black) == 1;
    member.letter = letter;
    member.is_royal = is_vital || rules.goal().can_be_royal({letter, Colour::white});
    if (rules.variant().hand.takes_captures && !member.is_royal) member.can_have = {true, true};
    members.push_back(member);
  }
  std::ranges::stable_sort(members, {}, [&](const Member& member) {
    const PieceType& piece = rules.piece(member.letter);
    return std::tuple(!member.is_royal, piece.is_pawn, -piece.behaviour.mobility());
  });
}

std::string Roster::bare(Colour colour) const {
  const auto royal = std::ranges::find_if(
      members, [&](const Member& each) { return each.is_royal && each.at_start[colour] > 0; });
  return royal == members.end() ? "" : std::string(1, royal->letter);
}

std::string Roster::army(Colour colour) const {
  std::string letters;
  for (const Member& member : members)
    letters.append(member.is_royal ? 0 : member.at_start[colour], member.letter);
  return letters;
}

}  // namespace ashta::survey
