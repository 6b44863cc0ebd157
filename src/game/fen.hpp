// FEN as Fairy-Stockfish reads and writes it: with hands, promoted men, gates and checks left.
#pragma once

#include "game/state.hpp"

namespace ashta::game {

struct Clocks {
  /// Since the last capture, drop or move that cannot be undone.
  int quiet_plies = 0;
  int move_number = 1;
};

struct Setup {
  State<Wide> state;
  Clocks clocks;
  /// The castling letters that gave no right, since the men are not there or the variant has none.
  std::string idle_rights;
};

/// Later fields may be missing. Throws InputError with the cause, also if it cannot be a position.
[[nodiscard]] Setup read_fen(const Tables<Wide>& tables, std::string_view fen);

[[nodiscard]] std::string write_fen(const State<Wide>& state, Clocks clocks);

}  // namespace ashta::game
