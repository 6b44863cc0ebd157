// Solves an ending exactly.
//
//   const ashta::Ending ending = ashta::solve("KXvK", {.pieces = {"X=BN"}});
//   ending.white.longest_win;  // 17
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ashta/errors.hpp"
#include "ashta/job.hpp"
#include "ashta/rules.hpp"

namespace ashta {

/// Placements on the board, by their result for the side to move. Symmetric ones are all counted, like men
/// are counted once, and nobody may castle or capture en passant.
struct Outcomes {
  std::uint64_t legal = 0;
  std::uint64_t won = 0;
  std::uint64_t drawn = 0;
  std::uint64_t lost = 0;
};

/// The same placements under a move-count rule, with the clock at zero. A cursed win and a blessed loss are
/// drawn by that rule alone.
struct RuleOutcomes {
  std::uint64_t won = 0;
  std::uint64_t cursed = 0;
  std::uint64_t drawn = 0;
  std::uint64_t blessed = 0;
  std::uint64_t lost = 0;
  /// Of those that are `won`: the most plies until the game is over or a move zeroes the clock.
  int longest_dtz = 0;
  /// Item n counts those with n plies to go.
  std::vector<std::uint64_t> wins_by_dtz{0};
  /// A cursed win if there is one, and otherwise one that takes `longest_dtz`. Empty if it never wins.
  std::string hardest_fen;
};

/// The wins that come within makruk's count against a bare king, if all its moves are still left.
struct WinsInCount {
  /// Those that the count allows.
  int moves = 0;
  std::uint64_t won = 0;
};

/// The positions in which the colour-bound men, or others who can reach only a part of the board, are in
/// certain parts. Mirror images are one case, so KBBvK has two: bishops on one colour, and on both.
struct ColourCase {
  /// Each such man, with a square of his part, as in {"Ba1", "Bb1"}. Black's have small letters.
  std::vector<std::string> example;
  Outcomes quiet;
  /// Of all its positions.
  std::uint64_t won = 0;
  std::uint64_t lost = 0;
  int longest_win = 0;
};

/// The positions in which one side is to move.
struct SideToMove {
  Outcomes all;
  /// Those in which it is not in check and has no legal capture, and no goal such as a flag has ended the
  /// game.
  Outcomes quiet;
  /// In moves; 0 if it never wins.
  int longest_win = 0;
  /// Item n counts the wins in n moves of its own. Item 0 counts the games that it has won already, as by
  /// stalemate in antichess, and so is 0 where only mate wins.
  std::vector<std::uint64_t> wins_by_moves;
  /// A position that takes `longest_win` moves, and best play from it in SAN. Empty if it never wins.
  std::string longest_win_fen;
  std::vector<std::string> longest_win_line;
  /// The longest win takes more moves than the variant's move-count rule allows, which tables ignore. It may
  /// still stand, if a capture or a pawn move on the way resets the count.
  bool move_rule_may_draw = false;
  /// "win", "draw" or "loss" if the men alone have ended the game, wherever they stand, as a bare king does
  /// in shatranj. If that holds for both sides to move there is no table, and all counts are 0.
  std::string already_over;
  /// Only if `RuleOptions::move_rule` is given. The fields above ignore that rule.
  std::optional<RuleOutcomes> move_rule;
  /// Only in a game with a counting rule, for a side that faces a bare king and has no pawn.
  std::optional<WinsInCount> counting;
  /// Empty if no man is so bound, without the distances to mate, and for a table of over four men that the
  /// first release stored.
  std::vector<ColourCase> by_colour;
};

/// What a letter was understood to mean.
struct PieceMeaning {
  char letter = 0;
  std::string betza;
  /// Empty if the piece has no known name.
  std::string name;
};

struct Ending {
  /// Written out in full, such as "KRBvKR".
  std::string material;
  /// The pieces on the board, and those that a pawn can become.
  std::vector<PieceMeaning> pieces;
  SideToMove white;
  SideToMove black;
  /// If the move-count rule spoils some wins, the shortest rule that would spoil none, in moves.
  std::optional<int> saving_rule;
  /// Under a move-count rule, the distances to mate come only if they are stored or take just a moment.
  /// Without them, each side's `wins_by_moves` and longest win are empty.
  bool has_dtm = true;
};

/// Throws InputError, ResourceError (before any work, if the job cannot fit) or Cancelled.
[[nodiscard]] Ending solve(std::string_view material, const RuleOptions& rules = {},
                           const JobOptions& job = {});

/// Every ending that a game can come to with a few men.
struct EndingSet {
  /// The most men, kings included.
  int men = 0;
  /// If not empty, the only letters beside the kings, such as "RBP".
  std::string only;
};

struct RefusedEnding {
  std::string material;
  std::string reason;
};

struct SolvedSet {
  /// Fewer men first, each with the stronger side as White. None has a `saving_rule`.
  std::vector<Ending> endings;
  /// Those with a rule that no table can express.
  std::vector<RefusedEnding> refused;
};

/// Solves them as one job, and throws as `solve` does.
[[nodiscard]] SolvedSet solve_all(const EndingSet& set, const RuleOptions& rules = {},
                                  const JobOptions& job = {});

}  // namespace ashta
