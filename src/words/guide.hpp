// A guide steers the sampler of guided_run.hpp towards games that last to a given ply. It holds the expected
// use of each letter at each ply, from which it makes outlooks (outlook.hpp). It needs to be right only
// roughly.
#pragma once

#include "words/outlook.hpp"
#include "words/state.hpp"

namespace ashta::words {

[[nodiscard]] constexpr bool hands_run_down(const WordRules& rules) {
  return !rules.keep_tiles && rules.rack == 0;
}

/// How much of each letter a run played, and how much its guide expected, for each ply from 1.
struct Usage {
  std::vector<Rates> seen;
  std::vector<Rates> expected;
};

/// Estimates in how many ways one player can make their remaining plays.
struct Prospect {
  /// For the hand over all its remaining plays; with a rack, over the next play only.
  Outlook hand;
  /// Only with a rack: for the rack and the bag together, over all remaining plays.
  std::optional<Outlook> whole_set;

  [[nodiscard]] double log_ways(const Player& player) const;
};

class Guide {
 public:
  Guide(const Lexicon& lexicon, int plies);

  [[nodiscard]] std::size_t plies() const { return rates_.size(); }
  /// How many of each letter are played at a ply (from 0), if the hand is not short of them.
  [[nodiscard]] const Rates& rates(std::size_t ply) const { return rates_[ply]; }
  /// For the player who moves at that ply, from then on. `start` is that player at the root.
  [[nodiscard]] Prospect prospect_from(std::size_t ply, const Player& start, const WordRules& rules) const;

  /// Scales each letter's rates, and then each ply's, by what was seen over what was expected.
  void correct(const Usage& usage);

 private:
  std::vector<Rates> rates_;
};

}  // namespace ashta::words
