// What steers a run that ends at a certain ply. It needs to be right only roughly.
#pragma once

#include "words/outlook.hpp"
#include "words/state.hpp"

namespace ashta::words {

[[nodiscard]] constexpr bool hands_run_down(const WordRules& rules) {
  return !rules.keep_tiles && rules.rack == 0;
}

/// What a run did and what its guide expected, for each ply from 1.
struct Usage {
  std::vector<Rates> seen;
  std::vector<Rates> expected;
};

/// One player's part of the games to come.
struct Prospect {
  /// Of the hand for all its plays, or of a rack for the next one.
  Outlook hand;
  /// With a rack, of all the tiles that are left.
  std::optional<Outlook> whole_set;

  [[nodiscard]] double log_ways(const Player& player) const;
};

class Guide {
 public:
  Guide(const Lexicon& lexicon, int plies);

  [[nodiscard]] std::size_t plies() const { return rates_.size(); }
  /// How often each letter is put down at a ply, from 0, unless a thin hand holds it back.
  [[nodiscard]] const Rates& rates(std::size_t ply) const { return rates_[ply]; }
  /// Of the player who moves at that ply, and who started as `start`.
  [[nodiscard]] Prospect prospect_from(std::size_t ply, const Player& start, const WordRules& rules) const;

  /// Scales each letter's rates, and then each ply's, by what was seen over what was expected.
  void correct(const Usage& usage);

 private:
  std::vector<Rates> rates_;
};

}  // namespace ashta::words
