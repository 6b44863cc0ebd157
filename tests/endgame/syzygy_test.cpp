// Tables of both metrics against the published statistics of Syzygy's.
#include <gtest/gtest.h>

#include "endgame/probe/best_play.hpp"
#include "endgame/reference/legality.hpp"
#include "endgame/summary.hpp"
#include "kit/known_answers.hpp"
#include "kit/process.hpp"

namespace ashta::test {
namespace {

/// By the names of the columns.
using Figures = std::map<std::string, std::uint64_t>;

void add_diagonal(const Tablebase& tables, const Material& men, Colour to_move, ManSquares& squares,
                  ManId next, Figures& figures) {
  if (next.number() < men.count()) {
    for (int step = 0; step < 8; ++step) {
      squares[next] = 9 * step;
      add_diagonal(tables, men, to_move, squares, next.next(), figures);
    }
  } else if (const Position position = position_of(tables.rules(), men, squares, to_move);
             fault_of(tables.rules(), position).empty()) {
    const Value value = value_of(tables, position);
    const Metric metric = tables.rules().metric();
    const Wdl result = wdl_of(value, metric);
    figures.at(std::array{"lost", "blessed", "drawn", "cursed", "won"}.at(static_cast<int>(result) + 2)) += 2;
    if (result == Wdl::win && metric.has_rule())
      figures.at("sum_of_dtz") += 2 * static_cast<std::uint64_t>(value.plies());
  }
}

Figures figures_of(const SideToMove& side) {
  if (!side.move_rule) return {{"won", side.all.won}, {"drawn", side.all.drawn}, {"lost", side.all.lost}};
  const RuleOutcomes& ours = *side.move_rule;
  std::uint64_t sum = 0;
  for (std::size_t plies = 0; plies < ours.wins_by_dtz.size(); ++plies)
    sum += plies * ours.wins_by_dtz[plies];
  return {{"won", ours.won},         {"cursed", ours.cursed}, {"drawn", ours.drawn},
          {"blessed", ours.blessed}, {"lost", ours.lost},     {"sum_of_dtz", sum}};
}

/// Syzygy tells like men apart, and counts classes: of two mirror images with pawns, and otherwise of eight
/// images, or four if all the men are on a long diagonal.
void expect_syzygy_row(EndingSolver& solver, const KnownRow& row) {
  SCOPED_TRACE(row.at("material") + " " + row.at("mover"));
  const Material men = parse_material(solver.rules(), row.at("material"));
  const Colour mover = row.at("mover") == "white" ? Colour::white : Colour::black;
  const Ending ending = solve_and_summarise(solver, men, {});
  const SideToMove& side = mover == Colour::white ? ending.white : ending.black;
  std::uint64_t orders = 1;
  for (auto man = men.begin(); man != men.end(); ++man) orders *= 1 + std::count(men.begin(), man, *man);
  const bool has_pawns = row.at("material").find('P') != std::string::npos;
  const auto column = [&](const std::string& name) {
    return (has_pawns ? 2 : 8) * std::stoull(row.at(name));
  };
  Figures ours = figures_of(side);
  Figures theirs;
  for (auto& [name, count] : ours) {
    count *= orders;
    theirs[name] = column(name);
  }
  ManSquares squares{};
  if (!has_pawns) add_diagonal(solver.tables(), men, mover, squares, ManId(0), ours);
  if (side.move_rule) {
    ours["longest_dtz"] = side.move_rule->longest_dtz;
    theirs["longest_dtz"] = std::stoull(row.at("longest_dtz"));
  } else {
    theirs["won"] += column("cursed");
    theirs["lost"] += column("blessed");
  }
  EXPECT_EQ(ours, theirs);
}

void expect_syzygy_rows(const RuleOptions& rules, const std::function<bool(const std::string&)>& wanted) {
  const ScratchFolder folder;
  EndingSolver solver(rules_as_asked(resolve(rules)), folder.path());
  int checked = 0;
  for (const KnownRow& row : known_answers("syzygy.tsv")) {
    if (row.at("variant") != rules.variant || !wanted(row.at("material"))) continue;
    expect_syzygy_row(solver, row);
    ++checked;
  }
  EXPECT_GT(checked, 0);
  std::cout << checked << " rows checked\n";
}

bool has_three_men(const std::string& men) { return men.size() <= 4; }
bool is_any(const std::string& /*men*/) { return true; }

TEST(LargeSyzygyCounts, Atomic) {
  expect_syzygy_rows({.variant = "atomic"}, [](const std::string& men) {
    return has_three_men(men) || men == "KPvKP" || men == "KBNvK";
  });
}
TEST(LargeSyzygyCounts, Antichess) {
  expect_syzygy_rows({.variant = "antichess"}, [](const std::string& men) {
    return has_three_men(men) && (men == "KPvN" || !contains(men, 'P'));
  });
}
TEST(LongSyzygyCounts, Atomic) { expect_syzygy_rows({.variant = "atomic"}, is_any); }
TEST(LongSyzygyCounts, Antichess) { expect_syzygy_rows({.variant = "antichess"}, is_any); }

// KRBvKR and atomic KRvKP have cursed wins.
TEST(LargeSyzygyRule, Chess) {
  expect_syzygy_rows({.variant = "chess", .move_rule = "50"},
                     [](const std::string& men) { return men.size() <= 5 || men == "KRBvKR"; });
}
TEST(LargeSyzygyRule, Atomic) {
  expect_syzygy_rows({.variant = "atomic", .move_rule = "50"},
                     [](const std::string& men) { return has_three_men(men) || men == "KRvKP"; });
}
TEST(LongSyzygyRule, Chess) { expect_syzygy_rows({.variant = "chess", .move_rule = "50"}, is_any); }
TEST(LongSyzygyRule, Atomic) { expect_syzygy_rows({.variant = "atomic", .move_rule = "50"}, is_any); }
TEST(LongSyzygyRule, Antichess) { expect_syzygy_rows({.variant = "antichess", .move_rule = "50"}, is_any); }

}  // namespace
}  // namespace ashta::test
