#include "endgame/find/finder.hpp"

#include <fmt/core.h>

#include "endgame/ending_solver.hpp"
#include "endgame/find/sieve.hpp"
#include "endgame/probe/helpmate_lines.hpp"
#include "endgame/reference/position_text.hpp"
#include "support/option_error.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

void check_query(const Query& query, const TableRules& rules, const Material& men) {
  if (query.limit > Query::largest_limit)
    throw OptionError({"limit", fmt::format("a limit of {} is too high: give at most {}",
                                            with_commas(query.limit), with_commas(Query::largest_limit))});
  for (const auto& [man, square] : query.fixed) {
    const std::string name = fmt::format("{} {}", colour_name(man.colour), man.letter);
    if (std::ranges::count(query.fixed, man, &PlacedMan::man) > std::ranges::count(men, man))
      throw OptionError(
          {"at",
           fmt::format("{} has {} {} to fix on a square; capitals are White's men, and small letters Black's",
                       material_name(men), std::ranges::count(men, man) == 0 ? "no" : "no further", name)});
    if (std::ranges::count(query.fixed, square, &PlacedMan::square) > 1)
      throw OptionError({"at", "two men are fixed on " + rules.board().square_name(square)});
  }
}

/// All the threads' together.
Catch sift(Sifting& sifting, const Canonical& material, const Job& job) {
  const Query& query = sifting.query;
  const int slices = sifting.table.geometry().index().slice_count();
  tbb::enumerable_thread_specific<Sieve> sieves(&sifting);
  std::atomic<int> done = 0;
  job.for_each(slices, [&](int slice) {
    if (query.zugzwang) sieves.local().find_zugzwangs(SliceId(slice));
    for (const Colour side : both_colours) {
      if (!query.zugzwang && query.to_move.value_or(side) == side)
        sieves.local().find_mates(SliceId(slice), material.side(side));
    }
    job.report([&] { return material_name(material.men) + ", searching"; }, 1.0 * ++done / slices);
  });
  Catch all;
  for (const Sieve& sieve : sieves) {
    const Catch& part = sieve.caught();
    if (part.length > all.length) all = {.length = part.length};
    if (part.length < all.length) continue;
    for (const Colour side : both_colours) all.counts[side] += part.counts[side];
    all.whole_point += part.whole_point;
    std::ranges::copy(part.picks, std::back_inserter(all.picks));
  }
  std::ranges::sort(all.picks, {}, &Pick::rank);
  return all;
}

FoundPosition with_its_play(const Tablebase& play, Position position, bool is_zugzwang) {
  if (is_zugzwang) position.to_move = Colour::white;
  FoundPosition found{position, to_fen(play.rules(), position)};
  found.line = play.rules().metric().is_helpmate() ? helpmate_lines(play, position, 1).at(0)
                                                   : best_line(play, position);
  if (!is_zugzwang) return found;
  found.values.white = play.value(position);
  position.to_move = Colour::black;
  found.values.black = play.value(position);
  found.black_line = best_line(play, position);
  return found;
}

Findings search_table(const Table& table, const Tablebase& play, const Material& men, const Query& query,
                      const Job& job) {
  const Canonical material = canonical(play.rules(), men);
  const Images images(table.geometry(), men, query.fixed);
  Sifting sifting{query, table, play, images};
  const Catch caught = sift(sifting, material, job);
  const std::uint64_t copies = images.count() * table.geometry().layout().copies_of_a_placement(men);
  Findings findings{.men = men,
                    .whole_point = caught.whole_point / copies,
                    .is_sample = caught.picks.size() > query.limit,
                    .length = caught.length > 0 ? caught.length : query.length};
  for (const Colour side : both_colours)
    findings.counts[side] = caught.counts[query.zugzwang ? side : material.side(side)] / copies;
  findings.positions.resize(std::min<std::size_t>(caught.picks.size(), query.limit));
  job.for_each(static_cast<int>(findings.positions.size()), [&](int nth) {
    const Pick& pick = caught.picks[nth];
    findings.positions[nth] = with_its_play(play, images.shown(pick.address, pick.to_move), query.zugzwang);
  });
  std::ranges::sort(findings.positions, {}, [](const FoundPosition& each) {
    return std::tuple(each.line.empty() || each.black_line.empty(),
                      -std::ssize(each.line) - std::ssize(each.black_line), std::string_view(each.fen));
  });
  return findings;
}

}  // namespace

Findings find_positions(std::string_view material, const Query& query, const TableRules& rules,
                        const JobOptions& job) {
  assert(!rules.metric().has_rule() && !(query.zugzwang && rules.metric().is_helpmate()));
  const Material men = parse_material(rules, material);
  check_solvable(rules, men);
  check_query(query, rules, men);
  Findings findings{.men = men, .length = query.length};
  if (rules.goal().is_over(men)) return findings;
  const bool counts_first = query.unique != Counted::nothing && !rules.metric().is_helpmate();
  EndingSolver solver(rules, job.tables,
                      {.both_sides = counts_first ? BothSides::of_all : BothSides::of_those_asked_for});
  std::optional<EndingSolver> counter;
  if (counts_first) {
    counter.emplace(rules.measured_by(Metric(query.unique)), "", Making{.mates = &solver.tables()});
    check_solvable(counter->rules(), men);
  }
  solver.solve_and_read(men, job, [&] {
    const Table& table =
        counter ? counter->solve(men, job) : solver.tables().table(canonical(rules, men).men);
    const Job searching(job);
    searching.run([&] { findings = search_table(table, solver.tables(), men, query, searching); });
  });
  return findings;
}

}  // namespace ashta
