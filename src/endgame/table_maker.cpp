#include "endgame/table_maker.hpp"

#include <fmt/core.h>

#include <map>
#include <numeric>

#include <ranges>
#include <thread>
#include <utility>

#include "ashta/errors.hpp"
#include "endgame/solver/saving.hpp"
#include "endgame/store/identity.hpp"
#include "endgame/store/stored_table.hpp"
#include "support/decoding.hpp"
#include "support/memory.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

void take_over_from_other_ranks(Journal& journal, const WorkFolder& work, Peers peers) {
  const auto ranks = static_cast<int>(peers.greatest(peers.leads() ? work.other_ranks(peers.count()) : 0));
  if (ranks == 0) return;
  std::vector<std::pair<std::filesystem::path, std::filesystem::path>> files;
  files.reserve(ranks);
  for (int rank = 0; rank < ranks; ++rank)
    files.emplace_back(work.journal(rank, ranks), work.records(rank, ranks));
  if (!journal.resumes()) journal.adopt(files);
  peers.wait_for_all();
  if (peers.leads()) work.discard_journals(ranks);
}

/// The tables that its conversions lead to, each with the side to move there.
std::vector<std::pair<Material, Colour>> successors_of(const TableRules& rules, const Layout& layout) {
  std::vector<std::pair<Material, Colour>> successors;
  for (const Conversion& conversion : conversions_of(rules, layout.men)) {
    const Canonical next = convert(rules, layout.men, conversion);
    successors.emplace_back(next.men, next.side(opponent(conversion.mover)));
  }
  return successors;
}

}  // namespace

TableMaker::TableMaker(Tablebase& tables, std::string name, Job& job, Allowances& allowances, Making making)
    : tables_(tables),
      rules_(tables.rules()),
      name_(std::move(name)),
      job_(job),
      allowances_(allowances),
      making_(making),
      peers_(job.options().ranks) {
  if (peers_.count() > 1 && tables.folder().empty())
    throw InputError("ranks share their tables through a folder, so they must save them");
}

void TableMaker::solve(LoggedTable& table, const Team& team, Journal& journal) const {
  const auto find = [this](const Material& men) -> const Table& { return tables_.table(men); };
  const Table* mates = making_.mates == nullptr ? nullptr : &making_.mates->table(table.geometry().men());
  solve_table(table, find, mates, job_, team, allowances_, journal);
}

std::filesystem::path TableMaker::file_of(const Layout& layout) const {
  return tables_.folder() / file_name_of(rules_, layout.men);
}

bool TableMaker::is_missing(const Layout& layout, ByColour<bool> needed, Peers peers,
                            Unusable* unusable) const {
  bool missing = peers.leads();
  try {
    BlockCache unused(0);
    if (const auto stored =
            peers.leads() ? StoredTable::open(rules_, layout.men, file_of(layout), unused) : nullptr) {
      stored->check_blocks(job_);
      missing = std::ranges::any_of(both_colours,
                                    [&](Colour side) { return needed[side] && !stored->has_side(side); });
      if (missing && unusable != nullptr) unusable->shrunk.push_back(material_name(layout.men));
    }
  } catch (const DamagedTable& damage) {
    if (unusable != nullptr) unusable->damage.emplace_back(damage.what());
  }
  return peers.any(missing);
}

void TableMaker::draw_up_budget() {
  // Leave some of what is free to the kernel's cache, through which everything on disk passes.
  std::uint64_t memory = available_memory() / 8 * 7;
  if (const std::uint64_t cap = job_.options().memory; cap > 0)
    memory = std::min(memory, cap - std::min(cap, allowances_.logs.used()));
  for (const bool prefers_slices : {false, true}) {
    waves_ = deal_out(rules_, plan_, peers_.count(), prefers_slices);
    Resources resources{
        .memory = memory, .threads = job_.threads(), .ranks = peers_.count(), .tables = tables_.folder()};
    for (const Wave& wave : waves_) {
      for (const Layout& layout : wave.alone | std::views::join) resources.unshared.insert(layout.men);
    }
    budget_ = budget_for(rules_, name_, plan_, resources, job_);
    if (peers_.count() == 1 || !peers_.any(budget_.spills || !budget_.shortage.empty())) return;
  }
}

Budget TableMaker::plan(std::span<const Material> wanted) {
  const std::vector<Layout> needed =
      plan_tables(rules_, wanted, [&](const Material& each) { return tables_.holds(each); }, job_);
  const auto plan_those = [&](const std::function<bool(const Layout&)>& is_wanted) {
    plan_.clear();
    std::ranges::copy_if(needed | std::views::reverse, std::back_inserter(plan_), [&](const Layout& layout) {
      job_.check_stop();
      return tables_.folder().empty() || is_wanted(layout);
    });
    std::ranges::reverse(plan_);
    draw_up_budget();
  };
  plan_those([&](const Layout& layout) {
    std::error_code error;
    return !std::filesystem::exists(file_of(layout), error);
  });
  // Reading every stored table can take minutes, so it waits until the job is known to have a chance.
  if (tables_.folder().empty() || peers_.any(!budget_.shortage.empty())) return budget_;
  std::map<Material, ByColour<bool>> sides_read;
  for (const Layout& layout : needed) {
    if (making_.both_sides == BothSides::of_all ||
        (making_.both_sides == BothSides::of_those_asked_for && std::ranges::count(wanted, layout.men) > 0))
      sides_read[layout.men] = {true, true};
  }
  job_.run([&] {
    plan_those([&](const Layout& layout) {
      if (!is_missing(layout, sides_read[layout.men], peers_, &unusable_)) return false;
      for (const auto& [men, to_move] : successors_of(rules_, layout)) sides_read[men][to_move] = true;
      return true;
    });
  });
  return budget_;
}

void TableMaker::announce() const {
  for (const std::string& damage : unusable_.damage) job_.notify(damage + "; solving it again");
  if (const std::vector<std::string>& shrunk = unusable_.shrunk; !shrunk.empty()) {
    job_.notify(fmt::format("solving {} again, since this job needs both sides to move: {}",
                            counted(shrunk.size(), "shrunk table"), joined(shrunk, ", ")));
  }
  // Two cores take some five seconds over so many.
  constexpr double many_positions = 5e8;
  if (budget_.positions >= many_positions && peers_.leads()) {
    job_.notify(fmt::format("solving {} for {}, with {}", counted(budget_.tables, "table"), name_,
                            budget_.needs_phrase()));
  }
  if (budget_.threads < job_.threads()) {
    job_.notify(fmt::format("using {} of {}, since the memory holds no more", budget_.threads,
                            counted(job_.threads(), "thread")));
  }
}

void TableMaker::make(std::span<const Material> wanted) {
  if (plan(wanted).tables > 0) make_planned();
  if (wanted.size() == 1) open_or_throw(wanted.front(), peers_);
}

void TableMaker::make_planned() {
  if (!budget_.shortage.empty()) throw ResourceError(budget_.shortage);
  std::ranges::for_each(plan_, check_size);
  announce();
  job_.limit_threads(budget_.threads);
  budget_.grant(allowances_);

  const auto size_of = [](const Layout& layout) { return stored_positions(layout) + 1; };
  const double total = budget_.positions + static_cast<double>(plan_.size());
  job_.run([&] {
    double done = 0;
    // A table that one rank solves stands for what the others do meanwhile.
    const auto make_one = [&](const Layout& layout, Peers peers, double weight) {
      job_.check_stop();
      const double from = std::exchange(done, done + (weight * size_of(layout) / total));
      job_.begin_part(from, done);
      if (tables_.folder().empty()) {
        make_in_memory(layout, layout.men == plan_.back().men);
      } else {
        make_file(layout, peers, from, done);
      }
    };
    for (const Wave& wave : waves_) {
      const std::vector<Layout>& own = wave.alone[peers_.own()];
      double all = 0;
      for (const Layout& layout : wave.alone | std::views::join) all += size_of(layout);
      const double weight = all / std::transform_reduce(own.begin(), own.end(), 0.0, std::plus(), size_of);
      for (const Layout& layout : own) make_one(layout, Peers(), weight);
      peers_.wait_for_all();
      for (const Layout& layout : wave.shared) make_one(layout, peers_, 1);
    }
  });
  allowances_.drop_spares();
}

void TableMaker::make_in_memory(const Layout& layout, bool is_last) {
  constexpr double fewest_positions_to_compress = 1e7;
  auto table = std::make_unique<LoggedTable>(rules_, layout, allowances_.logs);
  const Team alone(table->geometry(), Peers());
  Journal none(*table, alone, {});
  solve(*table, alone, none);
  if (is_last || allowances_.logs.used() <= most_kept_log_bytes ||
      stored_positions(layout) < fewest_positions_to_compress) {
    tables_.add(std::move(table));
  } else {
    tables_.add(StoredTable::of_file(rules_, layout.men,
                                     save_without_name(*table, budget_.folder, job_, allowances_.stash),
                                     *tables_.cache()));
  }
}

void TableMaker::open_or_throw(const Material& men, Peers peers) {
  if (peers.any(!tables_.opens(men))) throw MissingTable(men);
}

void TableMaker::open_successors(const Layout& layout, Peers peers) {
  // A process may commonly have 1,024 files open, and a plan may have more.
  constexpr std::size_t most_open = 256;
  if (tables_.held_count() > most_open) tables_.forget_files();
  for (const auto& [men, to_move] : successors_of(rules_, layout)) {
    open_or_throw(men, peers);
    if (peers.any(!tables_.table(men).has_side(to_move))) throw MissingTable(men);
  }
}

void TableMaker::take_work_folder(WorkFolder& work, const Layout& layout) {
  constexpr auto pause = std::chrono::milliseconds(10);
  constexpr int pauses_before_notice = 100;
  Lock lock = work.try_lock();
  for (int pauses = 0; lock == Lock::busy; ++pauses) {
    if (pauses == pauses_before_notice)
      job_.notify(fmt::format("waiting for another job, which is solving {}", material_name(layout.men)));
    job_.check_stop();
    std::this_thread::sleep_for(pause);
    lock = work.try_lock();
  }
  if (lock == Lock::taken) return;
  if (!std::exchange(told_of_no_locks_, true)) {
    job_.notify(fmt::format("{} has no file locks, so jobs that run at once will not wait for each other",
                            path_text(tables_.folder())));
  }
  work.take_own_mark();
}

void TableMaker::make_file(const Layout& layout, Peers peers, double from, double to) {
  WorkFolder work(file_of(layout));
  if (peers.leads()) take_work_folder(work, layout);
  const Bytes mark = peers.share({work.mark().begin(), work.mark().end()}).front();
  work.set_mark({mark.begin(), mark.end()});
  // Another job may have made it since the plan was drawn up.
  if (is_missing(layout, {true, true}, peers)) {
    open_successors(layout, peers);
    try {
      solve_and_save(layout, work, peers, from, to);
    } catch (const ResourceError&) {
      // With no lock, a job that finishes first clears the work folder, and has then made the table.
      if (mark.empty() || peers.count() > 1 || is_missing(layout, {true, true}, peers)) throw;
    }
  }
  peers.wait_for_all();
  if (peers.leads()) work.discard_checkpoints();
}

void TableMaker::solve_and_save(const Layout& layout, const WorkFolder& work, Peers peers, double from,
                                double to) {
  LoggedTable table(rules_, layout, allowances_.logs, work.records(peers.own(), peers.count()));
  const Team team(table.geometry(), peers);
  const std::uint64_t identity = checksum(bytes_of(signature_of(rules_, layout.men)));
  Journal journal(table, team,
                  {.file = work.journal(peers.own(), peers.count()),
                   .identity = identity,
                   .interval_seconds = job_.options().checkpoint_seconds,
                   .stop = job_.options().stop});
  take_over_from_other_ranks(journal, work, peers);
  if (journal.resumes() && peers.leads())
    job_.notify(fmt::format("{} goes on from its checkpoint", material_name(layout.men)));
  constexpr double solving_share = 0.6;
  const double solved = from + (solving_share * (to - from));
  job_.begin_part(from, solved);
  solve(table, team, journal);
  job_.begin_part(solved, to);
  SavingPlace place{.file = file_of(layout), .draft = work.draft()};
  if (journal.has_checkpoint())
    place.checkpoint = {work.chunks(peers.own(), peers.count()), work.all_chunks(), identity};
  save_table(table, place, job_, team, allowances_.stash);
}

}  // namespace ashta
