// What can be seen, or proved, in a game's start position.
#pragma once

#include "ashta/game.hpp"
#include "ashta/job.hpp"
#include "endgame/rules/table_rules.hpp"

namespace ashta::survey {

/// A man who can reach under two fifths of the board. A bishop reaches half.
struct ShortReach {
  PlacedMan man;
  int squares = 0;
};

struct QuickWin {
  Colour winner = Colour::white;
  /// In SAN, against the longest defence.
  std::vector<std::string> line;
};

/// Those whom no friend could take back. Royal men are left out, and so is a man in a corner whom no enemy
/// attacks, as chess has four. Empty where defence means little: if captures are forced or explode, if the
/// armies are yet to be placed, or if over two thirds of the men would be named, as in clobber.
[[nodiscard]] std::vector<PlacedMan> undefended_men(const Game& start, const TableRules& rules);

/// One for each piece and side. Men who are confined by a rule, promote or can be dropped are left out.
[[nodiscard]] std::vector<ShortReach> short_reaches(const Game& start, const TableRules& rules);

struct WinSearch {
  std::optional<QuickWin> win;
  /// Without one, it is proved that neither side has any within so many moves.
  int safe_moves = 0;
};

/// Looks up to five moves ahead, as far as some number of positions allows. Throws Cancelled.
[[nodiscard]] WinSearch search_for_quick_win(const Game& start, std::uint64_t most_nodes,
                                             const JobOptions& job);

}  // namespace ashta::survey
