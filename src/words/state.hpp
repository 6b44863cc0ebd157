// A word game between plays, and what a play does to it.
#pragma once

#include "ashta/words.hpp"
#include "support/random.hpp"
#include "words/finder.hpp"

namespace ashta::words {

/// A placement with its blanks chosen.
struct Move {
  Stretch stretch;
  /// The tiles put down, by place in the stretch. A square that already had a tile is empty here.
  std::array<Tile, largest_board> tiles{};
};

struct Player {
  Hand hand{};
  /// What is still to be drawn.
  Hand bag{};
  /// The rack came by chance and not from the setup.
  bool was_drawn = false;

  /// Gives up the tiles of a move, and draws more if there is a rack.
  void spend(const Move& move, const WordRules& rules, Random& chance);
};

struct State {
  Grid grid;
  Player mover;
  Player other;

  /// A move of no tiles is a pass.
  void play(const Move& move, const WordRules& rules, Random& chance);
};

/// Lets internal code read the private parts of the public classes.
struct Access {
  static const Lexicon& lexicon(const WordList& list) { return *list.lexicon_; }
  static const State& state(const WordGame& game) { return *game.state_; }
};

void fill_rack(Player& player, int rack, Random& chance);

/// Spends a blank only when its letter has run out, and where it costs the fewest points. The hand must
/// suffice.
[[nodiscard]] Move cheapest_move(const Grid& grid, const Placement& placement, Hand hand);

[[nodiscard]] int score_of(const Grid& grid, const Move& move, const Alphabet& alphabet, WordScoring scoring);
[[nodiscard]] WordPlay describe(const Grid& grid, const Move& move, const Alphabet& alphabet,
                                WordScoring scoring);

/// Surveys the mover's placements. If there is none, a forced pass is one choice, and a finished game has
/// none.
[[nodiscard]] std::uint64_t count_choices(const State& state, Finder& finder);

}  // namespace ashta::words

namespace ashta {

[[nodiscard]] inline const words::Lexicon& lexicon_of(const WordList& list) {
  return words::Access::lexicon(list);
}

}  // namespace ashta
