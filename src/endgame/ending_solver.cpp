#include "endgame/ending_solver.hpp"

#include <fmt/core.h>

namespace ashta {
namespace {

/// Named in the user's letters and colours, but with the men in their usual order, as a FEN does not have
/// them.
NamedEndings just(const TableRules& rules, const Material& men) {
  check_solvable(rules, men);
  Material ordered;
  for (const ManId man : canonical(rules, men).origin) ordered.push_back(men[man]);
  return {material_name(ordered), {men}};
}

std::vector<Material> tables_of(const TableRules& rules, const NamedEndings& endings) {
  std::vector<Material> tables;
  for (const Material& men : endings.materials) {
    if (!rules.goal().is_over(men)) tables.push_back(canonical(rules, men).men);
  }
  return tables;
}

}  // namespace

Budget EndingSolver::plan(const Material& men, const JobOptions& options) {
  return plan(just(rules(), men), options);
}

Budget EndingSolver::plan(const NamedEndings& endings, const JobOptions& options) {
  Job job(options);
  tables_.forget_files();
  return TableMaker(tables_, endings.name, job, allowances_, making_).plan(tables_of(rules(), endings));
}

bool EndingSolver::is_quick(const Material& men, const JobOptions& options) {
  return is_quick(just(rules(), men), options);
}

bool EndingSolver::is_quick(const NamedEndings& endings, const JobOptions& options) {
  constexpr double few_positions = 1e8;
  const Budget budget = plan(endings, options);
  return !Peers(options.ranks).any(budget.positions > few_positions || !budget.shortage.empty());
}

const Table& EndingSolver::solve(const Material& men, const JobOptions& options) {
  solve_and_read(men, options, [] {});
  return tables_.table(canonical(rules(), men).men);
}

void EndingSolver::solve_and_read(const Material& men, const JobOptions& options,
                                  const std::function<void()>& read) {
  solve_and_read(just(rules(), men), options, read);
}

void EndingSolver::solve_and_read(const NamedEndings& endings, const JobOptions& options,
                                  const std::function<void()>& read) {
  constexpr int most_attempts = 10;
  for (int attempt = 1;; ++attempt) {
    Job job(options);
    // Stored tables are checked afresh each time, and opened again when they are needed.
    tables_.forget_files();
    bool is_made = false;
    try {
      TableMaker(tables_, endings.name, job, allowances_, making_).make(tables_of(rules(), endings));
      is_made = true;
      read();
      return;
    } catch (const MissingTable& missing) {
      // Ranks read each on its own, and so could not all start again.
      if (attempt == most_attempts || (is_made && options.ranks != nullptr)) throw;
      job.notify(fmt::format("{} has been removed; solving it again", material_name(missing.men())));
    }
  }
}

}  // namespace ashta
