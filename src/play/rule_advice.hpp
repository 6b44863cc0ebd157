// The engine's choice in a position that the tables under the game's move-count rule cover. They know the
// clock, so nothing is left to prove.
//
//   With the clock, they give     The search chooses among
//   a win, or a cursed one        the quickest ways to a zeroing move that keeps it
//   a draw                        the moves that hold it
//   a loss, or a blessed one      the moves that put that zeroing move off longest
#pragma once

#include "play/table_advice.hpp"

namespace ashta::play {

/// Empty if a table is missing. `longest_sure` is `StoredEndings::longest_sure_dtz`.
template <typename Bits>
[[nodiscard]] TableAdvice advice_under_rule(problem::Course<Bits> course,
                                            const problem::StoredEndings& endings,
                                            const game::Moves& candidates, int longest_sure);

}  // namespace ashta::play
