// One side of a match: our engine, or any UCI program.
#pragma once

#include "ashta/match.hpp"
#include "variant/colour.hpp"

namespace ashta::play {

/// The player has lost the game by its conduct.
struct Forfeit {
  std::string reason;
  std::string detail;
};

struct Turn {
  const Game& game;
  const std::string& first_fen;
  /// In UCI, with spaces.
  const std::string& moves;
  /// Nothing if there is no clock.
  std::optional<ByColour<double>> seconds_left;
  double increment = 0;
};

class Player {
 public:
  Player() = default;
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  virtual ~Player() = default;

  [[nodiscard]] virtual std::string name() const = 0;
  /// Before each game. Both may throw Forfeit or Cancelled.
  virtual void start(const Game& game) = 0;
  /// In UCI, and not checked.
  [[nodiscard]] virtual std::string choose(const Turn& turn) = 0;
};

/// Throws InputError if a program cannot be started, does not speak UCI or lacks the variant.
[[nodiscard]] std::unique_ptr<Player> make_player(const PlayerOptions& options, const Game& game,
                                                  double patience_seconds, const std::stop_token& stop);

}  // namespace ashta::play
