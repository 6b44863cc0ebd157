#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ashta {

/// What it means to have no legal move while not in check.
enum class Stalemate : std::uint8_t { draw, loss };

/// The rules of a game, written as on the command line. The defaults are those of chess.
struct RuleOptions {
  /// Files by ranks, each from 3 to 26.
  std::string board = "8x8";
  /// Definitions such as "X=BN", which add to or replace the letters K Q R B N P A C M.
  std::vector<std::string> pieces;
  /// The letters that a pawn may become on its last rank.
  std::string promote = "QRBN";
  Stalemate stalemate = Stalemate::draw;
};

}  // namespace ashta
