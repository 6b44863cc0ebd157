#include "endgame/table_maker.hpp"

#include <fmt/core.h>

#include <thread>

#include "ashta/errors.hpp"
#include "endgame/plan.hpp"
#include "endgame/solver/saving.hpp"
#include "endgame/store/identity.hpp"
#include "endgame/store/stored_table.hpp"

namespace ashta {

TableMaker::TableMaker(const TableRules& rules, std::filesystem::path folder, Job& job,
                       Allowances& allowances, TableFinder find)
    : rules_(rules),
      folder_(std::move(folder)),
      job_(job),
      allowances_(allowances),
      find_(std::move(find)),
      peers_(job.options().ranks) {
  if (peers_.count() > 1 && folder_.empty())
    throw InputError("ranks share their tables through a folder, so they must save them");
}

std::filesystem::path TableMaker::file_of(const Layout& layout) const {
  return folder_ / file_name_of(rules_, layout.men);
}

bool TableMaker::is_missing(const Layout& layout, bool reports_damage) const {
  if (folder_.empty()) return true;
  bool missing = peers_.leads();
  try {
    BlockCache unused(0);
    if (const auto stored =
            peers_.leads() ? StoredTable::open(rules_, layout.men, file_of(layout), unused) : nullptr) {
      stored->check_blocks(job_);
      missing = false;
    }
  } catch (const DamagedTable& damage) {
    if (reports_damage) job_.notify(fmt::format("{}; solving it again", damage.what()));
  }
  return peers_.any(missing);
}

void TableMaker::share_memory_for(const std::vector<Layout>& plan) {
  share_memory(rules_, plan,
               {.memory = job_.options().memory,
                .threads = job_.threads(),
                .ranks = peers_.count(),
                .tables = folder_},
               allowances_);
}

void TableMaker::refuse_if_hopeless(const Layout& layout) {
  if (std::error_code error; folder_.empty() || !std::filesystem::exists(file_of(layout), error))
    share_memory_for({layout});
}

void TableMaker::make(std::vector<Layout> plan, const std::function<void(std::unique_ptr<Table>)>& keep) {
  std::erase_if(plan, [&](const Layout& layout) { return !is_missing(layout, true); });
  if (plan.empty()) return;
  share_memory_for(plan);

  double total = 0;
  for (const Layout& layout : plan) total += stored_positions(layout) + 1;
  double to = 0;
  for (const Layout& layout : plan) {
    const double from = to;
    to += (stored_positions(layout) + 1) / total;
    if (!folder_.empty()) {
      make_file(layout, from, to);
      continue;
    }
    job_.begin_part(from, to);
    auto table = std::make_unique<LoggedTable>(rules_, layout, allowances_.logs);
    const Team alone(table->geometry(), Peers());
    Journal none(*table, alone, {});
    solve_table(*table, find_, job_, alone, allowances_, none);
    keep(std::move(table));
  }
}

void TableMaker::wait_for_lock(WorkFolder& work, const Layout& layout) const {
  constexpr auto pause = std::chrono::milliseconds(10);
  constexpr int pauses_before_notice = 100;
  for (int pauses = 0; !work.try_lock(); ++pauses) {
    if (pauses == pauses_before_notice)
      job_.notify(fmt::format("waiting for another job, which is solving {}", material_name(layout.men)));
    job_.check_stop();
    std::this_thread::sleep_for(pause);
  }
}

void TableMaker::make_file(const Layout& layout, double from, double to) {
  WorkFolder work(file_of(layout));
  if (peers_.leads()) wait_for_lock(work, layout);
  // Another job may have made it since the plan was drawn up.
  if (is_missing(layout, false)) {
    if (can_share_out(layout)) {
      solve_and_save(layout, work, peers_, from, to);
    } else if (peers_.leads()) {
      solve_and_save(layout, work, Peers(), from, to);
    }
  }
  peers_.wait_for_all();
  if (peers_.leads()) work.discard_checkpoints();
}

void TableMaker::solve_and_save(const Layout& layout, const WorkFolder& work, Peers peers, double from,
                                double to) {
  LoggedTable table(rules_, layout, allowances_.logs, work.records(peers.own(), peers.count()));
  const Team team(table.geometry(), peers);
  Journal journal(table, team,
                  {.file = work.journal(peers.own(), peers.count()),
                   .identity = checksum(bytes_of(signature_of(rules_, layout.men))),
                   .interval_seconds = job_.options().checkpoint_seconds});
  if (journal.resumes() && peers.leads())
    job_.notify(fmt::format("{} goes on from its checkpoint", material_name(layout.men)));
  constexpr double solving_share = 0.6;
  const double solved = from + (solving_share * (to - from));
  job_.begin_part(from, solved);
  solve_table(table, find_, job_, team, allowances_, journal);
  job_.begin_part(solved, to);
  save_table(table, file_of(layout), work.draft(), job_, team, allowances_.stash);
}

}  // namespace ashta
