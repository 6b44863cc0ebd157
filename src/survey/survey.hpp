// Measures all that `report` tells of a game, within a budget of time or of work.
//
// The exact parts come first, since they are quick, and self-play gets what they leave. A part that is cut
// off, or that the rules do not allow, is noted, and the rest goes on.
#pragma once

#include "ashta/tree_size.hpp"
#include "ashta/value.hpp"
#include "play/balance.hpp"
#include "survey/mating_power.hpp"
#include "survey/start.hpp"

namespace ashta::survey {

struct SurveyOptions {
  double seconds = 120;
  /// If not 0, there is no time limit. Balance and values each get so many games, and the result depends only
  /// on the seed.
  std::uint64_t games = 0;
  /// The engine's effort on a move in the games that measure balance.
  std::uint64_t nodes = 1000;
  std::uint64_t seed = 1;
};

/// A measurement that may be missing.
template <typename Result>
struct Part {
  std::optional<Result> result;
  /// Why the rules allow none. If it is empty, more time would give one.
  std::string obstacle;
};

struct Survey {
  /// The size of a game is counted up to here.
  static constexpr int size_plies = 40;

  /// Has only what takes no time. Throws InputError.
  Survey(const Variant& variant, const SurveyOptions& asked);

  SurveyOptions options;
  TableRules rules;
  Roster roster;
  Part<Game> start;
  /// It is the game that the others are set beside.
  bool is_chess;

  std::vector<PlacedMan> undefended;
  std::vector<ShortReach> short_reach;
  WinSearch quick_win;
  /// Empty if the game has no tables.
  std::vector<Matchup> matchups;
  /// If the armies differ, its `sums` are White's, Black's, and White's lead.
  Part<Values> values;
  Part<play::Balance> balance;
  std::optional<play::Balance> chess_balance;
  Part<TreeSize> size;
  std::optional<TreeSize> chess_size;

  bool is_finished = false;
  bool is_stopped = false;
};

/// Fills in the rest. `on_news` is called as results arrive, and may be empty. A stop request ends it early.
void carry_out(Survey& survey, const JobOptions& job, const std::function<void()>& on_news);

}  // namespace ashta::survey
