#include "problem/solution.hpp"

#include <fmt/core.h>
#include <tbb/enumerable_thread_specific.h>

#include <numeric>

#include "problem/direct_mate.hpp"
#include "problem/helpmate.hpp"
#include "problem/variations.hpp"
#include "support/job.hpp"
#include "support/option_error.hpp"
#include "support/stopping.hpp"
#include "support/text.hpp"

namespace ashta::problem {
namespace {

using MakeSearch = std::function<std::unique_ptr<Search>()>;

class ProblemSolver {
 public:
  ProblemSolver(const game::History& history, Stipulation stipulation, const SolvingOptions& options,
                const Job& job, const MakeSearch& make_search)
      : history_(history),
        stipulation_(stipulation),
        options_(options),
        job_(job),
        walkers_(
            [&] { return std::make_unique<Variations>(history_, stipulation_, options_, make_search()); }),
        names_(history, stipulation, options, nullptr) {}

  Solution solve() && {
    if (stipulation_.genre == Genre::helpmate) {
      for (int plies = 2 - (stipulation_.plies % 2); plies <= stipulation_.plies && !solution_.is_stopped;
           plies += 2)
        find_lines(plies);
    } else {
      find_keys();
    }
    for (const auto& walker : walkers_) solution_.nodes += walker->search().nodes();
    return std::move(solution_);
  }

 private:
  /// Runs some tasks on all threads, until the job is stopped.
  void for_each(std::size_t count, const std::string& step,
                const std::function<void(Variations&, std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const auto report = [&] {
      job_.report([&] { return step; }, static_cast<double>(done) / static_cast<double>(count));
    };
    try {
      if (count == 0 || solution_.is_stopped) return;
      report();
      job_.for_each(job_.threads(), [&](int /*thread*/) {
        for (std::size_t item = next++; item < count; item = next++) {
          job_.check_stop();
          task(*walkers_.local(), item);
          ++done;
          report();
        }
      });
    } catch (const Cancelled&) {
      solution_.is_stopped = true;
    }
  }

  [[nodiscard]] std::string step_for(int plies) const {
    return "searching " + Stipulation{stipulation_.genre, plies}.name();
  }

  void add_key(game::Move key) {
    const NamedMove named = names_.named(std::array{key}).front();
    if (std::ranges::count(solution_.keys, named.uci, &NamedMove::uci) == 0) solution_.keys.push_back(named);
  }

  void find_keys() {
    game::Moves open = history_.legal_moves();
    std::vector<std::pair<game::Move, int>> keys;
    for (int moves = 1; moves <= stipulation_.moves() && !solution_.is_stopped; ++moves) {
      std::vector<char> succeeds(open.size());
      for_each(open.size(), step_for(2 * moves), [&](Variations& walker, std::size_t nth) {
        succeeds[nth] = walker.succeeds(open[nth], moves) ? 1 : 0;
      });
      game::Moves failed;
      for (std::size_t nth = 0; nth < open.size(); ++nth) {
        if (succeeds[nth] == 0) failed.push_back(open[nth]);
        if (succeeds[nth] != 0) keys.emplace_back(open[nth], moves);
      }
      open = failed;
      if (!solution_.is_stopped) solution_.complete_plies = 2 * moves;
    }
    for (const auto& [key, moves] : keys) {
      add_key(key);
      solution_.play.push_back({solution_.keys.back(), moves});

      solution_.shorter += moves < stipulation_.moves() ? 1 : 0;
    }
    solution_.count = keys.size();
    for_each(keys.size(), "listing the variations", [&](Variations& walker, std::size_t nth) {
      solution_.play[nth] = walker.play_after(keys[nth].first, keys[nth].second);
    });
    solution_.is_abridged =
        !solution_.is_stopped && !keys.empty() && keys.back().second > options_.full_moves + 1;
    if (options_.refutations > 0 && (stipulation_.moves() > 1 || stipulation_.genre == Genre::selfmate))
      find_tries(open);
  }

  void find_tries(const game::Moves& failed) {
    std::vector<std::optional<Try>> tries(failed.size());
    for_each(failed.size(), "searching for tries",
             [&](Variations& walker, std::size_t nth) { tries[nth] = walker.as_try(failed[nth]); });
    for (const std::optional<Try>& found : tries) {
      if (found) solution_.tries.push_back(*found);
    }
  }

  /// A lone king has too few moves to keep the threads busy, so each task has two plies.
  [[nodiscard]] std::vector<game::Moves> openings(int plies) {
    std::vector<game::Moves> all;
    for (const game::Move first : history_.legal_moves()) {
      if (plies == 1) all.push_back({first});
      for (const game::Move second : plies == 1 ? game::Moves() : names_.moves_after(std::array{first}))
        all.push_back({first, second});
    }
    return all;
  }

  void find_lines(int plies) {
    const std::vector<game::Moves> starts = openings(plies);
    const std::size_t room = options_.lines - solution_.lines.size();
    std::vector<std::uint64_t> counts(starts.size());
    std::vector<std::vector<game::Moves>> lines(starts.size());
    std::vector<std::atomic<std::size_t>> listed(starts.size());
    for_each(starts.size(), step_for(plies), [&](Variations& walker, std::size_t nth) {
      const int left = plies - static_cast<int>(starts[nth].size());
      counts[nth] = walker.search().solutions_after(starts[nth], left);
      const std::span earlier = std::span(listed).first(nth);
      if (counts[nth] > 0 && std::accumulate(earlier.begin(), earlier.end(), std::size_t{0}) < room)
        walker.add_lines(starts[nth], left, room, lines[nth]);
      listed[nth] = lines[nth].size();
    });
    for (std::size_t nth = 0; nth < starts.size(); ++nth) {
      if (counts[nth] == 0) continue;
      solution_.count = std::min(solution_.count + counts[nth], most_solutions);
      add_key(starts[nth].front());
      for (const game::Moves& line : lines[nth]) {
        if (std::ssize(solution_.lines) < options_.lines) solution_.lines.push_back(names_.named(line));
      }
    }
    if (plies < stipulation_.plies) solution_.shorter = solution_.count;
    if (!solution_.is_stopped) solution_.complete_plies = plies;
  }

  const game::History& history_;
  Stipulation stipulation_;
  const SolvingOptions& options_;
  const Job& job_;
  tbb::enumerable_thread_specific<std::unique_ptr<Variations>> walkers_;
  /// It has no search, and so is never left part way along a line.
  Variations names_;
  Solution solution_;
};

void check_problem(const game::History& history, const SolvingOptions& options) {
  if (const game::Verdict verdict = history.verdict(); verdict.fate != Fate::none)
    throw OptionError({"fen", fmt::format("with {} to move the game is already over, by {}",
                                          colour_name(history.state().turn), verdict.reason)});
  if (options.lines < 0 || options.lines > SolvingOptions::most_lines)
    throw OptionError({"limit", fmt::format("a limit of {} lines: give from 0 to {}", options.lines,
                                            with_commas(SolvingOptions::most_lines))});
}

/// A short problem would spend longer on clearing a large table than on its search.
std::uint64_t hash_bytes_for(Stipulation stipulation, const SolvingOptions& options, const Job& job) {
  const int plies = stipulation.plies - (stipulation.genre == Genre::helpmate ? 0 : 2);
  const std::uint64_t useful = std::uint64_t{1} << std::min(8 + (3 * plies), 50);
  return std::min(
      {static_cast<std::uint64_t>(std::max(options.hash_megabytes, 0)) << 20U, useful, job.memory() / 2});
}

}  // namespace

Solution solve_problem(const game::History& history, Stipulation stipulation, const SolvingOptions& options,
                       const JobOptions& job) {
  check_problem(history, options);
  const Job running(job);
  ProofTable proofs(hash_bytes_for(stipulation, options, running));
  const StoredEndings endings(job.tables, history.compiled()->variant);
  const Aids aids{proofs, &endings, [&](std::uint64_t /*nodes*/) { return stop_requested(job.stop); }};
  return history.with_fastest_state([&]<typename Bits>(const game::State<Bits>& state) {
    const MakeSearch make_search = [&]() -> std::unique_ptr<Search> {
      const Course<Bits> start(history, state);
      if (stipulation.genre == Genre::helpmate) return std::make_unique<Helpmate<Bits>>(start, aids);
      return std::make_unique<DirectMate<Bits>>(
          start, aids, stipulation.genre == Genre::selfmate ? Fate::loss : Fate::win);
    };
    Solution solution;
    running.run(
        [&] { solution = ProblemSolver(history, stipulation, options, running, make_search).solve(); });
    return solution;
  });
}

}  // namespace ashta::problem
