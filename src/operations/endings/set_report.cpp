#include "operations/endings/set_report.hpp"

#include <fmt/core.h>

#include <cmath>

#include "endgame/summary.hpp"
#include "operations/common/layout.hpp"
#include "operations/endings/clock_words.hpp"
#include "operations/endings/verdict.hpp"
#include "support/option_error.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

std::vector<Board> boards_named(std::string_view item) {
  const std::size_t dash = item.find('-');
  const Board first = Board::parse(item.substr(0, dash));
  if (dash == std::string_view::npos) return {first};
  const Board last = Board::parse(item.substr(dash + 1));
  if (first.width() != first.height() || last.width() != last.height() || last.width() < first.width())
    throw InputError(fmt::format("boards {}: a range runs from a square board to a larger one, such as 5-8",
                                 in_quotes(item)));
  std::vector<Board> boards;
  for (int side = first.width(); side <= last.width(); ++side) boards.emplace_back(side, side);
  return boards;
}

Row side_cells(const SideToMove& side, bool has_dtm) {
  const Outcomes& counted = telling_outcomes(side);
  Row cells{std::string(verdict_of(side)), percentage(counted.won, counted.legal)};
  if (has_dtm) cells.push_back(side.longest_win == 0 ? "" : std::to_string(side.longest_win));
  if (side.move_rule)
    cells.push_back(side.move_rule->cursed == 0 ? "" : percentage(side.move_rule->cursed, side.all.won));
  return cells;
}

std::string verdicts_text(const SetOnBoard& on_board) {
  const auto& [rules, set] = on_board;
  const std::string title =
      fmt::format("{} on {}, solved exactly.\n", counted(set.endings.size(), "ending"), rules.board().name());
  if (set.endings.empty())
    return fmt::format("No ending on {}: a set leaves out bare kings, and men with whom the game is over.\n",
                       rules.board().name());
  const bool has_dtm = set.endings.front().has_dtm;
  std::vector<Row> rows{{""}};
  std::string alignment = "<";
  for (const Colour colour : both_colours) {
    rows.front().insert(rows.front().end(), {fmt::format("{} to move", colour_name(colour)), "won"});
    if (has_dtm) rows.front().emplace_back("longest");
    if (rules.metric().has_rule()) rows.front().emplace_back("spoiled");
    alignment += '<';
    alignment.resize(rows.front().size(), '>');
  }
  for (const Ending& ending : set.endings) {
    Row& row = rows.emplace_back(Row{ending.material});
    for (const SideToMove* side : {&ending.white, &ending.black})
      std::ranges::move(side_cells(*side, has_dtm), std::back_inserter(row));
  }
  return title + '\n' + table_text(alignment, rows);
}

std::string legend_of(const TableRules& rules) {
  const std::string rule = rules.metric().has_rule()
                               ? fmt::format(
                                     "\"Spoiled\" is the share of all a side's wins that the {} draws. The "
                                     "other columns ignore that rule.",
                                     move_rule_name(rules))
                               : "Any move-count rule is ignored.";
  return paragraph(
      "Verdicts and \"won\" are of the quiet positions, in which the side to move is not in check and has no "
      "capture. The longest win is in moves, and of all positions. " +
      rule);
}

}  // namespace

std::vector<RuleOptions> on_each_board(const RuleOptions& rules, std::string_view boards) {
  std::vector<RuleOptions> all;
  for (const std::string_view item : words_of(boards, " ,")) {
    for (const Board& board : in_option("boards", [&] { return boards_named(item); })) {
      // A variant takes "8x8" for its own board.
      const std::string name = board.name() == RuleOptions().board ? "8" : board.name();
      if (std::ranges::count(all, name, &RuleOptions::board) == 0) all.emplace_back(rules).board = name;
    }
  }
  return all.empty() ? std::vector{rules} : all;
}

Budget plan_sets(const EndingSet& set, std::span<const TableRules> games, const JobOptions& job) {
  Budget all;
  for (const TableRules& rules : games) {
    const Budget one = plan_set(set, rules, job);
    all.tables += one.tables;
    all.positions += one.positions;
    all.memory = std::max(all.memory, one.memory);
    all.least_memory = std::max(all.least_memory, one.least_memory);
    all.disk = job.tables.empty() ? std::max(all.disk, one.disk) : all.disk + one.disk;
    all.folder = one.folder;
    if (all.shortage.empty()) all.shortage = one.shortage;
  }
  return all;
}

SetReport solve_sets(const EndingSet& set, std::span<const TableRules> games, const JobOptions& job) {
  std::vector<double> ends{0};
  for (const TableRules& rules : games) {
    const Budget budget = games.size() == 1 ? Budget() : plan_set(set, rules, job);
    if (!budget.shortage.empty()) throw ResourceError(budget.shortage);
    ends.push_back(ends.back() + budget.positions + 1);
  }
  SetReport report;
  for (const TableRules& rules : games) {
    JobOptions part = job;
    if (job.on_progress) {
      part.on_progress = [&, nth = report.size()](const Progress& progress) {
        job.on_progress(
            {progress.step, std::lerp(ends[nth], ends[nth + 1], progress.fraction) / ends.back()});
      };
    }
    report.push_back({rules, solve_set(set, rules, part)});
  }
  return report;
}

std::vector<RefusedOnBoard> refused_in(const SetReport& report) {
  std::vector<RefusedOnBoard> all;
  for (const auto& [rules, set] : report) {
    for (const RefusedEnding& refused : set.refused) all.push_back({refused, rules.board().name()});
  }
  return all;
}

std::string set_text(const SetReport& report) {
  std::string text;
  for (const SetOnBoard& on_board : report) text += verdicts_text(on_board) + '\n';
  if (std::ranges::any_of(report, [](const SetOnBoard& each) { return !each.set.endings.empty(); }))
    text += legend_of(report.front().rules);
  for (const RefusedOnBoard& refused : refused_in(report))
    text += fmt::format("{} on {} has no table: {}.\n", refused.material, refused.board, refused.reason);
  return text;
}

std::string set_csv(const SetReport& report) {
  std::string text =
      "material,board,mover,verdict,legal,won,drawn,lost,quiet_legal,quiet_won,quiet_drawn,quiet_lost,"
      "longest_win,cursed,blessed,longest_dtz\n";
  const auto counts = [](const Outcomes& of) {
    return fmt::format("{},{},{},{}", of.legal, of.won, of.drawn, of.lost);
  };
  for (const auto& [rules, set] : report) {
    for (const Ending& ending : set.endings) {
      for (const auto& [mover, side] : {std::pair("white", &ending.white), {"black", &ending.black}}) {
        const std::optional<RuleOutcomes>& rule = side->move_rule;
        text += fmt::format(
            "{},{},{},{},{},{},{},{}\n", ending.material, rules.board().name(), mover, verdict_of(*side),
            counts(side->all), counts(side->quiet), ending.has_dtm ? std::to_string(side->longest_win) : "",
            rule ? fmt::format("{},{},{}", rule->cursed, rule->blessed, rule->longest_dtz) : ",,");
      }
    }
  }
  return text;
}

}  // namespace ashta::operations
