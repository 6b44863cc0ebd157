// Carries out a plan: finds which of its tables are stored and sound, and solves and saves the rest.
//
// Each table is made under a lock, in a work folder beside its file, so several jobs can share a folder, and
// one that was stopped goes on from its checkpoint.
#pragma once

#include "endgame/solver/table_solver.hpp"
#include "endgame/store/work_folder.hpp"

namespace ashta {

class TableMaker {
 public:
  /// With no folder, nothing is saved.
  TableMaker(const TableRules& rules, std::filesystem::path folder, Job& job, Allowances& allowances,
             TableFinder find);

  /// Throws ResourceError if a table is not stored and cannot fit even alone. It is asked before
  /// planning, since a plan for many pawns takes seconds to draw up.
  void refuse_if_hopeless(const Layout& layout);

  /// Tables that are not saved are handed to `keep`. Throws ResourceError before any work if they cannot fit.
  void make(std::vector<Layout> plan, const std::function<void(std::unique_ptr<Table>)>& keep);

 private:
  void share_memory_for(const std::vector<Layout>& plan);
  [[nodiscard]] std::filesystem::path file_of(const Layout& layout) const;
  /// The first rank looks, and tells the others. A damaged file counts as missing.
  [[nodiscard]] bool is_missing(const Layout& layout, bool reports_damage) const;
  void wait_for_lock(WorkFolder& work, const Layout& layout) const;
  void make_file(const Layout& layout, double from, double to);
  void solve_and_save(const Layout& layout, const WorkFolder& work, Peers peers, double from, double to);

  const TableRules& rules_;
  std::filesystem::path folder_;
  Job& job_;
  Allowances& allowances_;
  TableFinder find_;
  Peers peers_;
};

}  // namespace ashta
