// What one piece does on a board, and the atlas of known pieces.
//
//   ashta::describe_piece("archbishop").mobility.mean;  // 14.0
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ashta/errors.hpp"
#include "ashta/job.hpp"
#include "ashta/orbits.hpp"
#include "ashta/rules.hpp"

namespace ashta {

struct AtlasEntry {
  std::string name;
  std::string betza;
  /// The game that it is best known from, or "fairy".
  std::string origin;
  /// Every game of the atlas that has a piece which moves so, `origin` first.
  std::vector<std::string> games;
  std::vector<std::string> aliases;
};

[[nodiscard]] const std::vector<AtlasEntry>& atlas();

/// What a user should know of how a Betza string or a name is read: that the name has other meanings, or that
/// the directions give a lopsided piece where an even-sided one may be meant. Empty for text that is no
/// piece.
[[nodiscard]] std::vector<std::string> piece_warnings(std::string_view piece);

/// How many squares it can move to on an empty board.
struct Mobility {
  double mean = 0;
  int min = 0;
  int max = 0;
  /// One row a rank, from the first.
  std::vector<std::vector<int>> by_square;
};

/// An orbit from which the piece takes its steps.
struct OrbitUse {
  Orbit orbit;
  /// How many of the orbit's members it uses.
  int directions = 0;
  bool rides = false;
  /// The most steps of a ride that stops short of the board's edge, as R4 does; otherwise 0.
  int range = 0;
  /// Some of its moves must hop over a man, as a cannon's captures do.
  bool hops = false;
};

/// A proof that king and piece have no mate against a bare king.
enum class NoMate : std::uint8_t {
  /// Every capture keeps the colour of the square.
  keeps_colour,
  /// Every capture changes it.
  changes_colour,
  /// It attacks both colours, but never two squares that share a side.
  no_neighbours,
  /// It never captures, and so never gives check.
  no_attacks,
};

/// From how many positions king and piece beat a bare king, with White to move.
enum class Wins : std::uint8_t { always, sometimes, never };

struct BareKingResult {
  std::uint64_t legal = 0;
  std::uint64_t won = 0;
  /// In moves; 0 if it never wins.
  int longest_win = 0;
  /// Given only with ordinary kings and a drawn stalemate.
  std::optional<NoMate> proof;
  /// The N of the rules' N-move rule, which the other figures ignore; 0 if there is none.
  int move_limit = 0;

  [[nodiscard]] Wins wins() const {
    if (won == 0) return Wins::never;
    return won == legal ? Wins::always : Wins::sometimes;
  }
};

/// Regions, diameter and colours count every move that the piece can ever make: captures and hops too.
struct PieceCard {
  std::string betza;
  /// Its name, origin, games and aliases, if the atlas has it.
  std::optional<AtlasEntry> known_as;
  std::string board;
  std::vector<OrbitUse> orbits;
  /// Those of the board that leave its moves as they are.
  std::vector<std::string> symmetries;
  Mobility mobility;
  /// The parts of the board that no move joins.
  int regions = 0;
  /// The most moves that it needs between two squares that it can join.
  int diameter = 0;
  bool colour_bound = false;
  bool colour_switching = false;
  /// Missing for a piece that endgames do not cover, and `unsolved` then says why.
  std::optional<BareKingResult> bare_king;
  std::string unsolved;
  /// How many other squares it can get to, in any number of moves, from its worst and its best square.
  int fewest_reachable = 0;
  int most_reachable = 0;
  /// It can get to a square from which it cannot come back, as a pawn can.
  bool one_way = false;
  /// Some step between two squares is open to it only as a capture or a hop.
  bool needs_other_men = false;
  /// Two of the squares on which it could capture share a side, so no `NoMate` applies under any rules.
  bool attacks_neighbours = false;
  /// What the variant calls its piece with this Betza. Empty if it has none, or does not say.
  std::string called;
};

/// `piece` is a Betza string or a name from the atlas. Throws InputError, ResourceError or Cancelled.
[[nodiscard]] PieceCard describe_piece(std::string_view piece, const RuleOptions& rules = {},
                                       const JobOptions& job = {});

/// The same for several pieces at once.
[[nodiscard]] std::vector<PieceCard> describe_pieces(const std::vector<std::string>& pieces,
                                                     const RuleOptions& rules = {},
                                                     const JobOptions& job = {});

}  // namespace ashta
