#include "ashta/perft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "game/count_table.hpp"
#include "game/history.hpp"
#include "game/leaves.hpp"
#include "game/legal.hpp"
#include "support/job.hpp"
#include "support/memory.hpp"

namespace ashta::game {
namespace {

/// No position has 2^14 moves, so counts to this depth fit the table's entries.
constexpr int deepest_small = 4;

/// One thread's walk below a position.
template <typename Bits>
class Walk {
 public:
  Walk(const State<Bits>& state, int depth, CountTable& table, const Job& job)
      : state_(state), table_(table), job_(job), lists_(depth + 2) {}

  mpz_class count(int depth) {
    if (depth <= deepest_small) return count_small(depth);
    const Key key = state_.key();
    if (const auto known = table_.find(key, depth)) return *known;
    job_.check_stop();
    mpz_class total;
    each_move(depth, [&] { total += count(depth - 1); });
    table_.store(key, depth, total);
    return total;
  }

 private:
  void each_move(int depth, auto visit) {
    list_moves(state_, lists_[depth]);
    for (const Move move : lists_[depth]) {
      const auto undo = state_.play(move);
      visit();
      state_.take_back(move, undo);
    }
  }

  std::uint64_t count_small(int depth) {
    if (depth < 2) return depth == 0 ? 1 : count_moves(state_, lists_[0]);
    if (!table_.is_on()) return count_afresh(depth);
    const Key key = state_.key();
    if (const auto known = table_.find_small(key, depth)) return *known;
    const std::uint64_t total = count_afresh(depth);
    table_.store_small(key, depth, total);
    return total;
  }

  std::uint64_t count_afresh(int depth) {
    if (depth == 2) {
      list_moves(state_, lists_[2]);
      return count_replies<Bits>(state_, lists_[2], lists_[0]);
    }
    job_.check_stop();
    std::uint64_t total = 0;
    each_move(depth, [&] { total += count_small(depth - 1); });
    return total;
  }

  State<Bits> state_;
  CountTable& table_;
  const Job& job_;
  /// By the depth left.
  std::vector<Moves> lists_;
};

template <typename Bits>
struct Subtree {
  State<Bits> state;
  /// The place of its first move.
  std::size_t branch;
};

template <typename Bits>
std::vector<Subtree<Bits>> one_ply_deeper(std::vector<Subtree<Bits>> parents) {
  std::vector<Subtree<Bits>> children;
  Moves moves;
  for (Subtree<Bits>& parent : parents) {
    list_moves(parent.state, moves);
    for (const Move move : moves) children.emplace_back(parent).state.play(move);
  }
  return children;
}

template <typename Bits>
std::vector<mpz_class> count_branches(const State<Bits>& root, const Moves& first, int depth,
                                      CountTable& table, const Job& job) {
  std::vector<Subtree<Bits>> subtrees;
  for (const Move move : first) subtrees.emplace_back(Subtree<Bits>{root, subtrees.size()}).state.play(move);
  // Enough to keep the threads even and the progress smooth.
  constexpr std::size_t enough = 256;
  for (--depth; depth > 3 && subtrees.size() < enough; --depth)
    subtrees = one_ply_deeper(std::move(subtrees));

  std::vector<mpz_class> counts(subtrees.size());
  std::atomic<int> done = 0;
  job.run([&] {
    job.for_each(static_cast<int>(subtrees.size()), [&](int place) {
      counts[place] = Walk(subtrees[place].state, depth, table, job).count(depth);
      job.report([] { return "counting"; }, ++done / static_cast<double>(subtrees.size()));
    });
  });
  std::vector<mpz_class> branches(first.size());
  for (std::size_t place = 0; place < subtrees.size(); ++place)
    branches[subtrees[place].branch] += counts[place];
  return branches;
}

std::uint64_t table_bytes(const PerftOptions& options, const JobOptions& job) {
  const std::uint64_t free = Job(job).memory();
  if (options.hash_megabytes > free >> 20U) {
    throw OptionResourceError(
        {.cause = fmt::format("a hash table of {} MB does not fit in {} of memory", options.hash_megabytes,
                              format_byte_size(static_cast<double>(free))),
         .advice = {"give a smaller {}", "hash"}});
  }
  // A short count would spend its time on touching the pages.
  return options.depth <= deepest_small ? 0 : options.hash_megabytes << 20U;
}

}  // namespace
}  // namespace ashta::game

namespace ashta {

Perft perft(const Game& game, const PerftOptions& options, const JobOptions& job) {
  if (options.depth < 0 || options.depth > deepest_perft)
    throw InputError(fmt::format("depth {}: give one from 0 to {}", options.depth, deepest_perft));
  if (options.depth == 0) return {.nodes = "1"};
  game::CountTable table(game::table_bytes(options, job));
  const Job workers(job);
  const std::vector<mpz_class> counts = history_of(game).with_fastest_state([&](const auto& root) {
    return game::count_branches(root, history_of(game).legal_moves(), options.depth, table, workers);
  });

  Perft result;
  mpz_class total;
  for (const LegalMove& move : game.legal_moves()) {
    total += counts[result.branches.size()];
    result.branches.push_back({move, counts[result.branches.size()].get_str()});
  }
  std::ranges::sort(result.branches, {}, [](const PerftBranch& branch) { return branch.move.uci; });
  result.nodes = total.get_str();
  return result;
}

}  // namespace ashta
