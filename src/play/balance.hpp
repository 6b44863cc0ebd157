// How a game goes from its start, when the engine plays both sides.
//
// Unlike the games that measure values, these are played to the end, and no start is picked for being even.
// Each is drawn by itself from its own seed, so the usual intervals hold. They are intervals for this
// engine's play at this effort, and say nothing of better play.
#pragma once

#include <map>

#include "ashta/match.hpp"

namespace ashta::play {

struct BalanceOptions {
  /// A longer game is a draw.
  static constexpr int most_plies = 400;
  /// Fewer give no intervals.
  static constexpr std::uint64_t fewest_games = 10;

  /// It ends with whichever of these comes first. It may take twice the time to get the fewest games.
  std::uint64_t games = 0;
  double seconds = 0;
  /// On average, for a move.
  std::uint64_t nodes = 0;
  std::uint64_t seed = 1;
};

struct Balance {
  [[nodiscard]] Estimate share_ended_by(const std::string& reason) const;

  std::uint64_t games = 0;
  Estimate white_score;
  Estimate draw_rate;
  /// By each side.
  Estimate moves;
  /// How many games ended for each of the rules' reasons, or as "too long".
  std::map<std::string, std::uint64_t> endings;
};

/// Nothing if too few games were played. Throws Cancelled.
[[nodiscard]] std::optional<Balance> measure_balance(const Game& start, const BalanceOptions& options,
                                                     const JobOptions& job);

}  // namespace ashta::play
