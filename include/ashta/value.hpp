// Measures what pieces are worth, by games between unequal armies.
//
//   ashta::measure_values({}, {.piece = "BN", .seconds = 120}).pieces.front().pawns;
#pragma once

#include "ashta/match.hpp"

namespace ashta {

struct Values;

struct ValueOptions {
  /// Betza, a name, or a letter of the variant. Empty to value all the pieces of the rules alike.
  std::string piece;
  /// Without a piece, those of the start position and its promotions are valued, and these letters too.
  std::string also;
  double seconds = 60;
  /// If not 0, so many games are played in place of that, and the result depends only on the seed.
  std::uint64_t games = 0;
  /// The engine's effort on a move. More gives fewer games, of better play.
  std::uint64_t nodes = 300;
  /// What the engine believes at first, in place of its guess from the moves.
  PieceValues values;
  std::uint64_t seed = 1;
  /// Told of the values so far after each round of games. May be empty.
  std::function<void(const Values&)> on_round;
  /// Without a piece: sums to value too, each as the letters of its men. Small letters count against it, so
  /// "RNbb" is a rook and a knight less two bishops.
  std::vector<std::string> sums;
};

struct PieceValue {
  char letter = 0;
  std::string betza;
  /// Empty if the atlas lacks it.
  std::string name;
  Estimate pawns;
  /// What the engine believed at first.
  double first_value = 0;
  /// What the variant calls it. Empty if it does not say.
  std::string called;
};

struct Values {
  std::string variant;
  std::string board;
  /// The piece that was asked for comes first. The pawn is the unit, and is not among them.
  std::vector<PieceValue> pieces;
  /// Those behind the estimates; the earliest ones only served to settle the engine's beliefs.
  std::uint64_t games = 0;
  /// What a lead of one pawn adds to an even score.
  double pawn_odds = 0;
  /// The letter of the man who is the unit: the one of which White has most.
  char pawn = 0;
  /// Those of the options. A man who has no value, such as the king, counts for nothing.
  std::vector<Estimate> sums;
};

/// The rules need a pawn, as the unit. Throws InputError (also if the games are too few to tell anything) or
/// Cancelled.
[[nodiscard]] Values measure_values(const RuleOptions& rules, const ValueOptions& options,
                                    const JobOptions& job = {});

}  // namespace ashta
