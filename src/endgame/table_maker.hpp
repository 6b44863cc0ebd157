// Fills a tablebase with what an ending needs: finds which tables are stored and sound, and solves and saves
// the rest.
//
// Each table is made under a lock, in a work folder beside its file, so several jobs can share a folder, and
// one that was stopped goes on from its checkpoint.
#pragma once

#include "endgame/budget.hpp"
#include "endgame/plan.hpp"
#include "endgame/probe/tablebase.hpp"
#include "endgame/solver/table_solver.hpp"
#include "endgame/store/work_folder.hpp"

namespace ashta {

/// Which of a job's tables must have both sides to move, and so are solved again if they have been shrunk.
enum class BothSides : std::uint8_t { if_read_by_others, of_those_asked_for, of_all };

struct Making {
  BothSides both_sides = BothSides::if_read_by_others;
  /// Only where the solutions of forced mates are counted: all the same tables, with their distances to mate.
  const Tablebase* mates = nullptr;
};

class TableMaker {
 public:
  /// `name` is what messages call the ending. If the tablebase has no folder, nothing is saved.
  TableMaker(Tablebase& tables, std::string name, Job& job, Allowances& allowances, Making making = {});

  /// Lists the tables that some canonical materials lack, and sizes the job.
  Budget plan(std::span<const Material> wanted);

  /// Plans and makes them, and opens a lone material's own. Throws ResourceError before any work if they
  /// cannot fit, and MissingTable, on every rank, if one is removed meanwhile.
  void make(std::span<const Material> wanted);

 private:
  /// The stored tables that must be solved again.
  struct Unusable {
    std::vector<std::string> damage;
    std::vector<std::string> shrunk;
  };

  /// Deals `plan_` out to the ranks, and sizes it.
  void draw_up_budget();
  [[nodiscard]] std::filesystem::path file_of(const Layout& layout) const;
  /// The first rank looks, and tells the others. A damaged file counts as missing, and so does a shrunk one
  /// that lacks a `needed` side to move. Those are noted in `unusable`, if it is given.
  [[nodiscard]] bool is_missing(const Layout& layout, ByColour<bool> needed, Peers peers,
                                Unusable* unusable = nullptr) const;
  void solve(LoggedTable& table, const Team& team, Journal& journal) const;
  void announce() const;
  void make_planned();
  void make_in_memory(const Layout& layout, bool is_last);
  void open_or_throw(const Material& men, Peers peers);
  void open_successors(const Layout& layout, Peers peers);
  void take_work_folder(WorkFolder& work, const Layout& layout);
  void make_file(const Layout& layout, Peers peers, double from, double to);
  void solve_and_save(const Layout& layout, const WorkFolder& work, Peers peers, double from, double to);

  Tablebase& tables_;
  const TableRules& rules_;
  std::string name_;
  Job& job_;
  Allowances& allowances_;
  Making making_;
  Peers peers_;
  std::vector<Layout> plan_;
  std::vector<Wave> waves_;
  Budget budget_;
  Unusable unusable_;
  bool told_of_no_locks_ = false;
};

}  // namespace ashta
