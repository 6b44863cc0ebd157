#include "survey/mating_power.hpp"

#include <numeric>

#include "endgame/plan.hpp"
#include "endgame/summary.hpp"

namespace ashta::survey {
namespace {

class MatchupLister {
 public:
  MatchupLister(const TableRules& rules, const Roster& roster) : rules_(rules), roster_(roster) {}

  /// As White's if White can have the men, and otherwise as Black's.
  void add(const std::vector<const Member*>& own, const Member* enemy) {
    const auto suits = [&](Colour side) {
      return std::ranges::all_of(own, [&](const Member* member) { return member->can_have[side]; }) &&
             (enemy == nullptr ? !roster_.bare(opponent(side)).empty() : enemy->can_have[opponent(side)]);
    };
    const auto attacker = std::ranges::find_if(both_colours, suits);
    if (attacker == both_colours.end()) return;
    Matchup matchup{.against = enemy == nullptr ? "" : std::string(1, enemy->letter), .attacker = *attacker};
    for (const Member* member : own) matchup.letters += member->letter;
    for (const Colour side : both_colours) {
      for (const char letter : roster_.bare(side) + (side == *attacker ? matchup.letters : matchup.against))
        matchup.men.push_back({letter, side});
    }
    matchup.men.terms = rules_.first_terms();
    all.push_back(matchup);
  }

  std::vector<Matchup> all;

 private:
  const TableRules& rules_;
  const Roster& roster_;
};

bool has_no_result(const Table& table) {
  return std::ranges::all_of(both_colours, [&](Colour side) {
    const Tally tally = table.tally(side);
    return std::reduce(tally.wins_by_length.begin(), tally.wins_by_length.end(), tally.lost) == 0;
  });
}

}  // namespace

std::vector<Matchup> list_matchups(const TableRules& rules, const Roster& roster) {
  MatchupLister lister(rules, roster);
  std::vector<const Member*> pieces;
  for (const Member& member : roster.members) {
    if (member.is_royal) continue;
    lister.add({&member}, nullptr);
    if (!rules.piece(member.letter).is_pawn) pieces.push_back(&member);
  }
  // The weakest tell most, so they come first in case the time runs out.
  for (std::size_t first = pieces.size(); first-- > 0;) {
    for (std::size_t second = pieces.size(); second-- > first;)
      lister.add({pieces[first], pieces[second]}, nullptr);
  }
  for (const Member* own : pieces) {
    for (const Member* enemy : pieces) lister.add({own}, enemy);
  }
  return lister.all;
}

MatchupSolver::MatchupSolver(const TableRules& rules, const std::filesystem::path& folder)
    : to_mate_(rules, folder), under_rule_(rules.measured_by(metric_of_own_rule(rules.variant())), folder) {}

void MatchupSolver::solve(Matchup& matchup, const JobOptions& job) {
  try {
    Matchup solved = matchup;
    check_men(to_mate_.rules(), solved.men);
    solved.ending = solve_and_summarise(to_mate_, solved.men, job);
    find_dead(solved, job);
    solved.spoiled = spoiled_wins(solved, job);
    matchup = solved;
  } catch (const InputError& error) {
    matchup.obstacle = error.what();
  } catch (const ResourceError& error) {
    matchup.obstacle = error.what();
  }
}

std::optional<std::uint64_t> MatchupSolver::spoiled_wins(const Matchup& solved, const JobOptions& job) {
  const SideToMove& side = *solved.side();
  if (side.counting) return side.all.won - side.counting->won;
  if (side.all.won > 0 && to_mate_.rules().variant().end.counting != Counting::none) return std::nullopt;
  if (!side.move_rule_may_draw) return 0;
  const Ending ending = solve_and_summarise(under_rule_, solved.men, job);
  const std::optional<RuleOutcomes>& outcomes =
      (solved.attacker == Colour::white ? ending.white : ending.black).move_rule;
  return outcomes ? std::optional(outcomes->cursed) : std::nullopt;
}

// A win may lie in a smaller ending that neither side can force its way to, so those must have none either.
void MatchupSolver::find_dead(Matchup& solved, const JobOptions& job) const {
  const TableRules& rules = to_mate_.rules();
  // No table shows a capture that would lose at once.
  if (!solved.ending || rules.goal().is_over(solved.men) ||
      (rules.goal().has_extinction() && rules.variant().extinction.fate == Fate::win))
    return;
  const std::vector<Layout> tables = plan_tables(
      rules, canonical(rules, solved.men).men, [](const Material& /*men*/) { return false; }, Job(job));
  const auto is_dead = [&](const Layout& layout) {
    return has_no_result(to_mate_.tables().table(layout.men));
  };
  if (!std::all_of(tables.begin(), tables.end() - 1, is_dead)) return;
  solved.is_dead = is_dead(tables.back());
  const auto& [white, black] = std::tie(solved.ending->white.by_colour, solved.ending->black.by_colour);
  for (std::size_t nth = 0; nth < std::min(white.size(), black.size()); ++nth)
    solved.dead_cases.push_back(white[nth].won + white[nth].lost + black[nth].won + black[nth].lost == 0);
}

}  // namespace ashta::survey
