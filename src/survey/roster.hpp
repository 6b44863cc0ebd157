// The pieces that a game can really come to have, and whose they are.
#pragma once

#include "endgame/rules/table_rules.hpp"

namespace ashta::survey {

struct Member {
  char letter = 0;
  /// On the board or in hand.
  ByColour<int> at_start{};
  /// At the start, by promotion or capture, or because an option defines it.
  ByColour<bool> can_have{};
  /// He stays when a side is bare, as a king does.
  bool is_royal = false;
  /// He is not there at the start, and comes only as another's promoted form, as a tokin does.
  bool is_promoted_form = false;
};

struct Roster {
  /// Throws InputError if the start position cannot be read.
  explicit Roster(const TableRules& rules);

  /// A side's royal man, or nothing.
  [[nodiscard]] std::string bare(Colour colour) const;
  /// Its men at the start, but for the royal ones.
  [[nodiscard]] std::string army(Colour colour) const;

  /// Royal men first, then from the most moves to the fewest, and pawns last.
  std::vector<Member> members;
};

}  // namespace ashta::survey
