#include "play/mate_request.hpp"

#include "problem/direct_mate.hpp"
#include "problem/mates.hpp"
#include "support/stopping.hpp"

namespace ashta::play {
namespace {

constexpr int first_look_depth = 6;
constexpr std::uint64_t first_look_nodes = 20'000;
/// The exact search has this many to itself, so that a short mate is always a shortest one.
constexpr std::uint64_t head_start_nodes = 5'000'000;
constexpr std::uint64_t most_proof_megabytes = 256;

class MateRequest {
 public:
  MateRequest(Brain& brain, const game::History& history, const game::Moves& candidates,
              const SearchLimits& limits, std::stop_token stop)
      : brain_(brain),
        history_(history),
        candidates_(candidates),
        limits_(limits),
        stop_(std::move(stop)),
        plies_(std::min(2 * std::min(limits.mate, problem::longest_mate_plies / 2),
                        limits.depth > 0 ? limits.depth : problem::longest_mate_plies)) {}

  Thought answer(std::uint64_t hash_megabytes, const std::function<void(const Thought&)>& on_length) {
    look(first_look_depth, first_look_nodes);
    const bool is_shortest = has_mate() && mate_score - thought_.line.score == thought_.mateless_plies + 1;
    if (is_shortest || thought_.mateless_plies >= plies_) return thought_;
    const auto go_on = [&](const problem::Mates& so_far) {
      learn(so_far);
      on_length(thought_);
      if (so_far.nodes < head_start_nodes) return true;
      // The ordinary search takes several times as long over a position.
      if (so_far.found.empty() && !has_mate()) look(0, so_far.nodes / 4);
      return !so_far.found.empty() || !has_mate();
    };
    learn(problem::find_mates(history_, {.plies = plies_,
                                         .keys = candidates_,
                                         .most_keys = static_cast<std::size_t>(std::max(limits_.lines, 1)),
                                         .hash_bytes = std::min(hash_megabytes, most_proof_megabytes) << 20U,
                                         .should_stop = [&](std::uint64_t nodes) { return is_over(nodes); },
                                         .go_on = go_on}));
    return thought_;
  }

 private:
  [[nodiscard]] bool has_mate() const { return mate_score - thought_.line.score <= plies_; }

  [[nodiscard]] bool is_over(std::uint64_t exact_nodes) const {
    return stop_requested(stop_) || (limits_.nodes > 0 && looked_nodes_ + exact_nodes >= limits_.nodes) ||
           (limits_.seconds > 0 && watch_.seconds() >= limits_.seconds);
  }

  /// An ordinary search, with at most half of the nodes and the time that are left.
  void look(int depth, std::uint64_t nodes) {
    if (limits_.nodes > 0)
      nodes = std::min(nodes, ((limits_.nodes - std::min(thought_.nodes, limits_.nodes)) / 2) + 1);
    const double seconds = limits_.seconds > 0 ? std::max((limits_.seconds - watch_.seconds()) / 2, 1e-4) : 0;
    const Thought seen =
        brain_.think(history_, candidates_,
                     {.depth = depth, .nodes = nodes, .seconds = seconds, .lines = limits_.lines}, stop_, {});
    if (seen.line.depth >= thought_.line.depth) {
      thought_.line = seen.line;
      thought_.alternatives = seen.alternatives;
    }
    looked_nodes_ += seen.nodes;
    thought_.nodes += seen.nodes;
    thought_.table_hits += seen.table_hits;
    thought_.mateless_plies = std::max(thought_.mateless_plies, seen.mateless_plies);
    thought_.seconds = watch_.seconds();
  }

  void learn(const problem::Mates& mates) {
    thought_.nodes = looked_nodes_ + mates.nodes;
    thought_.seconds = watch_.seconds();
    thought_.mateless_plies = std::max(thought_.mateless_plies, mates.mateless_plies);
    if (mates.found.empty()) return;
    std::vector<Line> lines;
    for (const auto& [plies, line] : mates.found) lines.push_back({line, mate_score - plies, plies});
    thought_.line = lines.front();
    thought_.alternatives.assign(lines.begin() + 1, lines.end());
  }

  Brain& brain_;
  const game::History& history_;
  const game::Moves& candidates_;
  const SearchLimits& limits_;
  std::stop_token stop_;
  int plies_;
  Stopwatch watch_;
  Thought thought_;
  std::uint64_t looked_nodes_ = 0;
};

}  // namespace

Thought think_of_mate(Brain& brain, const game::History& history, const game::Moves& candidates,
                      const SearchLimits& limits, std::uint64_t hash_megabytes, const std::stop_token& stop,
                      const std::function<void(const Thought&)>& on_length) {
  return MateRequest(brain, history, candidates, limits, stop).answer(hash_megabytes, on_length);
}

}  // namespace ashta::play
