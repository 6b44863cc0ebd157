#include "endgame/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "ashta/errors.hpp"
#include "endgame/bits/shape.hpp"
#include "endgame/index/conversion.hpp"
#include "endgame/value.hpp"
#include "support/file.hpp"
#include "support/memory.hpp"

namespace ashta {
namespace {

constexpr double mebibyte = 1024.0 * 1024.0;
/// The program itself, its stacks, and the small tables' share of everything.
constexpr double overhead = 24 * mebibyte;
/// Bytes of log for each stored position. Most tables need less; the longest endings need twice as much.
constexpr double log_bytes = 0.75;
/// The bytes of a slice's directories, if it takes part in a hundred plies.
constexpr double directory_bytes = 4096;

double slice_bytes(const Layout& layout) {
  return static_cast<double>(Shape(layout.board.squares(), layout.axis_count()).cells()) * sizeof(Cell);
}

double slices(const Layout& layout) { return layout.stages_bound() * layout.keys_bound(); }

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

double successor_bytes(const Rules& rules, const Layout& layout) {
  std::set<std::pair<Material, Colour>> seen;
  double smaller = 0;
  for (const Conversion& conversion : conversions_of(rules, layout.men)) {
    const Canonical next = convert(rules, layout.men, conversion);
    if (conversion.captured && seen.emplace(next.men, next.side(conversion.mover)).second)
      smaller += stored_positions(Layout(rules, next.men));
  }
  const double about_to_promote = static_cast<double>(layout.pawns.size()) / (layout.board.height() - 2);
  return (smaller + (stored_positions(layout) * about_to_promote)) * sizeof(Value);
}

/// What must be in memory while a table is solved.
double working_bytes(const Rules& rules, const Layout& layout, int threads) {
  // In slices: two bitmaps and a record; the captures before and after sorting; with pawns, values too.
  const double per_thread = 4 + (capture_share(layout) * 8 * 20) + (layout.pawns.empty() ? 0 : 100);
  const double busy_threads = std::min<double>(threads, slices(layout));
  return (3.02 * bitmap_bytes(layout, threads)) + (busy_threads * per_thread * slice_bytes(layout)) +
         successor_bytes(rules, layout);
}

/// The legal and quiet sets, the captures and the pawn moves of the stages in hand.
double stash_bytes(const Layout& layout, int threads) {
  return bitmap_bytes(layout, threads) *
         (4 + (capture_share(layout) * 8 * sizeof(BitOffset)) + (layout.pawns.empty() ? 0 : 24));
}

void add_tables(const Rules& rules, const Material& men,
                const std::function<bool(const Material&)>& is_solved, std::set<Material>& seen,
                std::vector<Layout>& plan) {
  if (!seen.insert(men).second || is_solved(men)) return;
  for (const Conversion& conversion : conversions_of(rules, men)) {
    add_tables(rules, convert(rules, men, conversion).men, is_solved, seen, plan);
  }
  plan.emplace_back(rules, men);
}

}  // namespace

std::vector<Layout> plan_tables(const Rules& rules, const Material& men,
                                const std::function<bool(const Material&)>& is_solved) {
  std::set<Material> seen;
  std::vector<Layout> plan;
  add_tables(rules, men, is_solved, seen, plan);
  return plan;
}

double stored_positions(const Layout& layout) { return slices(layout) * slice_bytes(layout) * 8; }

MemoryShares share_memory(const Rules& rules, const std::vector<Layout>& plan, const Resources& resources) {
  double working = 0;
  double directories = 0;
  double stash = 0;
  double logs = 0;
  for (const Layout& layout : plan) {
    working = std::max(working, working_bytes(rules, layout, resources.threads));
    stash = std::max(stash, stash_bytes(layout, resources.threads));
    directories += slices(layout) * directory_bytes;
    logs += 2 * stored_positions(layout) * log_bytes;
  }
  const auto refuse = [&](double needed, double there, const std::string& what) {
    throw ResourceError(fmt::format("{} on {} needs about {} of {}, and {} is available",
                                    material_name(plan.back().men), rules.board().name(),
                                    format_byte_size(needed), what, format_byte_size(there)));
  };
  const double needed = overhead + working + directories;
  const auto memory = static_cast<double>(resources.memory);
  if (needed > memory) refuse(needed, memory, "memory");
  for (const Layout& layout : plan) {
    if (slice_bytes(layout) * 8 < 0x1p32 && slices(layout) < 0x1p31) continue;
    throw InputError(
        fmt::format("{} on {} is too large: a table has under 2^31 slices of under 2^32 positions",
                    material_name(layout.men), rules.board().name()));
  }

  // Small jobs should never touch the disk, whatever their stores round up to.
  const double stash_kept = std::min(stash + overhead, memory - needed);
  const double logs_kept = std::min(std::max(logs, 4 * overhead), memory - needed - stash_kept);
  const double spilled = std::max(stash - stash_kept, 0.0) + std::max(logs - logs_kept, 0.0);
  if (spilled > 0) {
    const auto disk = static_cast<double>(free_disk_space(resources.spill_folder));
    if (spilled > disk) refuse(spilled, disk, "disk in " + resources.spill_folder.string());
  }
  return {.stash = static_cast<std::uint64_t>(stash_kept), .logs = static_cast<std::uint64_t>(logs_kept)};
}

}  // namespace ashta
