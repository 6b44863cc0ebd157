// Counts moves. A placement says which letters go on which squares; a move also says which of them are
// blanks.
#pragma once

#include "words/state.hpp"

namespace ashta::words {

/// The ways to choose the blanks of a placement that the hand can make.
[[nodiscard]] std::uint64_t moves_of(const Grid& grid, const Placement& placement, const Hand& hand);

[[nodiscard]] WordCount count_plays(const Grid& grid, const Hand& hand, const Lexicon& lexicon,
                                    Finder& finder);

}  // namespace ashta::words
