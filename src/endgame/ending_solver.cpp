#include "endgame/ending_solver.hpp"

#include "endgame/plan.hpp"
#include "endgame/table_maker.hpp"

namespace ashta {

const Table& EndingSolver::solve(const Material& men, const JobOptions& options) {
  check_solvable(rules(), men);
  Job job(options);
  const Material wanted = canonical(rules(), men).men;
  // Stored tables are checked afresh each time, and opened again when they are needed.
  tables_.forget_files();
  TableMaker maker(rules(), tables_.folder(), job, allowances_,
                   [this](const Material& next) -> const Table& { return tables_.table(next); });
  if (!tables_.holds(wanted)) maker.refuse_if_hopeless(Layout(rules(), wanted));
  job.run([&] {
    maker.make(plan_tables(rules(), wanted, [&](const Material& each) { return tables_.holds(each); }),
               [&](std::unique_ptr<Table> solved) { tables_.add(std::move(solved)); });
  });
  return tables_.table(wanted);
}

}  // namespace ashta
