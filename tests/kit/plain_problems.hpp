// Plain twins of the exact searches: they try every line of a whole game, as the referee judges it.
#pragma once

#include "game/history.hpp"

namespace ashta::test {

/// The fate that one side is to meet.
struct Aim {
  Colour side;
  Fate fate;
};

/// Whether that side can force it within so many plies of a move, that move among them.
bool forces_after(game::History& history, game::Move move, Aim aim, int plies);

/// The lines of just so many plies after which the side to move has lost, in UCI with spaces.
std::vector<std::string> plain_helpmates(game::History& history, int plies);

/// Seeded random moves to the end, or for 300 plies.
game::History random_game(const Game& start, int seed);

}  // namespace ashta::test
