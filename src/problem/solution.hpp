// Solves a problem exactly: every key, with its play, or every line of a helpmate.
//
// Lengths are searched in turn, so a search that is stopped knows up to which it is complete. The threads
// take the first moves one by one, and share a hash table.
#pragma once

#include "ashta/job.hpp"
#include "game/history.hpp"
#include "problem/stipulation.hpp"

namespace ashta::problem {

struct NamedMove {
  std::string uci;
  std::string san;
};

struct Attack;

struct Defence {
  NamedMove move;
  /// All the quickest, so more than one is a dual. There is none if the defence itself ends the game.
  std::vector<Attack> answers;
};

/// A move of the side that fulfils a direct mate or a selfmate.
struct Attack {
  NamedMove move;
  /// How many it takes, this one included.
  int moves = 1;
  /// The quickest ways to go on in time, if the defender could pass. None after a check.
  std::vector<Attack> threats;
  /// Those that parry every threat.
  std::vector<Defence> defences;
  /// The number of the others.
  int idle_defences = 0;
  /// It neither checks nor threatens, and so works only because the defender must move.
  bool is_zugzwang = false;
};

/// A first move that only a few defences refute.
struct Try {
  NamedMove move;
  std::vector<NamedMove> refutations;
};

struct SolvingOptions {
  static constexpr int most_lines = 100'000;

  /// Of the attacker's moves, how many have all their defences given.
  int full_moves = 2;
  /// The most that a try may have. With 0 there is no search for tries.
  int refutations = 1;
  /// The most lines of a helpmate that are listed.
  int lines = 100;
  int hash_megabytes = 256;
};

struct Solution {
  /// Keys, or the lines of a helpmate. Those of a shorter length are among them.
  std::uint64_t count = 0;
  std::uint64_t shorter = 0;
  /// The quickest first.
  std::vector<NamedMove> keys;
  /// For each key, unless it is a helpmate.
  std::vector<Attack> play;
  /// Some of that lies deeper than was asked for in full, and has no threats, one longest defence and one
  /// answer.
  bool is_abridged = false;
  std::vector<Try> tries;
  /// For a helpmate, the shortest first.
  std::vector<std::vector<NamedMove>> lines;
  /// As in `Stipulation`. Every solution up to this length has been found.
  int complete_plies = 0;
  /// Some of the above may then be missing, but all that is there is proved.
  bool is_stopped = false;
  std::uint64_t nodes = 0;
};

/// The side to move starts. Stored tables are read from the job's folder, and none is made. Throws InputError
/// if the game is over.
[[nodiscard]] Solution solve_problem(const game::History& history, Stipulation stipulation,
                                     const SolvingOptions& options, const JobOptions& job);

}  // namespace ashta::problem
