// Which men of a table are royal. The goal says which kind of man is, and a canonical material lists them
// first, White's before Black's. The solver asks here whom a check threatens, who may be keyed, and who can
// be captured.
#pragma once

#include <algorithm>
#include <cassert>

#include "endgame/index/material.hpp"

namespace ashta {

class Royals {
 public:
  static constexpr int most = both_colours.size();

  /// `men` is canonical.
  Royals(const Goal& goal, const Material& men)
      : count_(static_cast<int>(std::ranges::count_if(men, [&](Man man) { return goal.is_royal(man); }))),
        men_(men.count()) {
    assert(count_ == most && men[of(Colour::white)] == goal.royal(Colour::white) &&
           men[of(Colour::black)] == goal.royal(Colour::black));
  }

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] ManId of(Colour colour) const { return ManId(colour == Colour::white ? 0 : count_ - 1); }
  /// All the other men. Only they can be captured.
  [[nodiscard]] IdRange<ManId> capturable() const { return {count_, men_}; }

 private:
  int count_;
  int men_;
};

}  // namespace ashta
