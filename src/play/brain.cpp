#include "play/brain.hpp"

#include <fmt/core.h>

#include <cmath>
#include <thread>

#include "play/rule_advice.hpp"
#include "support/memory.hpp"
#include "support/stopping.hpp"

namespace ashta::play {
namespace {

/// How many probes may go on finding out whether the clock spoils a table's mate.
std::uint64_t probes_allowed(const SearchLimits& limits) {
  constexpr std::uint64_t least = 30'000;
  constexpr std::uint64_t most = 300'000;
  return limits.nodes > 0 ? std::clamp(limits.nodes, least, most) : most;
}

/// Puts what the tables have proved in place of the search's score. A game that a rule has drawn has no mate.
void correct_score(Line& line, const TableAdvice& advice, const game::History& history) {
  if (advice.score && std::ranges::count(advice.moves, line.moves.front()) > 0) {
    const int sign = static_cast<int>(advice.score->category) - static_cast<int>(Category::draw);
    const int dtm = advice.score->dtm;
    const bool has_own_mate = dtm == 0 && sign * line.score >= least_mate_score;
    if (!has_own_mate) line.score = dtm == 0 ? sign * table_win_score : (sign * mate_score) - dtm;
  } else if (std::abs(line.score) >= least_mate_score && history.verdict().fate != Fate::none) {
    line.score = 0;
  }
}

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
    clock_memory_ = {};
    for (const auto& searcher : searchers_) searcher->forget();
  }

  /// Lazy SMP: the other threads search the same position, and help only by filling the transposition table.
  Thought think(const game::History& history, const game::Moves& candidates, const SearchLimits& limits,
                const std::stop_token& stop, const std::function<void(const Thought&)>& on_depth) override {
    transpositions_.age();
    SearchContext context{transpositions_, endings_, limits, stop};
    const TableAdvice advice = consult_tables(history, candidates, context);
    const RootMoves root{candidates, advice.moves, static_cast<std::size_t>(std::max(limits.lines, 1))};
    // In a drawn ending the tables score all sound moves alike. Without them, the search still sets problems.
    context.probes_tables = advice.score != Score() || root.lines > 1;
    const auto thought_of = [&](std::vector<Line> lines) {
      for (Line& line : lines) correct_score(line, advice, history);
      return Thought{lines.front(),
                     context.nodes,
                     context.table_hits,
                     context.watch.seconds(),
                     {lines.begin() + 1, lines.end()},
                     advice.mateless_plies};
    };
    const bool is_forced = candidates.size() == 1 || (advice.moves.size() == 1 && root.lines == 1);
    const auto go_on = [&](const std::vector<Line>& lines) {
      if (on_depth) on_depth(thought_of(lines));
      const Line& line = lines.front();
      const bool is_timed = limits.aim_seconds > 0;
      const bool is_plain = is_forced || mate_score - std::abs(line.score) < line.depth / 2;
      const bool is_enough = is_timed && (is_plain || context.watch.seconds() >= limits.aim_seconds);
      return line.depth != limits.depth && !is_enough;
    };
    std::vector<std::jthread> helpers;
    // A scope guard: the other threads must be told to stop before they are joined, even if `on_depth`
    // throws or one of them cannot start.
    const std::shared_ptr<void> ending(nullptr, [&](void*) { context.is_over = true; });
    for (std::size_t thread = 1; thread < searchers_.size(); ++thread)
      helpers.emplace_back([&, thread] {
        static_cast<void>(searchers_[thread]->deepen(history, root, context,
                                                     [](const std::vector<Line>&) { return true; }));
      });
    return thought_of(searchers_.front()->deepen(history, root, context, go_on));
  }

 private:
  /// It takes at most a third of the time.
  TableAdvice consult_tables(const game::History& history, const game::Moves& candidates,
                             SearchContext& context) {
    if (history.verdict().fate != Fate::none) return {};
    const problem::Course<Bits> course(history, game::converted(history.state(), compiled_));
    const std::optional<Score> to_mate = endings_.score(history.state());
    if (to_mate) context.longest_sure = endings_.longest_sure(history);
    if (!endings_.knows_draws()) return {};
    // The quickest mate is the best play whenever the clock allows it.
    if (!to_mate || std::abs(to_mate->dtm) > std::min(course.plies_left(), context.longest_sure)) {
      TableAdvice advice =
          advice_under_rule(course, endings_, candidates, endings_.longest_sure_dtz(history));
      context.table_hits += advice.moves.empty() ? 0 : candidates.size();
      if (!to_mate || !advice.moves.empty()) return advice;
    }
    const SearchLimits& limits = context.limits;
    const double seconds = (limits.aim_seconds > 0 ? limits.aim_seconds : limits.seconds) / 3;
    ClockProver<Bits> prover(course, endings_, context.longest_sure, clock_memory_, [&] {
      return stop_requested(context.stop) || (seconds > 0 && context.watch.seconds() >= seconds);
    });
    TableAdvice advice = advice_from_tables(prover, candidates, probes_allowed(limits));
    context.table_hits += prover.probes();
    return advice;
  }

  std::shared_ptr<const game::CompiledRules<game::Huge>> rules_;
  game::CompiledRules<Bits> compiled_;
  Weights<Bits> weights_;
  Transpositions transpositions_;
  problem::StoredEndings endings_;
  ClockMemory clock_memory_;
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
  return game::with_bits_for(variant_of(game).board(),
                             [&]<typename Bits>(Bits /*empty*/) -> std::unique_ptr<Brain> {
                               return std::make_unique<BrainFor<Bits>>(game, options);
                             });
}

}  // namespace ashta::play
