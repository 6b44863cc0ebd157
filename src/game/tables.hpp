// A variant, compiled for the move generator.
#pragma once

#include "game/motion.hpp"
#include "variant/variant.hpp"

namespace ashta::game {

/// The variant's pieces, numbered from 1 in the order of their slots.
using Type = std::uint8_t;
inline constexpr Type no_type = 0;
/// One for each letter, and `no_type`.
inline constexpr int type_limit = 27;

/// Two independent hashes, which add up over the parts of a position.
struct Key {
  std::uint64_t index = 0;
  std::uint64_t check = 0;

  constexpr void operator+=(Key other) { *this = {index + other.index, check + other.check}; }
  constexpr void operator-=(Key other) { *this = {index - other.index, check - other.check}; }
  friend constexpr auto operator<=>(Key, Key) = default;
};

struct SquareKeys {
  /// For a promoted man, by what it was.
  std::array<Key, type_limit + 1> origins;
  Key castling;
  Key gate;
  Key passed;
  Key unmoved;
};

/// The most ways in which men can bear on one square at once.
inline constexpr int most_approaches = 512;

/// One move that all the men of a kind make together, by a shift.
template <typename Bits>
struct Step {
  Bits origins = 0;
  int distance = 0;
  /// From the square that must be empty to the target; 0 if there is none.
  int past_leg = 0;
  bool moves = false;
  bool captures = false;
  bool is_first_move = false;
};

/// A piece of one colour.
template <typename Bits>
struct Kind {
  /// Where it may go.
  Bits region = 0;
  /// Where arriving may mean more or less than one move.
  Bits eventful = 0;
  /// Where its men cannot be treated alike.
  Bits special = 0;
  Motion<Bits> motion;
  /// All its moves, for a kind that has more men than moves; else empty.
  std::vector<Step<Bits>> steps;
  Type type = no_type;
  Type promoted = no_type;
  bool is_plain_pawn = false;
  bool takes_en_passant = false;
  /// Where it promotes as a pawn does.
  Bits crowning = 0;
  /// Where it may arrive as it is.
  Bits may_stay = 0;
  /// Where it is not stuck for good, if that matters.
  Bits mobile = 0;
  Bits drop_squares = 0;
  /// By square, in any position: where it may capture; where it may move without an initial move; where only
  /// an initial move leads.
  std::vector<Bits> could_capture;
  std::vector<Bits> could_move;
  std::vector<Bits> first_moves;
  std::vector<Key> keys;
  Key key_in_hand;
};

template <typename Bits>
struct Army {
  /// By type.
  std::vector<Kind<Bits>> kinds;
  /// By square and then type: from where a man could attack that square.
  std::vector<Bits> sources;
  /// The same for that square and all to which the other side's king could go from it.
  std::vector<Bits> sources_near;
  Bits promotion_region = 0;
  Bits en_passant_region = 0;
  Bits flag_region = 0;
  /// The king's, on the queen's side and on its own.
  std::array<Square, 2> castling_ends{};
  std::vector<Type> promotion_choices;
  /// Not only a pawn may take en passant.
  bool any_takes_en_passant = false;
};

template <typename Bits>
struct Tables {
  /// Its board must fit. Throws InputError if its pieces are past `most_approaches`.
  explicit Tables(const Variant& definition);

  [[nodiscard]] Type type_of(Slot slot) const { return types.at(slot); }
  [[nodiscard]] const PieceDefinition& piece(Type type) const { return variant.pieces[slots[type]]; }

  /// The first square of a rank, counted from 0 on the colour's side. Past the board, it is that of the last.
  [[nodiscard]] Square rank_start(Colour colour, int rank) const {
    rank = std::min(rank, board.height() - 1);
    return board.at(0, colour == Colour::white ? rank : board.height() - 1 - rank);
  }

  /// Where the king and the rook end.
  [[nodiscard]] std::pair<Square, Square> castling_targets(Colour colour, bool kingside) const {
    const Square end = armies[colour].castling_ends[kingside ? 1 : 0];
    return {end, kingside ? end - 1 : end + 1};
  }

  /// Empty unless they share a rank, a file or a diagonal.
  [[nodiscard]] Bits between(Square from, Square to) const;

  ByColour<Army<Bits>> armies;
  /// With `no_type`.
  Type type_count = 1;
  Type king = no_type;
  Type pawn = no_type;
  /// A game can end while there are moves to make.
  bool has_goal = false;
  /// Some rule is beyond masks, so that each move is tried.
  bool needs_trials = false;
  Bits all_squares = 0;
  Variant variant;
  Board board;
  std::vector<Slot> slots{no_slot};
  std::array<Type, no_slot + 1> types{};
  /// By square: its file.
  std::vector<Bits> files;
  /// How a king sees the other, under the flying general.
  Motion<Bits> glare;
  std::vector<Bits> glare_lines;
  std::vector<SquareKeys> marks;
  /// Multiplied by a number for the side to move and the checks left.
  Key turn_key;
};

}  // namespace ashta::game
