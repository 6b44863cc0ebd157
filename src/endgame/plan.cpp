#include "endgame/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "ashta/errors.hpp"
#include "endgame/bits/shape.hpp"
#include "endgame/index/conversion.hpp"
#include "endgame/solver/saving.hpp"
#include "support/decoding.hpp"
#include "support/file.hpp"
#include "support/memory.hpp"

namespace ashta {
namespace {

constexpr double mebibyte = 1024.0 * 1024.0;
/// The program itself, its stacks, its block cache, and the small tables' share of everything.
constexpr double overhead = 32 * mebibyte;
/// Bytes of file for each stored position. Most tables need less.
constexpr double file_bytes = 0.25;
/// Bytes of log for each stored position. Most tables need less; the longest endings need twice as much.
constexpr double log_bytes = 0.75;
/// The bytes of a slice's lists of records and exits, if it takes part in a few hundred plies.
constexpr double directory_bytes = 16384;

double slice_bytes(const Layout& layout) {
  return static_cast<double>(Shape(layout.board.squares(), layout.axis_count()).cells()) * sizeof(Cell);
}

double slices(const Layout& layout) { return layout.stages_bound() * layout.keys_bound(); }

double directories_bytes(const Layout& layout) {
  return slices(layout) * std::min(directory_bytes, 4 * slice_bytes(layout));
}

/// The bytes of one bitmap, over all the stages that are solved at once.
double bitmap_bytes(const Layout& layout, int threads) {
  return slice_bytes(layout) * layout.keys_bound() * std::min<double>(threads, layout.stages_bound());
}

/// Captures as a share of a slice's positions.
double capture_share(const Layout& layout) {
  const auto whites = static_cast<double>(std::ranges::count(layout.men, Colour::white, &Man::colour));
  const double blacks = static_cast<double>(layout.men.size()) - whites;
  return ((whites * (blacks - 1)) + (blacks * (whites - 1))) / layout.board.squares();
}

double successor_bytes(const TableRules& rules, const Layout& layout) {
  std::set<std::pair<Material, Colour>> seen;
  double smaller = 0;
  for (const Conversion& conversion : conversions_of(rules, layout.men)) {
    const Canonical next = convert(rules, layout.men, conversion);
    if (conversion.captured && seen.emplace(next.men, next.side(conversion.mover)).second)
      smaller += stored_positions(Layout(rules, next.men));
  }
  const double about_to_promote = static_cast<double>(layout.pawns.size()) / (layout.board.height() - 2);
  return (smaller + (stored_positions(layout) * about_to_promote)) * sizeof(Worth);
}

/// Bytes, for one rank.
struct Needs {
  /// What must be in memory.
  double fixed = 0;
  double bitmaps = 0;
  double successors = 0;
  double stash = 0;
  double logs = 0;
};

Needs needs_of(const TableRules& rules, const Layout& layout, const Resources& resources) {
  const bool has_pawns = !layout.pawns.empty();
  const double ranks = can_share_out(layout) ? resources.ranks : 1;
  const double bitmap = bitmap_bytes(layout, ranks > 1 ? 1 : resources.threads) / ranks;
  // Each thread's own buffers, in slices: bitmaps and records, the slices in hand of those on disk, the
  // captures as they are sorted, and values of 16 bits.
  const double per_thread = 24 + (capture_share(layout) * 8 * 20) + (has_pawns ? 120 : 20);
  const double busy_threads = std::min<double>(resources.threads, 2 * slices(layout));
  const double masks = bitmap / 128;
  // A rank's border is at most the rest of the table, and at most eight king steps for each of its slices.
  const double border = bitmap * std::min(ranks - 1, 8.0);
  return {.fixed = (busy_threads * per_thread * slice_bytes(layout)) + masks + directories_bytes(layout),
          .bitmaps = (3 * bitmap) + border,
          .successors = successor_bytes(rules, layout),
          .stash = bitmap * (2 + (capture_share(layout) * 8 * sizeof(BitOffset)) + (has_pawns ? 24 : 0)),
          .logs = 2 * stored_positions(layout) * log_bytes / ranks};
}

Needs needs_of(const TableRules& rules, const std::vector<Layout>& plan, const Resources& resources) {
  Needs most;
  double kept_directories = 0;
  for (const Layout& layout : plan) {
    const Needs needs = needs_of(rules, layout, resources);
    for (const auto part : {&Needs::bitmaps, &Needs::successors, &Needs::stash})
      most.*part = std::max(most.*part, needs.*part);
    most.fixed = std::max(most.fixed, needs.fixed + kept_directories);
    // A table that is saved leaves memory.
    most.logs = resources.tables.empty() ? most.logs + needs.logs : std::max(most.logs, needs.logs);
    if (resources.tables.empty()) kept_directories += directories_bytes(layout);
  }
  most.fixed += overhead;
  return most;
}

void add_tables(const TableRules& rules, const Material& men,
                const std::function<bool(const Material&)>& is_solved, std::set<Material>& seen,
                std::vector<Layout>& plan) {
  if (!seen.insert(men).second || is_solved(men)) return;
  for (const Conversion& conversion : conversions_of(rules, men)) {
    add_tables(rules, convert(rules, men, conversion).men, is_solved, seen, plan);
  }
  plan.emplace_back(rules, men);
}

}  // namespace

std::vector<Layout> plan_tables(const TableRules& rules, const Material& men,
                                const std::function<bool(const Material&)>& is_solved) {
  std::set<Material> seen;
  std::vector<Layout> plan;
  add_tables(rules, men, is_solved, seen, plan);
  return plan;
}

double stored_positions(const Layout& layout) { return slices(layout) * slice_bytes(layout) * 8; }

void share_memory(const TableRules& rules, const std::vector<Layout>& plan, const Resources& resources,
                  Allowances& allowances) {
  const auto refuse_if = [&](double needed, std::uint64_t there, const std::string& what) {
    if (needed <= static_cast<double>(there)) return;
    throw ResourceError(fmt::format(
        "{} on {} needs about {} of {}, and {} is available", material_name(plan.back().men),
        rules.board().name(), format_byte_size(needed), what, format_byte_size(static_cast<double>(there))));
  };
  // Leave some of what is free to the kernel's cache, through which everything on disk passes.
  std::uint64_t memory = available_memory() / 8 * 7;
  if (resources.memory > 0)
    memory = std::min(memory, resources.memory - std::min(resources.memory, allowances.logs.used()));
  const Needs needs = needs_of(rules, plan, resources);
  refuse_if(needs.fixed, memory, "memory");

  const std::filesystem::path folder = resources.tables.empty() ? temporary_folder() : resources.tables;
  double left = static_cast<double>(memory) - needs.fixed;
  double on_disk = 0;
  const auto grant = [&](Allowance& allowance, double wanted) {
    // Small jobs should never touch the disk, whatever their stores round up to.
    const double granted = std::min(wanted + (overhead / 2), left);
    allowance.renew(static_cast<std::uint64_t>(granted), folder);
    left -= granted;
    const double spilled = std::max(wanted - granted, 0.0);
    on_disk += spilled;
    return spilled;
  };
  grant(allowances.bitmaps, needs.bitmaps);
  grant(allowances.successors, needs.successors);
  grant(allowances.stash, needs.stash);
  const double logs_on_disk = grant(allowances.logs, needs.logs);
  if (!resources.tables.empty()) {
    // Checkpoints put the whole log there.
    on_disk += needs.logs - logs_on_disk;
    for (const Layout& layout : plan) on_disk += 2 * stored_positions(layout) * file_bytes;
  }
  refuse_if(on_disk, free_disk_space(folder), "disk in " + path_text(folder));

  for (const Layout& layout : plan) {
    if (slice_bytes(layout) * 8 < 0x1p32 && slices(layout) < 0x1p30) continue;
    throw InputError(
        fmt::format("{} on {} is too large: a table has under 2^30 slices of under 2^32 positions",
                    material_name(layout.men), rules.board().name()));
  }
}

}  // namespace ashta
