// `tables export`.
#include <fmt/core.h>

#include "endgame/placements.hpp"
#include "endgame/reference/position_text.hpp"
#include "operations/endings/batch.hpp"
#include "operations/endings/ending_options.hpp"
#include "operations/list.hpp"
#include "operations/tables/tables_text.hpp"

namespace ashta::operations {
namespace {

/// The opcodes are those of the PGN standard, section 16.2.5: dm is a direct mate, and c0 to c2 are comments.
std::string answer_epd(std::string fen, const BatchAnswer& answer, const TableRules& rules) {
  fen.erase(fen.rfind(" 0 1"), 4);
  fen += fmt::format(" c0 \"{}\";", category_in(answer));
  if (answer.score) fen += fmt::format(" c1 \"dtm {}\";", answer.score->dtm);
  if (answer.rule_score) fen += fmt::format(" c2 \"dtz {}\";", answer.rule_score->dtz);
  if (answer.score && answer.score->dtm > 0 && !rules.metric().has_rule())
    fen += fmt::format(" dm {};", full_moves(answer.score->dtm));
  return fen + '\n';
}

struct TablesExportOperation {
  std::string material;
  RuleOptions options;
  std::uint64_t sample = 0;
  std::uint64_t seed = 1;
  bool asks_csv = false;
  bool epd = false;

  void declare(Options& table) {
    table.add("MATERIAL ...", material, "The men, White first; a table that is missing is solved first")
        .required();
    table.add("--sample", sample, "Only so many, at random and each at most once").at_least(1);
    add_seed(table, seed);
    table.add("--csv", asks_csv, "Print CSV, which is the default").not_in_python();
    table.add("--epd", epd, "Print EPD").excluding("--csv");
    add_rules(table, options);
    add_move_rule(table, options, "Give the results under a move-count rule, with the clock at zero");
    add_tables_folder(table);
    add_threads_and_memory(table);
  }

  bool run(Context& context) const {
    const TableRules rules = rules_as_asked(resolve_and_warn(options, context));
    const Material men = parse_material(rules, material);
    const Placements placements(rules, men, only_if(sample > 0, seed));
    const JobOptions& job = begin_saved_work(context, false);
    BatchProber prober(rules, job, true);
    prober.solve(men);
    const auto line_of = [&](const Position& position) {
      const BatchAnswer answer = prober.look_up(position, 0);
      if (answer.missing) throw MissingTable(*answer.missing);
      const std::string fen = to_fen(rules, position);
      return epd ? answer_epd(fen, answer, rules) : csv_row(answer_cells(fen, answer, rules));
    };
    context.stream(epd ? "" : csv_row(answer_headings(rules)));
    placements.list<std::string>(
        {.most = sample > 0 ? sample : placements.count()}, Job(job), line_of,
        [&](const std::vector<std::string>& lines) { context.stream(joined(lines, "")); });
    return true;
  }
};

}  // namespace

Operation tables_export_operation() {
  return operation<TablesExportOperation>(
      {.group = &tables_group,
       .name = "export",
       .summary = "Print an ending's positions and results, or a sample, as CSV or EPD",
       .only_in = Front::command});
}

}  // namespace ashta::operations
