#include "endgame/summary.hpp"

#include <numeric>

#include "endgame/ending_set.hpp"
#include "endgame/probe/best_play.hpp"
#include "endgame/reference/legality.hpp"
#include "endgame/reference/position_text.hpp"
#include "endgame/saving_rule.hpp"
#include "endgame/table/region_cases.hpp"
#include "piece/atlas.hpp"
#include "piece/betza.hpp"
#include "support/stopping.hpp"

namespace ashta {
namespace {

std::string fate_name(Fate fate) {
  if (fate == Fate::none) return "";
  if (fate == Fate::draw) return "draw";
  return fate == Fate::win ? "win" : "loss";
}

Outcomes outcomes_of(std::uint64_t legal, std::uint64_t won, std::uint64_t lost, std::uint64_t orders) {
  return {.legal = legal / orders,
          .won = won / orders,
          .drawn = (legal - won - lost) / orders,
          .lost = lost / orders};
}

std::uint64_t sum_of(std::span<const std::uint64_t> counts) {
  return std::reduce(counts.begin(), counts.end());
}

RuleOutcomes outcomes_under(Metric metric, const Outcomes& all, std::vector<std::uint64_t> wins,
                            std::uint64_t blessed) {
  while (wins.size() > 1 && (wins.back() == 0 || metric.is_too_far(static_cast<int>(wins.size()) - 1)))
    wins.pop_back();
  return {.won = sum_of(wins),
          .cursed = all.won - sum_of(wins),
          .drawn = all.drawn,
          .blessed = blessed,
          .lost = all.lost - blessed,
          .longest_dtz = static_cast<int>(wins.size()) - 1,
          .wins_by_dtz = wins};
}

SideToMove count_outcomes(const Tally& tally, Metric metric, std::uint64_t orders) {
  SideToMove side{.all = outcomes_of(tally.legal, sum_of(tally.wins_by_length), tally.lost, orders),
                  .quiet = outcomes_of(tally.quiet, tally.quiet_won, tally.quiet_lost, orders)};
  std::vector<std::uint64_t> wins = tally.wins_by_length;
  for (std::uint64_t& count : wins) count /= orders;
  if (metric.has_rule()) {
    side.move_rule = outcomes_under(metric, side.all, wins, tally.blessed / orders);
  } else {
    side.longest_win = static_cast<int>(wins.size()) - 1;
    side.wins_by_moves = wins;
  }
  return side;
}

/// No move starts that count again, so the distance to mate decides.
std::optional<WinsInCount> wins_in_count(const TableRules& rules, const Material& men, Colour attacker,
                                         std::span<const std::uint64_t> wins_by_moves) {
  const ByColour<CountedMen> counted = rules.counted_men(men);
  const Count count =
      count_started_by(rules.variant().end.counting, counted[opponent(attacker)], counted[attacker]);
  if (!is_last_count(counted) || !count.is_running()) return std::nullopt;
  const int moves = std::max(count.plies_left() / 2, 0);
  return WinsInCount{moves,
                     sum_of(wins_by_moves.first(std::min<std::size_t>(moves + 1, wins_by_moves.size())))};
}

/// A file of format 1 has no cases, so a small table is solved again for them.
std::vector<CaseTally> case_tallies(const Table& table, const RegionCases& cases, Colour to_move,
                                    const JobOptions& job) {
  if (cases.count() == 0) return {};
  const Tally tally = table.tally(to_move);
  if (cases.count() == 1)
    return {{sum_of(tally.wins_by_length), tally.lost, tally.quiet, tally.quiet_won, tally.quiet_lost,
             tally.wins_by_length.size() - 1}};
  if (std::ssize(tally.cases) == cases.count()) return tally.cases;
  const JobOptions alone{.threads = job.threads, .memory = job.memory, .stop = job.stop};
  EndingSolver again(table.geometry().rules());
  if (!again.is_quick(table.geometry().men(), alone)) return {};
  return again.solve(table.geometry().men(), alone).tally(to_move).cases;
}

std::vector<ColourCase> colour_cases(const Table& table, const Material& men, Colour to_move,
                                     const JobOptions& job) {
  const Geometry& geometry = table.geometry();
  const Board& board = geometry.layout().board;
  const Canonical material = canonical(geometry.rules(), men);
  const RegionCases cases(geometry.rules(), geometry.layout());
  const std::uint64_t copies = geometry.layout().copies_of_a_placement(men);
  std::vector<ColourCase> all;
  for (int nth = 0; const CaseTally& tally : case_tallies(table, cases, material.side(to_move), job)) {
    ColourCase made{.quiet = outcomes_of(tally.quiet, tally.quiet_won, tally.quiet_lost, copies),
                    .won = tally.won / copies,
                    .lost = tally.lost / copies,
                    .longest_win = static_cast<int>(tally.longest_win)};
    for (const auto& [man, region] : cases.example(nth++)) {
      const Square first = material.square(board, material.flipped ? region.back() : region.front());
      made.example.push_back(symbol_of(men[material.origin[man]]) + board.square_name(first));
    }
    all.push_back(made);
  }
  return all;
}

std::vector<PieceMeaning> meanings(const TableRules& rules, const Material& men) {
  std::vector<PieceMeaning> pieces;
  for (const char letter : letters_in_play(rules, men)) {
    pieces.push_back(
        {letter, rules.piece(letter).betza, std::string(name_of(parse_betza(rules.piece(letter).betza)))});
  }
  return pieces;
}

Ending summary_of(const Tablebase& tables, const Material& men, const JobOptions& job) {
  const Board& board = tables.rules().board();
  const Canonical material = canonical(tables.rules(), men);
  const Goal& goal = tables.rules().goal();
  const auto summarise = [&](Colour to_move) {
    const std::string already_over = fate_name(goal.by_extinction(men, to_move));
    if (goal.is_over(men)) {
      SideToMove side = count_outcomes({}, tables.rules().metric(), 1);
      side.already_over = already_over;
      return side;
    }
    const Table& table = tables.table(material.men);
    const Tally tally = table.tally(material.side(to_move));
    SideToMove side =
        count_outcomes(tally, table.metric(), table.geometry().layout().copies_of_a_placement(men));
    side.already_over = already_over;
    if (!side.move_rule) side.counting = wins_in_count(tables.rules(), men, to_move, side.wins_by_moves);
    if (!side.move_rule) side.by_colour = colour_cases(table, men, to_move, job);
    if (tally.wins_by_length.size() == 1) return side;

    const Position longest =
        position_of(tables.rules(), men, material.given_squares(board, tally.longest_win), to_move);
    if (!fault_of(tables.rules(), longest).empty())
      tables.fail("the longest win starts from an illegal position");
    if (side.move_rule) {
      side.move_rule->hardest_fen = to_fen(tables.rules(), longest);
      return side;
    }
    side.longest_win_fen = to_fen(tables.rules(), longest);
    side.longest_win_line = best_line(tables, longest);
    side.move_rule_may_draw =
        tables.rules().move_rule_may_draw(static_cast<int>(side.longest_win_line.size()));
    return side;
  };
  return {.material = material_name(men),
          .pieces = meanings(tables.rules(), men),
          .white = summarise(Colour::white),
          .black = summarise(Colour::black),
          .has_dtm = !tables.rules().metric().has_rule()};
}

std::vector<Ending> summaries_of(const TableRules& rules, const NamedEndings& set, const JobOptions& job) {
  EndingSolver solver(rules, job.tables);
  std::vector<Ending> endings;
  solver.solve_and_read(set, job, [&] {
    endings.clear();
    for (const Material& men : set.materials) {
      if (stop_requested(job.stop)) throw Cancelled();
      endings.push_back(summary_of(solver.tables(), men, job));
      solver.close_files();
    }
  });
  return endings;
}

Ending joined_with(Ending to_mate, const Ending& under_rule) {
  to_mate.white.move_rule = under_rule.white.move_rule;
  to_mate.black.move_rule = under_rule.black.move_rule;
  to_mate.saving_rule = under_rule.saving_rule;
  return to_mate;
}

Ending summary_under_rule(const TableRules& rules, const Material& men, const JobOptions& job) {
  EndingSolver solver(rules, job.tables);
  Ending ending;
  solver.solve_and_read(men, job, [&] {
    ending = summary_of(solver.tables(), men, job);
    ending.saving_rule = shortest_saving_rule(solver, men, job);
  });
  return ending;
}

}  // namespace

Ending solve_and_summarise(EndingSolver& solver, const Material& men, const JobOptions& job) {
  Ending ending;
  solver.solve_and_read(men, job, [&] { ending = summary_of(solver.tables(), men, job); });
  return ending;
}

Ending solve_ending(std::string_view material, const TableRules& rules, const JobOptions& job) {
  const Material men = parse_material(rules, material);
  if (!rules.metric().has_rule()) {
    EndingSolver solver(rules, job.tables);
    return solve_and_summarise(solver, men, job);
  }
  Ending under_rule = summary_under_rule(rules, men, job);
  EndingSolver to_mate(rules.measured_by({}), job.tables);
  if (!to_mate.is_quick(men, job)) return under_rule;
  return joined_with(solve_and_summarise(to_mate, men, job), under_rule);
}

SolvedSet solve_set(const EndingSet& set, const TableRules& rules, const JobOptions& job) {
  const ListedSet listed = list_endings(rules, set);
  SolvedSet solved{summaries_of(rules, listed.solvable, job), listed.refused};
  if (!rules.metric().has_rule()) return solved;
  const TableRules to_mate = rules.measured_by({});
  if (EndingSolver(to_mate, job.tables).is_quick(listed.solvable, job))
    std::ranges::transform(summaries_of(to_mate, listed.solvable, job), solved.endings,
                           solved.endings.begin(), joined_with);
  return solved;
}

Budget plan_set(const EndingSet& set, const TableRules& rules, const JobOptions& job) {
  return EndingSolver(rules, job.tables).plan(list_endings(rules, set).solvable, job);
}

SolvedSet solve_all(const EndingSet& set, const RuleOptions& rules, const JobOptions& job) {
  return solve_set(set, rules_as_asked(resolve(rules)), job);
}

Budget plan_ending(std::string_view material, const TableRules& rules, const JobOptions& job) {
  return EndingSolver(rules, job.tables).plan(parse_material(rules, material), job);
}

Ending solve(std::string_view material, const RuleOptions& rules, const JobOptions& job) {
  return solve_ending(material, rules_as_asked(resolve(rules)), job);
}

}  // namespace ashta
