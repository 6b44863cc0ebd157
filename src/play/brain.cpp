#include "play/brain.hpp"

#include <fmt/core.h>

#include <cmath>
#include <thread>

#include "support/memory.hpp"

namespace ashta::play {
namespace {

template <typename Bits>
class BrainFor final : public Brain {
 public:
  BrainFor(const Game& game, const EngineOptions& options)
      : rules_(history_of(game).compiled()),
        compiled_(rules_->variant),
        weights_(*rules_, options.values),
        transpositions_(options.hash_megabytes << 20U),
        endings_(options.tables, variant_of(game)) {
    for (int thread = 0; thread < options.threads; ++thread)
      searchers_.push_back(std::make_unique<Searcher<Bits>>(compiled_, weights_));
  }

  [[nodiscard]] bool knows(const game::History& history) const override {
    return history.compiled() == rules_;
  }

  void forget() override {
    transpositions_.clear();
    for (const auto& searcher : searchers_) searcher->forget();
  }

  /// Lazy SMP: the other threads search the same position, and help only by filling the transposition table.
  Thought think(const game::History& history, const game::Moves& candidates, const SearchLimits& limits,
                const std::stop_token& stop, const std::function<void(const Thought&)>& on_depth) override {
    transpositions_.age();
    SearchContext context{transpositions_, endings_, limits, stop};
    const auto thought_of = [&](const Line& line) {
      return Thought{line, context.nodes, context.table_hits, context.watch.seconds()};
    };
    const auto go_on = [&](const Line& line) {
      if (on_depth) on_depth(thought_of(line));
      const bool is_timed = limits.aim_seconds > 0;
      const bool is_plain = candidates.size() == 1 || mate_score - std::abs(line.score) < line.depth / 2;
      const bool is_enough = is_timed && (is_plain || context.watch.seconds() >= limits.aim_seconds);
      return line.depth != limits.depth && !is_enough;
    };
    std::vector<std::jthread> helpers;
    for (std::size_t thread = 1; thread < searchers_.size(); ++thread)
      helpers.emplace_back([&, thread] {
        static_cast<void>(
            searchers_[thread]->deepen(history, candidates, context, [](const Line&) { return true; }));
      });
    // A scope guard: the other threads must be told to stop before they are joined, even if `on_depth`
    // throws.
    const std::shared_ptr<void> ending(nullptr, [&](void*) { context.is_over = true; });
    return thought_of(searchers_.front()->deepen(history, candidates, context, go_on));
  }

 private:
  std::shared_ptr<const game::CompiledRules<game::Wide>> rules_;
  game::CompiledRules<Bits> compiled_;
  Weights<Bits> weights_;
  Transpositions transpositions_;
  StoredEndings endings_;
  std::vector<std::unique_ptr<Searcher<Bits>>> searchers_;
};

}  // namespace

std::unique_ptr<Brain> make_brain(const Game& game, const EngineOptions& options) {
  constexpr int most_threads = 256;
  if (options.threads < 1 || options.threads > most_threads)
    throw InputError(fmt::format("{} threads: give from 1 to {}", options.threads, most_threads));
  for (const auto& [letter, value] : options.values) {
    if (std::isnan(value) || std::abs(value) > 100)
      throw InputError(fmt::format("the value of {} must be within 100 pawns of 0", letter));
  }
  constexpr std::uint64_t surely_free_megabytes = 16;
  if (options.hash_megabytes > surely_free_megabytes && options.hash_megabytes > available_memory() >> 20U)
    throw ResourceError(fmt::format("a hash table of {} MB does not fit in memory", options.hash_megabytes));
  if (history_of(game).compiled()->board.squares() > game::capacity<game::Narrow>)
    return std::make_unique<BrainFor<game::Wide>>(game, options);
  return std::make_unique<BrainFor<game::Narrow>>(game, options);
}

}  // namespace ashta::play
