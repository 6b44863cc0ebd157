#include "words/guided_run.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace ashta::words {
namespace {

// These settings gave the least variance among runs of 40 plies. None can bias the estimate.
constexpr std::uint64_t candidates_a_member = 48;
/// For about how many plies an open board (see `Member::openness`) goes on offering extra plays.
constexpr double openness_plies = 8;
/// The weight of the latest ply in the moving average that is a board's openness.
constexpr double openness_news = 0.2;
/// What each tile adds to later plays by giving them more to build on, as a logarithm.
constexpr double log_gain_a_tile = 0.15;

/// The share of a population that is kept by weight alone, in case the guide is far out.
constexpr double unguided_share = 0.15;
constexpr double no_weight = -std::numeric_limits<double>::infinity();

struct Member {
  State state;
  double log_weight = 0;
  /// The logarithm of how many more plays its board has lately offered than the outlook expected.
  double openness = 0;
};

struct Candidate {
  std::size_t parent = 0;
  /// No tiles for a pass.
  Move move;
  int tiles = 0;
  /// The random stream that refills the rack after this play, so that a kept candidate draws the same tiles.
  Random chance{0, 0};
  double log_weight = 0;
  double log_promise = 0;

  [[nodiscard]] double log_claim() const { return log_weight + log_promise; }
};

double log_sum(const auto& items, const auto& logarithm_of) {
  double largest = no_weight;
  for (const auto& item : items) largest = std::max(largest, std::invoke(logarithm_of, item));
  if (largest == no_weight) return no_weight;
  double sum = 0;
  for (const auto& item : items) sum += std::exp(std::invoke(logarithm_of, item) - largest);
  return largest + std::log(sum);
}

/// Systematic resampling: takes `count` items at even steps through the cumulative weights, from a random
/// start. `total` is the sum of the weights.
void sample_evenly(const auto& items, const auto& weight_of, double total, std::uint64_t count,
                   Random& random, const auto& take) {
  const double step = total / static_cast<double>(count);
  double to_next = random.fraction() * step;
  for (const auto& item : items) {
    to_next -= weight_of(item);
    while (to_next < 0) {
      take(item);
      to_next += step;
    }
  }
}

class GuidedRun {
 public:
  GuidedRun(const GuidedTree& tree, const Guide& guide, Finder& finder, Random& random, Usage* usage)
      : tree_(tree), guide_(guide), finder_(finder), random_(random), usage_(usage) {}

  LogWidths run(std::uint64_t population, const Job& job) {
    const bool has_chance = tree_.root.mover.was_drawn || tree_.root.other.was_drawn;
    const std::uint64_t roots = has_chance ? population : 1;
    for (std::uint64_t root = 0; root < roots; ++root)
      members_.push_back({tree_.dealt(random_), -std::log(static_cast<double>(roots))});
    LogWidths widths;
    for (std::size_t ply = 0; ply < guide_.plies(); ++ply) {
      const Prospects prospects{prospect_from(ply), prospect_from(ply + 2), prospect_from(ply + 1)};
      const std::uint64_t draws =
          candidates_a_member * population / std::max<std::size_t>(members_.size(), 1);
      std::vector<double> log_counts;
      candidates_.clear();
      for (std::size_t member = 0; member < members_.size(); ++member) {
        job.check_stop();
        const std::uint64_t choices = count_choices(members_[member].state, finder_);
        log_counts.push_back(members_[member].log_weight + std::log(static_cast<double>(choices)));
        if (choices > 0) add_candidates(member, ply, prospects, draws);
      }
      widths.push_back(log_sum(log_counts, std::identity()));
      keep(population, ply);
    }
    return widths;
  }

 private:
  struct Prospects {
    Prospect before;
    Prospect after;
    Prospect other;
  };

  [[nodiscard]] Prospect prospect_from(std::size_t ply) const {
    return guide_.prospect_from(ply, ply % 2 == 0 ? tree_.root.mover : tree_.root.other, tree_.rules);
  }

  /// How much spending one more tile lowers the logarithm of the outlook. It is halved, because a tile on the
  /// board also gives later plays more to build on.
  [[nodiscard]] double log_cost_of_a_tile(std::size_t ply, const Outlook& outlook, const Hand& hand) const {
    if (!hands_run_down(tree_.rules)) return 0;
    const Rates& rates = guide_.rates(ply);
    const Rates shares = outlook.shares_left(hand);
    const double kept = std::inner_product(shares.begin(), shares.end(), rates.begin(), 0.0);
    return kept > 0 ? std::log(std::accumulate(rates.begin(), rates.end(), 0.0) / kept) / 2 : 0;
  }

  void add_candidates(std::size_t parent, std::size_t ply, const Prospects& prospects, std::uint64_t draws) {
    Member& member = members_[parent];
    const Player& mover = member.state.mover;
    const std::size_t first = candidates_.size();
    if (finder_.open_stretches().empty()) {
      candidates_.push_back({.parent = parent, .log_promise = prospects.after.log_ways(mover)});
    } else {
      draw_plays(parent, log_cost_of_a_tile(ply, prospects.after.hand, mover.hand), prospects.after, draws);
    }
    const std::span drawn = std::span(candidates_).subspan(first);
    const double surprise = log_sum(drawn, &Candidate::log_claim) - prospects.before.log_ways(mover);
    member.openness += openness_news * (surprise - member.openness);
    const double share_to_come = -std::expm1(-static_cast<double>(guide_.plies() - ply - 1) / openness_plies);
    const double gain_a_tile = hands_run_down(tree_.rules) ? log_gain_a_tile : 0;
    const double other = prospects.other.log_ways(member.state.other);
    for (Candidate& candidate : drawn) {
      candidate.log_weight += member.log_weight;
      candidate.log_promise +=
          other + (share_to_come * ((openness_plies * member.openness) + (gain_a_tile * candidate.tiles)));
    }
  }

  /// Importance sampling that favours short plays: each tile makes a play exp(`log_cost`) times less likely
  /// to be drawn, and raises its weight by the same factor.
  void draw_plays(std::size_t parent, double log_cost, const Prospect& prospect, std::uint64_t draws) {
    const State& state = members_[parent].state;
    std::array<double, largest_board + 1> favour{};
    for (std::size_t tiles = 0; tiles < favour.size(); ++tiles)
      favour.at(tiles) = std::exp(-log_cost * static_cast<double>(tiles));
    const auto weight_of = [&](const OpenStretch& open) { return favour[open.tiles] * open.placements; };
    double total = 0;
    for (const OpenStretch& open : finder_.open_stretches()) total += weight_of(open);
    const double log_share = std::log(total / static_cast<double>(draws));
    sample_evenly(finder_.open_stretches(), weight_of, total, draws, random_, [&](const OpenStretch& open) {
      const Move move = cheapest_move(state.grid, finder_.placement(open, random_.below(open.placements)),
                                      state.mover.hand);
      const Random chance(random_.next(), 0);
      Player after = state.mover;
      Random same_chance = chance;
      after.spend(move, tree_.rules, same_chance);
      candidates_.push_back(
          {parent, move, open.tiles, chance, log_share + (log_cost * open.tiles), prospect.log_ways(after)});
    });
  }

  void keep(std::uint64_t population, std::size_t ply) {
    const double log_total = log_sum(candidates_, &Candidate::log_claim);
    const double log_plain_total = log_sum(candidates_, &Candidate::log_weight);
    const auto guided_share = [&](const Candidate& one) { return std::exp(one.log_claim() - log_total); };
    const auto share_of = [&](const Candidate& one) {
      return std::lerp(guided_share(one), std::exp(one.log_weight - log_plain_total), unguided_share);
    };
    if (usage_ != nullptr) note_usage(ply, guided_share);
    std::vector<Member> kept;
    sample_evenly(candidates_, share_of, 1, population, random_, [&](const Candidate& candidate) {
      Member& child = kept.emplace_back(members_[candidate.parent]);
      child.log_weight =
          candidate.log_weight - std::log(static_cast<double>(population) * share_of(candidate));
      Random chance = candidate.chance;
      child.state.play(candidate.move, tree_.rules, chance);
    });
    members_ = std::move(kept);
  }

  void note_usage(std::size_t ply, const auto& share_of) {
    std::vector<double> member_shares(members_.size());
    for (const Candidate& candidate : candidates_) {
      const double share = share_of(candidate);
      member_shares[candidate.parent] += share;
      for (const Tile tile : candidate.move.tiles) {
        if (!tile.is_empty()) usage_->seen[ply][tile.letter()] += share;
      }
    }
    const Outlook outlook = prospect_from(ply).hand;
    for (std::size_t member = 0; member < members_.size(); ++member) {
      const Rates left = outlook.shares_left(members_[member].state.mover.hand);
      for (std::size_t letter = 0; letter < left.size(); ++letter)
        usage_->expected[ply][letter] += member_shares[member] * guide_.rates(ply)[letter] * left[letter];
    }
  }

  const GuidedTree& tree_;
  const Guide& guide_;
  Finder& finder_;
  Random& random_;
  Usage* usage_;
  std::vector<Member> members_;
  std::vector<Candidate> candidates_;
};

}  // namespace

State GuidedTree::dealt(Random& chance) const {
  State state = root;
  for (Player* player : {&state.mover, &state.other}) {
    if (!player->was_drawn) continue;
    std::ranges::transform(player->bag, std::exchange(player->hand, {}), player->bag.begin(), std::plus());
    fill_rack(*player, rules.rack, chance);
  }
  return state;
}

LogWidths guided_run(const GuidedTree& tree, const Guide& guide, std::uint64_t population, Finder& finder,
                     Random& random, const Job& job, Usage* usage) {
  return GuidedRun(tree, guide, finder, random, usage).run(population, job);
}

}  // namespace ashta::words
