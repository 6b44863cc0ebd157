#include "endgame/budget.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "ashta/errors.hpp"
#include "endgame/bits/shape.hpp"
#include "endgame/index/conversion.hpp"
#include "endgame/solver/saving.hpp"
#include "endgame/solver/successors.hpp"
#include "support/decoding.hpp"
#include "support/file.hpp"
#include "support/memory.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

constexpr double mebibyte = 1024.0 * 1024.0;
/// The program itself, its stacks, its block cache, and the small tables' share of everything.
constexpr double overhead = 32 * mebibyte;
/// Bytes of file for each stored position. Most tables need less.
constexpr double file_bytes = 0.2;
/// Bytes of log for each stored position. Most tables need less; the longest endings need twice as much.
constexpr double log_bytes = 0.75;
/// The bytes of a slice's lists of records and exits, if it takes part in a few hundred plies.
constexpr double directory_bytes = 16384;

double slice_bytes(const Layout& layout) { return layout.slice_bits() / 8; }

double slices(const Layout& layout) { return layout.stages_bound * layout.keys_bound; }

double directories_bytes(const Layout& layout) {
  return slices(layout) * std::min(directory_bytes, 4 * slice_bytes(layout));
}

/// The bytes of one bitmap, over all the stages that are solved at once.
double bitmap_bytes(const Layout& layout, int threads) {
  return slice_bytes(layout) * layout.keys_bound * std::min<double>(threads, layout.stages_bound);
}

/// Captures as a share of a slice's positions.
double capture_share(const Layout& layout) {
  double pairs = 0;
  for (const ManId victim : layout.royals.capturable())
    pairs += static_cast<double>(
        std::ranges::count(layout.men, opponent(layout.men[victim].colour), &Man::colour));
  return pairs / layout.board.squares();
}

/// The `stored_positions` of materials, each worked out once.
using KnownPositions = std::map<Material, double>;

double successor_bytes(const TableRules& rules, const Layout& layout, KnownPositions& known) {
  std::set<std::pair<Material, Colour>> seen;
  double smaller = 0;
  for (const Conversion& conversion : conversions_of(rules, layout.men)) {
    if (is_read_in_advance(layout, conversion)) continue;
    const Canonical next = convert(rules, layout.men, conversion);
    const auto [positions, is_new] = known.try_emplace(next.men);
    if (is_new) positions->second = stored_positions(Layout(rules, next.men));
    if (seen.emplace(next.men, next.side(conversion.mover)).second) smaller += positions->second;
  }
  const double turns = rules.goal().counts_checks() ? 2 : 1;
  const double about_to_promote =
      turns * static_cast<double>(layout.pawns.size()) / (layout.board.height() - 2);
  return (smaller + (stored_positions(layout) * about_to_promote)) * sizeof(Worth);
}

/// Bytes, for one rank.
struct Needs {
  /// What must be in memory.
  double fixed = 0;
  double bitmaps = 0;
  double stash = 0;
  double logs = 0;
};

/// All but the successors, which do not depend on the resources.
Needs needs_of(const Layout& layout, Metric metric, const Resources& resources) {
  // Direct exits, answers to checks and the losses of a solved table take a worth for each position.
  const bool has_dense_exits = layout.has_quiet_exits ||
                               (metric.counts_solutions() && !metric.is_helpmate()) ||
                               layout.men.terms.checks_left != ByColour<int>();
  const double ranks =
      can_share_out(layout) && !resources.unshared.contains(layout.men) ? resources.ranks : 1;
  const double bitmap = bitmap_bytes(layout, ranks > 1 ? 1 : resources.threads) / ranks;
  // Each thread's own buffers, in slices: bitmaps and records, the slices in hand of those on disk, the
  // captures as they are sorted, and values of 16 bits.
  const double per_thread = 24 + (capture_share(layout) * 8 * 20) + (has_dense_exits ? 120 : 20);
  const double busy_threads = std::min<double>(resources.threads, 2 * slices(layout));
  const double masks = bitmap / 128;
  const int search_bitmaps = (layout.keeps_parity ? 3 : 4) + (layout.has_settled_positions ? 1 : 0);
  // A rank's border is at most the rest of the table, and at most eight king steps for each of its slices.
  const double border = bitmap * std::min(ranks - 1, 8.0);
  return {
      .fixed = (busy_threads * per_thread * slice_bytes(layout)) + masks + directories_bytes(layout),
      .bitmaps = ((metric.counts_solutions() ? 5 : search_bitmaps) * bitmap) + border,
      .stash = bitmap * (2 + (capture_share(layout) * 8 * sizeof(BitOffset)) + (has_dense_exits ? 24 : 0) +
                         (layout.has_settled_positions ? 2 : 0) + (layout.pawns.empty() ? 0 : 2)),
      .logs = 2 * stored_positions(layout) * log_bytes / ranks};
}

Needs needs_of(const std::vector<Layout>& plan, Metric metric, const Resources& resources, const Job& job) {
  Needs most;
  double kept_directories = 0;
  double kept_logs = 0;
  for (const Layout& layout : plan) {
    job.check_stop();
    const Needs needs = needs_of(layout, metric, resources);
    most.bitmaps = std::max(most.bitmaps, needs.bitmaps);
    most.stash = std::max(most.stash, needs.stash);
    most.fixed = std::max(most.fixed, needs.fixed + kept_directories);
    most.logs = std::max(most.logs, kept_logs + needs.logs);
    // A table that is saved leaves memory.
    if (!resources.tables.empty()) continue;
    kept_directories += directories_bytes(layout);
    kept_logs = std::min(kept_logs + needs.logs, static_cast<double>(most_kept_log_bytes));
  }
  most.fixed += overhead;
  return most;
}

/// The most that fit, or 1.
int threads_that_fit(const std::vector<Layout>& plan, Metric metric, Resources resources, const Job& job) {
  int fitting = 1;
  for (int too_many = resources.threads + 1; fitting + 1 < too_many;) {
    resources.threads = (fitting + too_many) / 2;
    const bool fits = needs_of(plan, metric, resources, job).fixed <= static_cast<double>(resources.memory);
    (fits ? fitting : too_many) = resources.threads;
  }
  return fitting;
}

std::string shortage_of(const Budget& budget, double memory) {
  if constexpr (is_in_browser) {
    // Its files are in memory too, but it writes no checkpoints.
    const double needed = budget.memory + budget.disk - budget.logs;
    if (needed <= memory && !budget.spills) return {};
    return fmt::format("about {} of memory, and a job in this tab may use {}",
                       format_byte_size(std::max(needed, budget.memory)), format_byte_size(memory));
  }
  const auto disk = static_cast<double>(free_disk_space(budget.folder));
  std::vector<std::string> lacks;
  const auto compare = [&](double needed, double there, const std::string& what) {
    if (needed <= there) return;
    lacks.push_back(fmt::format("about {} of {}, and {} is available", format_byte_size(needed), what,
                                format_byte_size(there)));
  };
  compare(budget.least_memory, memory, "memory");
  compare(budget.disk, disk, "disk in " + path_text(budget.folder));
  return joined(lacks, "; and ");
}

}  // namespace

double stored_positions(const Layout& layout) { return slices(layout) * slice_bytes(layout) * 8; }

Budget budget_for(const TableRules& rules, const std::string& name, const std::vector<Layout>& plan,
                  Resources resources, const Job& job) {
  Budget budget{.tables = plan.size(),
                .threads = threads_that_fit(plan, rules.metric(), resources, job),
                .folder = resources.tables.empty() ? temporary_folder() : resources.tables};
  if (plan.empty()) return budget;
  resources.threads = 1;
  budget.least_memory = needs_of(plan, rules.metric(), resources, job).fixed;
  resources.threads = budget.threads;
  const Needs needs = needs_of(plan, rules.metric(), resources, job);
  double successors = 0;
  KnownPositions known;
  for (const Layout& layout : plan) {
    job.check_stop();
    successors = std::max(successors, successor_bytes(rules, layout, known));
    budget.positions += stored_positions(layout);
  }

  budget.memory = needs.fixed;
  const auto share = [&](double wanted) {
    // Small jobs should never touch the disk, whatever their stores round up to.
    const double granted =
        std::clamp(static_cast<double>(resources.memory) - budget.memory, 0.0, wanted + (overhead / 2));
    budget.memory += granted;
    budget.disk += std::max(wanted - granted, 0.0);
    return granted;
  };
  budget.bitmaps = share(needs.bitmaps);
  budget.successors = share(successors);
  budget.stash = share(needs.stash);
  budget.logs = share(needs.logs);
  budget.spills = budget.disk > 0;
  // Checkpoints put the rest of the log on disk too.
  if (!resources.tables.empty()) budget.disk += std::min(needs.logs, budget.logs);
  const double in_logs =
      resources.tables.empty() ? stored_positions(plan.back()) + (most_kept_log_bytes / log_bytes / 2) : 0;
  budget.disk += 2 * std::max(budget.positions - in_logs, 0.0) * file_bytes;

  if (const std::string lacks = shortage_of(budget, static_cast<double>(resources.memory)); !lacks.empty())
    budget.shortage = fmt::format("{} on {} needs {}", name, rules.board().name(), lacks);
  return budget;
}

std::string Budget::needs_phrase() const {
  std::string of_memory = fmt::format("about {} of memory", format_byte_size(memory));
  if (disk == 0 || is_in_browser) return of_memory;
  return fmt::format("{} and {} of disk in {}", of_memory, format_byte_size(disk), path_text(folder));
}

void Budget::grant(Allowances& allowances) const {
  allowances.bitmaps.renew(static_cast<std::uint64_t>(bitmaps), folder);
  allowances.successors.renew(static_cast<std::uint64_t>(successors), folder);
  allowances.stash.renew(static_cast<std::uint64_t>(stash), folder);
  allowances.logs.renew(static_cast<std::uint64_t>(logs), folder);
}

}  // namespace ashta
