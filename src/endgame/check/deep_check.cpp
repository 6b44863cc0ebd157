#include "endgame/check/deep_check.hpp"

#include <fmt/core.h>

#include <atomic>
#include <random>
#include <ranges>

#include "endgame/probe/best_play.hpp"
#include "endgame/reference/legality.hpp"
#include "endgame/reference/moves.hpp"
#include "endgame/reference/position_text.hpp"

namespace ashta {
namespace {

constexpr std::uint64_t batch_size = 1024;

std::string describe(Value value, Metric metric) {
  if (value.is_draw()) return metric.is_helpmate() ? "no helpmate" : "a draw";
  if (!metric.counts_solutions())
    return fmt::format("a {} in {} plies", value.is_win() ? "win" : "loss", value.plies());
  const auto [plies, are_several] = Solutions::in(value);
  return fmt::format("{} of {} plies", are_several ? "several solutions" : "one solution", plies);
}

class Checker {
 public:
  Checker(const Tablebase& tables, const Material& men)
      : tables_(tables),
        table_(tables.table(men)),
        geometry_(table_.geometry()),
        slice_size_(static_cast<std::uint64_t>(geometry_.layout().slice_positions())) {}

  [[nodiscard]] std::uint64_t size() const { return 2 * slice_size_ * geometry_.index().slice_count(); }

  /// Returns whether the numbered placement is a legal position whose value is stored.
  bool check(std::uint64_t number) {
    const Position position = position_at(number);
    if (!table_.has_side(position.to_move) || !fault_of(tables_.rules(), position).empty()) return false;
    const Value stored = tables_.value(position);
    const Value derived = value_by_moves(tables_, position);
    const Metric metric = tables_.rules().metric();
    if (stored == derived && (!metric.has_rule() || tables_.wdl(position) == wdl_of(derived, metric)))
      return true;
    const std::scoped_lock lock(mutex_);
    if (number < first_fault_) {
      first_fault_ = number;
      fault_ = fmt::format("{} is stored as {}, but its moves make it {}", to_fen(tables_.rules(), position),
                           stored == derived ? "another result" : describe(stored, metric),
                           describe(derived, metric));
    }
    return true;
  }

  [[nodiscard]] const std::string& fault() const { return fault_; }

 private:
  [[nodiscard]] Position position_at(std::uint64_t number) const {
    const std::uint64_t side_size = size() / 2;
    const Colour to_move = both_colours.at(number / side_size);
    ManSquares placed =
        geometry_.index().placement(SliceId(static_cast<int>(number % side_size / slice_size_))).squares;
    for (const Axis& axis : std::views::reverse(geometry_.layout().axes)) {
      axis.place(static_cast<int>(number % axis.size()), placed);
      number /= axis.size();
    }
    return position_of(tables_.rules(), geometry_.men(), placed, to_move);
  }

  const Tablebase& tables_;
  const Table& table_;
  const Geometry& geometry_;
  std::uint64_t slice_size_;
  std::mutex mutex_;
  std::uint64_t first_fault_ = ~std::uint64_t{0};
  std::string fault_;
};

}  // namespace

DeepCheck check_deeply(const Tablebase& tables, const Material& men, const VerifyOptions& options,
                       const Job& job) {
  Checker checker(tables, men);
  const bool samples = options.sample > 0 && options.sample < checker.size();
  const std::uint64_t total = samples ? options.sample : checker.size();
  const std::uint64_t batches = (total + batch_size - 1) / batch_size;
  std::atomic<std::uint64_t> checked = 0;
  std::atomic<std::uint64_t> batches_done = 0;

  const auto run_batch = [&](std::uint64_t batch) {
    const std::uint64_t count = std::min(batch_size, total - (batch * batch_size));
    std::seed_seq seeds{options.seed, options.seed >> 32U, batch};
    std::mt19937_64 random(seeds);
    // A crowded board may have next to no legal position, so the draws are bounded.
    const std::uint64_t tries = samples ? 1000 * count : count;
    std::uint64_t legal = 0;
    for (std::uint64_t i = 0; i < tries && legal < count; ++i)
      legal += checker.check(samples ? random() % checker.size() : (batch * batch_size) + i) ? 1 : 0;
    checked += legal;
    job.report([&] { return material_name(men) + ", checking"; },
               static_cast<double>(++batches_done) / static_cast<double>(batches));
  };
  constexpr std::uint64_t round = 256;
  for (std::uint64_t first = 0; first < batches && checker.fault().empty(); first += round) {
    job.for_each(static_cast<int>(std::min(round, batches - first)),
                 [&](int batch) { run_batch(first + batch); });
  }
  return {.positions = checked, .fault = checker.fault()};
}

}  // namespace ashta
