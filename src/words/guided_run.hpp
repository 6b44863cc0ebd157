// One unbiased estimate of the size of a word game's tree, by a twisted particle filter.
//
// The plain population of support/tree_sampler.hpp fails here. It spends its tiles early, as a random player
// does, while nearly all long games are ones that saved them. So each member of the population draws many
// cheap candidate plays. A candidate's weight is the number of games that it stands for, and its promise is a
// rough estimate of the ways to go on from it (guide.hpp). Candidates are resampled by weight times promise,
// their claim. Each survivor's weight is then divided by its expected number of copies, which keeps the
// estimate unbiased.
#pragma once

#include "support/tree_sampler.hpp"
#include "words/guide.hpp"

namespace ashta::words {

struct GuidedTree {
  const Lexicon& lexicon;
  WordRules rules;
  State root;

  /// The root, with any rack that was drawn at random drawn afresh.
  [[nodiscard]] State dealt(Random& chance) const;
};

/// Adds to `usage`, if there is one.
[[nodiscard]] LogWidths guided_run(const GuidedTree& tree, const Guide& guide, std::uint64_t population,
                                   Finder& finder, Random& random, const Job& job, Usage* usage = nullptr);

}  // namespace ashta::words
