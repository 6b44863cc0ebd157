#include "endgame/tablebase.hpp"

#include "endgame/plan.hpp"
#include "endgame/solver/table_solver.hpp"
#include "support/memory.hpp"

namespace ashta {

Tablebase::Tablebase(const RuleOptions& options) : rules_(options), log_allowance_(temporary_folder()) {}

const Table& Tablebase::solve(const Material& men, const JobOptions& options) {
  check_solvable(rules_, men);
  Job job(options);
  const Material wanted = canonical(rules_, men).men;
  const std::vector<Layout> plan =
      plan_tables(rules_, wanted, [&](const Material& each) { return tables_.contains(each); });
  if (plan.empty()) return *tables_.at(wanted);

  const std::uint64_t held = log_allowance_.used();
  std::uint64_t memory = available_memory();
  if (options.memory > 0) memory = std::min(memory, options.memory - std::min(options.memory, held));
  const MemoryShares shares = share_memory(rules_, plan, {memory, job.threads(), log_allowance_.folder()});
  log_allowance_.set_limit(held + shares.logs);
  Allowance stash_allowance(log_allowance_.folder());
  stash_allowance.set_limit(shares.stash);

  double total = 0;
  for (const Layout& layout : plan) total += stored_positions(layout);
  double done = 0;
  job.run([&] {
    for (const Layout& layout : plan) {
      job.begin_part(done / total, (done + stored_positions(layout)) / total);
      auto table = std::make_unique<Table>(rules_, layout, log_allowance_);
      solve_table(
          *table, [&](const Material& next) -> const Table& { return *tables_.at(next); }, job,
          stash_allowance);
      tables_.emplace(layout.men, std::move(table));
      done += stored_positions(layout);
    }
  });
  return *tables_.at(wanted);
}

Tablebase::Entry Tablebase::find(const Position& position) const {
  Material men;
  for (const PlacedMan& placed : position.men) men.push_back(placed.man);
  const Canonical material = canonical(rules_, men);
  Squares squares{};
  for (std::size_t man = 0; man < men.size(); ++man) {
    const Square square = position.men[material.origin[man]].square;
    squares[man] = material.flipped ? rules_.board().half_turned(square) : square;
  }
  const Table& table = *tables_.at(material.men);
  const auto address = table.geometry().address(squares);
  if (!address) throw InputError("the position is not legal");
  return {table, material.side(position.to_move), *address};
}

Value Tablebase::value(const Position& position) const {
  const Entry entry = find(position);
  return entry.table.value(entry.to_move, entry.address);
}

bool Tablebase::has_value(const Position& position, Value value) const {
  const Entry entry = find(position);
  return entry.table.has_value(entry.to_move, entry.address, value);
}

}  // namespace ashta
