#include "endgame/helpmates.hpp"

#include "endgame/ending_solver.hpp"
#include "endgame/probe/helpmate_lines.hpp"
#include "endgame/reference/legality.hpp"
#include "endgame/reference/position_text.hpp"

namespace ashta {
namespace {

HelpmateCounts count_helpmates(const Tablebase& tables, const Material& men, Colour to_move) {
  const TableRules& rules = tables.rules();
  const Canonical material = canonical(rules, men);
  const Table& table = tables.table(material.men);
  const Tally tally = table.tally(to_move);
  const std::uint64_t copies = table.geometry().layout().copies_of_a_placement(men);
  HelpmateCounts counts{.legal = tally.legal / copies};
  const auto add = [](std::vector<std::uint64_t>& histogram, int plies, std::uint64_t positions) {
    histogram.resize(plies + 1);
    histogram.back() += positions;
  };
  for (int distance = 0; distance < std::ssize(tally.wins_by_length); ++distance) {
    const auto [plies, are_several] = Solutions::of_distance(distance);
    const std::uint64_t positions = tally.wins_by_length[distance] / copies;
    if (plies == 0 || positions == 0) continue;
    add(counts.by_plies, plies, positions);
    if (!are_several) add(counts.unique_by_plies, plies, positions);
  }
  if (counts.by_plies.size() == 1) return counts;
  const Position longest =
      position_of(rules, men, material.given_squares(rules.board(), tally.longest_win), to_move);
  const auto lines = fault_of(rules, longest).empty() ? helpmate_lines(tables, longest, 1)
                                                      : std::vector<std::vector<std::string>>();
  if (lines.empty()) tables.fail("the longest helpmate starts from a position that has none");
  counts.longest_fen = to_fen(rules, longest);
  counts.longest_line = lines.front();
  return counts;
}

HelpmateProbe look_up_helpmates(const Tablebase& tables, const Position& position) {
  const TableRules& rules = tables.rules();
  HelpmateProbe probe{position, helpmate_lines(tables, position, HelpmateProbe::most_lines)};
  for (const auto& [move, worth, value] : valued_moves(tables, position)) {
    probe.moves.push_back({to_uci(rules, position, move), to_san(rules, position, move),
                           to_fen(rules, after(rules, position, move)),
                           worth.is_win() ? std::optional(Solutions::in(worth)) : std::nullopt});
  }
  return probe;
}

}  // namespace

HelpmateEnding solve_helpmates(std::string_view material, const TableRules& rules, const JobOptions& job) {
  assert(rules.metric().is_helpmate());
  HelpmateEnding ending{parse_material(rules, material)};
  EndingSolver solver(rules, job.tables);
  solver.solve_and_read(ending.men, job, [&] {
    for (const Colour side : both_colours)
      ending.sides[side] = count_helpmates(solver.tables(), ending.men, side);
  });
  return ending;
}

HelpmateProbe probe_helpmates(std::string_view fen, const TableRules& rules, const JobOptions& job,
                              bool may_solve) {
  check_solvable(rules, {});
  const Position position = parse_fen(rules, fen);
  const Material men = material_of(rules, position);
  check_solvable(rules, men);
  EndingSolver solver(rules, job.tables);
  const auto look_up = [&] { return look_up_helpmates(solver.tables(), position); };
  return may_solve ? solver.read_or_solve(men, job, look_up) : look_up();
}

}  // namespace ashta
