#include "play/balance.hpp"

#include "play/brain.hpp"
#include "play/scoring.hpp"
#include "support/job.hpp"
#include "support/random.hpp"
#include "support/statistics.hpp"
#include "support/stopping.hpp"
#include "support/stopwatch.hpp"

namespace ashta::play {
namespace {

struct PlayedGame {
  double points = 0.5;
  int plies = 0;
  std::string reason = "too long";
};

/// At first it is any of the best few that is nearly as good as the best, so that games differ from the
/// start.
game::Move choose_move(Brain& brain, const game::History& history, std::uint64_t nodes, Random& random,
                       const std::stop_token& stop) {
  constexpr std::size_t opening_plies = 8;
  constexpr int opening_lines = 4;
  constexpr int nearly_as_good = 40;
  const int lines = history.plies() < opening_plies ? opening_lines : 1;
  const Thought thought =
      brain.think(history, history.legal_moves(),
                  {.nodes = lines * ((nodes / 2) + random.below(nodes) + 1), .lines = lines}, stop, {});
  if (stop_requested(stop)) throw Cancelled();
  game::Moves good{thought.line.moves.front()};
  for (const Line& line : thought.alternatives) {
    if (!line.moves.empty() && line.score + nearly_as_good >= thought.line.score)
      good.push_back(line.moves.front());
  }
  return good[random.below(good.size())];
}

PlayedGame play_out(Brain& brain, game::History history, std::uint64_t nodes, Random random,
                    const std::stop_token& stop) {
  brain.forget();
  for (int plies = 0; plies < BalanceOptions::most_plies; ++plies) {
    if (const auto [fate, reason] = history.verdict(); fate != Fate::none) {
      const bool white_wins = (fate == Fate::win) == (history.state().turn == Colour::white);
      return {fate == Fate::draw ? 0.5 : static_cast<double>(white_wins), plies, std::string(reason)};
    }
    history.play(choose_move(brain, history, nodes, random, stop));
  }
  return {.plies = BalanceOptions::most_plies};
}

Estimate estimate_of_share(std::uint64_t part, std::uint64_t games) {
  const auto [low, high] = share_interval(part, games);
  return {static_cast<double>(part) / static_cast<double>(games), low, high};
}

Balance balance_of(const std::vector<PlayedGame>& games) {
  Balance balance{.games = games.size()};
  std::vector<double> points;
  std::vector<double> moves;
  for (const PlayedGame& game : games) {
    points.push_back(game.points);
    moves.push_back(game.plies / 2.0);
    ++balance.endings[game.reason];
  }
  const MatchScore score = score_of_games(points, points);

  const auto [mean, margin] = mean_with_margin(moves);
  balance.white_score = score.score;
  balance.draw_rate = estimate_of_share(score.draws, games.size());
  balance.moves = {mean, std::max(mean - margin, 0.0), mean + margin};
  return balance;
}

}  // namespace

Estimate Balance::share_ended_by(const std::string& reason) const {
  return estimate_of_share(endings.contains(reason) ? endings.at(reason) : 0, games);
}

std::optional<Balance> measure_balance(const Game& start, const BalanceOptions& options,
                                       const JobOptions& job) {
  const Job workers(job);
  const Stopwatch watch;
  const auto share_done = [&](std::size_t games) {
    return std::max(static_cast<double>(games) / static_cast<double>(options.games),
                    watch.seconds() / (options.seconds * (games < BalanceOptions::fewest_games ? 2 : 1)));
  };
  const auto make_player = [&] {
    return [&, brain = make_brain(start, {.hash_megabytes = 1})](std::size_t number) {
      workers.report([&] { return counted(number, "game"); }, share_done(number));
      return play_out(*brain, history_of(start), options.nodes, Random(options.seed, number), job.stop);
    };
  };
  std::vector<PlayedGame> games;
  workers.gather(games, [&](std::size_t number) { return share_done(number) < 1; }, make_player);
  return games.size() < BalanceOptions::fewest_games ? std::nullopt : std::optional(balance_of(games));
}

}  // namespace ashta::play
