// Estimates the width of any tree: its number of nodes at each depth.
//
// The product of the branching factors along one random path is an unbiased estimate (Knuth, 1975), but it is
// so skewed that confidence intervals mislead at depth. So a run follows a population of nodes. At each ply
// it counts all children of all members, and keeps a stratified sample of those children. A member with more
// children has more of them kept, so all members have equal weight (Rubinstein's stochastic enumeration).
// That is unbiased too, and its variance grows about linearly with depth, where a single path's grows
// exponentially. The interval comes from the spread of independent runs.
#pragma once

#include <cmath>
#include <span>

#include "ashta/tree_size.hpp"
#include "support/job.hpp"
#include "support/random.hpp"

namespace ashta {

/// The natural logarithm of one run's estimate for each ply from 1.
using LogWidths = std::vector<double>;

/// A Tree has a type Node, and:
///   Node root(Random&);
///   std::uint64_t count_children(Node&);
///   void add_children(Node& parent, std::span<const std::uint64_t> places, std::vector<Node>& to, Random&);
/// `places` are the indices of the children wanted, ascending but perhaps repeated. The random numbers are
/// for chance events in the game, which are averaged over and not counted as branches.
template <typename Tree>
[[nodiscard]] LogWidths follow_population(Tree tree, std::uint64_t population, int plies, Random random,
                                          const Job& job) {
  std::vector<typename Tree::Node> members{tree.root(random)};
  std::vector<std::uint64_t> counts{tree.count_children(members.front())};
  std::vector<typename Tree::Node> children;
  std::vector<std::uint64_t> child_counts;
  std::vector<std::uint64_t> places;
  LogWidths widths;
  double log_weight = 0;
  while (true) {
    std::uint64_t total = 0;
    for (const std::uint64_t count : counts) total += count;
    widths.push_back(log_weight + std::log(static_cast<double>(total)));
    if (std::ssize(widths) == plies) return widths;
    const std::uint64_t kept = std::min(total, population);
    if (kept > 0) log_weight += std::log(static_cast<double>(total) / static_cast<double>(kept));

    // One child from each of `kept` equal stretches of the list of all children.
    std::uint64_t drawn = 0;
    const auto draw = [&] {
      return drawn == kept ? total : ((drawn++ * total) + random.below(total)) / kept;
    };
    std::uint64_t next = draw();
    children.clear();
    child_counts.clear();
    for (std::uint64_t member = 0, first = 0; member < members.size(); first += counts[member++]) {
      job.check_stop();
      for (places.clear(); next < first + counts[member]; next = draw()) places.push_back(next - first);
      if (!places.empty()) tree.add_children(members[member], places, children, random);
      while (child_counts.size() < children.size())
        child_counts.push_back(tree.count_children(children[child_counts.size()]));
    }
    members.swap(children);
    counts.swap(child_counts);
  }
}

struct Sampling {
  /// Makes one run with a population of the given size. It is called from several threads.
  std::function<LogWidths(std::uint64_t population, Random)> run;

  /// The largest population that a run has memory for.
  std::uint64_t largest_population = 0;
  /// The smallest population that gives a meaningful interval. It is used however short the time.
  std::uint64_t smallest_population = 1;
  /// The widths that have been counted, in decimal, from ply 1.
  std::vector<std::string> exact;
};

/// Throws InputError.
void check_size_options(const SizeOptions& options);

[[nodiscard]] TreeSize measure_tree(const Sampling& sampling, const SizeOptions& options, const Job& job);

}  // namespace ashta
