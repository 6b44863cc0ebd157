// The small endings that say what a game's pieces can do: one or two against a bare king, and one against
// one.
#pragma once

#include "ashta/solve.hpp"
#include "endgame/ending_solver.hpp"
#include "survey/roster.hpp"

namespace ashta::survey {

struct Matchup {
  [[nodiscard]] bool is_settled() const { return ending || !obstacle.empty(); }
  [[nodiscard]] const SideToMove* side() const {
    if (!ending) return nullptr;
    return attacker == Colour::white ? &ending->white : &ending->black;
  }

  /// The attacker's men and the defender's, but for the royal ones.
  std::string letters;
  std::string against;
  Colour attacker = Colour::white;
  Material men;
  /// Why it has no table, or does not fit the machine.
  std::string obstacle;

  std::optional<Ending> ending;
  /// The attacker's wins that the move-count rule or makruk's count turns into draws. Nothing if that is not
  /// known.
  std::optional<std::uint64_t> spoiled;
  /// No position that it can come to is won for either side.
  bool is_dead = false;
  /// The same for each of `SideToMove::by_colour`.
  std::vector<bool> dead_cases;
};

/// Those with one piece come first, then the pairs, and then each against each. Pawns are only among the
/// first.
[[nodiscard]] std::vector<Matchup> list_matchups(const TableRules& rules, const Roster& roster);

class MatchupSolver {
 public:
  MatchupSolver(const TableRules& rules, const std::filesystem::path& folder);

  /// Fills in the rest of a matchup, or else its obstacle. Throws Cancelled, and then leaves it as it was.
  void solve(Matchup& matchup, const JobOptions& job);

 private:
  [[nodiscard]] std::optional<std::uint64_t> spoiled_wins(const Matchup& solved, const JobOptions& job);
  void find_dead(Matchup& solved, const JobOptions& job) const;

  EndingSolver to_mate_;
  EndingSolver under_rule_;
};

}  // namespace ashta::survey
