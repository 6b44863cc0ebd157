// The one model of a game's rules, which `resolve` makes from a user's options. Games, tables and notation
// all take their rules from it. The fields follow the keys of variants.ini, as docs/variants.md describes
// them.
#pragma once

#include <array>
#include <bitset>
#include <map>
#include <optional>

#include "ashta/rules.hpp"
#include "ashta/variants.hpp"
#include "support/option_error.hpp"
#include "variant/man.hpp"

namespace ashta {

/// A variant has one slot for each piece that a file can name, such as "rook" or "customPiece3". Rules refer
/// to slots and not to letters, so they still hold when a derived variant changes a piece's letter.
using Slot = int;
inline constexpr Slot pawn_slot = 0;
inline constexpr Slot knight_slot = 1;
inline constexpr Slot bishop_slot = 2;
inline constexpr Slot rook_slot = 3;
inline constexpr Slot fers_slot = 5;
inline constexpr Slot silver_slot = 8;
inline constexpr Slot bers_slot = 10;
inline constexpr Slot shogi_pawn_slot = 18;
inline constexpr Slot janggi_cannon_slot = 27;
inline constexpr Slot soldier_slot = 28;
inline constexpr Slot horse_slot = 29;
inline constexpr Slot janggi_elephant_slot = 31;
inline constexpr Slot wazir_slot = 33;
inline constexpr Slot first_custom_slot = 36;
inline constexpr Slot king_slot = 61;
inline constexpr Slot slot_count = 62;
/// '*' in a set: all men, whatever their kind.
inline constexpr Slot any_slot = 62;
inline constexpr Slot no_slot = 63;

[[nodiscard]] std::string slot_name(Slot slot);

using Slots = std::bitset<64>;
[[nodiscard]] constexpr Slots only_slot(Slot slot) { return {1ULL << slot}; }

/// A set of squares. It is held by file and rank, so it stays valid when a derived variant resizes the board.
class Region {
 public:
  [[nodiscard]] static Region everywhere();
  [[nodiscard]] static Region ranks(int lowest, int highest);

  void add(int file, int rank) { squares_.set((rank * Board::longest_side) + file); }
  [[nodiscard]] bool has(const Board& board, Square square) const {
    return squares_[(board.rank(square) * Board::longest_side) + board.file(square)];
  }
  [[nodiscard]] bool empty() const { return squares_.none(); }
  [[nodiscard]] std::vector<Square> on(const Board& board) const;

 private:
  std::bitset<static_cast<std::size_t>(Board::longest_side) * Board::longest_side> squares_;
};

/// A result, from the point of view of the side that a rule is about.
enum class Fate : std::uint8_t { none, win, loss, draw };

[[nodiscard]] constexpr Fate reversed(Fate fate) {
  if (fate == Fate::win) return Fate::loss;
  return fate == Fate::loss ? Fate::win : fate;
}

struct PieceDefinition {
  /// A capital; 0 if the variant lacks the piece.
  char letter = 0;
  /// A second letter, which SAN prefers.
  char synonym = 0;
  std::string betza;
  /// The squares to which the piece is confined. Empty for the whole board.
  ByColour<Region> mobility{};
  /// 0 for no limit.
  int promotion_limit = 0;
  Slot promoted = no_slot;
  /// Its moves are those of a definition such as "X=BN" among the options.
  bool is_from_options = false;
  /// What the game calls it, such as "advisor". Empty if the variant does not say.
  std::string name;
};

struct PromotionRules {
  ByColour<Region> region{Region::ranks(7, 7), Region::ranks(0, 0)};
  ByColour<Slots> pawns{only_slot(pawn_slot), only_slot(pawn_slot)};
  /// What a promoted pawn becomes when it is taken into a hand.
  ByColour<Slot> main_pawn{pawn_slot, pawn_slot};
  ByColour<Slots> choices{};
  /// The `choices`, which both colours then share, in the order of the option that listed them. Empty if none
  /// did.
  std::vector<Slot> listed_order;
  /// The choices that only a bought army has.
  Slots bought_choices;
  bool pawns_must = true;
  bool pieces_must = false;
  bool on_capture_only = false;
  bool demotes = false;
  /// As in sittuyin, a pawn of chess promotes by a move of its own, and only from the region unless it is the
  /// last.
  bool takes_a_turn = false;
};

struct DoubleStepRules {
  bool allowed = true;
  ByColour<Region> region{Region::ranks(1, 1), Region::ranks(6, 6)};
  /// From where a pawn of chess may make three steps.
  ByColour<Region> triple_region{};
  /// By the colour that captures.
  ByColour<Region> en_passant_region{Region::everywhere(), Region::everywhere()};
  ByColour<Slots> en_passant_pieces{only_slot(pawn_slot), only_slot(pawn_slot)};
};

/// Files and ranks count from 0.
struct CastlingRules {
  bool allowed = true;
  bool shuffled = false;
  int kingside_file = 6;
  ByColour<int> queenside_file{2, 2};
  int rank = 0;
  int king_file = 4;
  /// Where the search for each rook starts.
  int rook_kingside_file = Board::longest_side - 1;
  int rook_queenside_file = 0;
  ByColour<Slot> king{king_slot, king_slot};
  ByColour<Slots> rooks{only_slot(rook_slot), only_slot(rook_slot)};
  /// A king dropped on his file may castle with a rook dropped in a corner.
  bool after_drops = false;
  /// Once a side has castled, the other may not on that wing.
  bool on_opposite_wings = false;
  /// Letters as in a FEN. To castle so wins, and to lose all such rights loses.
  std::string winning;
};

struct HandRules {
  bool drops = false;
  bool takes_captures = false;
  bool keeps_promotions = false;
  bool drops_promoted = false;
  bool drop_checks = true;
  bool pawns_on_first_rank = false;
  bool pawns_in_promotion_region = false;
  bool pawn_drop_mate_loses = false;
  ByColour<Region> region{Region::everywhere(), Region::everywhere()};
  Slot not_doubled = no_slot;
  int most_on_a_file = 1;
  bool rooks_on_first_rank = false;
  bool bishops_on_both_colours = false;
  /// While a side holds `first_dropped` and can drop it, it must.
  bool must_drop = false;
  Slot first_dropped = any_slot;
  bool keeps_gates = false;
  bool gates = false;
};

struct ExtinctionRules {
  Fate fate = Fate::none;
  Slots pieces;
  int count = 0;
  int opponent_count = 0;
  bool needs_claim = false;
  bool is_royal = false;
  /// It is check, too, when all of a side's `pieces` are attacked at once, as for the Spartans' two kings.
  bool duple_check = false;
};

/// Two passes in a row end the game.
struct PassRules {
  ByColour<bool> always{};
  ByColour<bool> when_stalemated{};
  /// Janggi's bikjang: when the kings face each other, the side to move must part them, or end the game by
  /// passing.
  bool bikjang = false;

  [[nodiscard]] bool any() const {
    return always.white || always.black || when_stalemated.white || when_stalemated.black;
  }
};

struct FlagRules {
  ByColour<Slot> piece{any_slot, any_slot};
  ByColour<Region> region{};
  int count = 1;
  bool blocked_wins = false;
  bool allows_reply = false;
  bool must_be_safe = false;
};

/// See counting.hpp.
enum class Counting : std::uint8_t { none, makruk, cambodian, asean };

/// What decides a game that stalemate, repetition, the move count or passing would draw.
enum class Tiebreak : std::uint8_t { none, janggi_points, men, white_wins, black_wins };

struct EndRules {
  /// Of a move-count rule that options set, or that tables heed.
  static constexpr int longest_move_limit = 5000;

  Fate checkmate = Fate::loss;
  Fate stalemate = Fate::draw;
  bool stalemate_counts_men = false;
  bool counts_checks = false;
  int move_limit = 50;
  ByColour<Slots> clock_pieces{only_slot(pawn_slot), only_slot(pawn_slot)};
  Counting counting = Counting::none;
  int repetitions = 3;
  Fate repetition = Fate::draw;
  bool repetition_is_whites = false;
  bool perpetual_check_loses = false;
  /// Modern janggi's ban on moving one man to and fro.
  bool shuttling_loses = false;
  /// A mate by a knight loses, and any other draws unless a rook, knight or bers gave one of the checks that
  /// led to it.
  bool has_shatar_mates = false;
  Tiebreak tiebreak = Tiebreak::none;
};

struct Variant {
  /// The start position is the text as written, not yet checked, so the problems are only those of the keys.
  VariantInfo info{.start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"};
  /// The file that defines it; empty if it is built in.
  std::string source;
  /// Where that file last set each key.
  std::map<std::string, int> lines;
  /// A variants file with just its lineage, built-in ancestors included. The last section is this variant.
  std::string definition;
  /// The start position before the board was resized, which leaves none.
  std::string former_start_fen;
  /// An ancestor is missing, so that none of its rules are known.
  bool is_orphan = false;
  /// False for chess as changed by options, such as another board.
  bool is_named = true;
  /// The options that it was resolved from. No rule of the game is read from them.
  RuleOptions options;

  int files = 8;
  int ranks = 8;
  /// The squares that the start position marks with '*'. No man enters one, and each blocks as a man does.
  Region holes;
  std::array<PieceDefinition, slot_count> pieces{};
  bool allows_checks = true;
  bool must_capture = false;
  /// A capture removes the captor too, and every man around its square but those in the pawn's slot.
  bool blasts = false;
  Slots blast_immune;
  /// A man of these cannot capture his like.
  Slots mutually_immune;
  bool flying_general = false;
  /// The squares of janggi's palace diagonals: see moves.hpp.
  Region palace_lines;
  /// As in makpong, a king in check may move only to capture the one man who checks him.
  bool king_stands_in_check = false;
  /// As in ouk, the unmoved king may leap as a knight to the second rank, and the unmoved fers two squares
  /// ahead.
  bool has_ouk_leaps = false;
  bool forbids_immobility = false;
  /// A side may have a bought army, which does not castle. Its pawns step twice from wherever they start.
  bool has_bought_armies = false;
  /// Below this rank, counted from 0 on its own side, a xiangqi soldier cannot step sideways.
  int soldier_rank = 0;
  PromotionRules promotion;
  DoubleStepRules double_step;
  CastlingRules castling;
  HandRules hand;
  PassRules pass;
  ExtinctionRules extinction;
  FlagRules flag;
  EndRules end;

  [[nodiscard]] Board board() const { return {files, ranks}; }
  /// The first field of the start position, with the men in hand.
  [[nodiscard]] std::string_view start_men() const {
    return std::string_view(info.start_fen).substr(0, info.start_fen.find(' '));
  }
  /// The start position, even if it is for the board before a resize. Empty for chess as changed by options.
  [[nodiscard]] std::string_view defined_start() const {
    return info.start_fen.empty() ? former_start_fen : info.start_fen;
  }
  /// False for White in horde chess, and in a game with no true king.
  [[nodiscard]] bool needs_king(Colour colour) const;
  /// Only then may a FEN have one there.
  [[nodiscard]] bool starts_with_king_in_hand() const;
  /// A bought pawn steps twice from wherever he starts.
  [[nodiscard]] bool allows_initial_move(Colour colour, Slot slot, const Board& on, Square from) const {
    return has_bought_armies || double_step.region[colour].has(on, from) ||
           (double_step.triple_region[colour].has(on, from) && is_plain_pawn(slot));
  }
  [[nodiscard]] bool has(Slot slot) const { return slot < slot_count && pieces.at(slot).letter != 0; }
  [[nodiscard]] bool has_hands() const { return hand.drops || hand.gates; }
  [[nodiscard]] Slots slots() const;
  /// The letters of its pieces, in alphabetical order.
  [[nodiscard]] std::string letters() const;
  /// In either case; `no_slot` if no piece has it.
  [[nodiscard]] Slot slot_of(char letter) const;
  /// The pawn of chess, which has rules that no Betza string gives.
  [[nodiscard]] bool is_plain_pawn(Slot slot) const;
  [[nodiscard]] bool promotes_as_pawn(Colour colour, Slot slot) const {
    return is_plain_pawn(slot) || promotion.pawns[colour][slot];
  }
  /// In the order in which answers list them: as the options did, or else as in QRBN.
  [[nodiscard]] std::vector<Slot> promotion_choices(Colour colour) const;
  /// The ranks are counted from 0, on the colour's own side.
  [[nodiscard]] Region own_ranks(Colour colour, int lowest, int highest) const;

  /// A problem located at the line that set `key`, or else at the variant's header.
  [[nodiscard]] Problem problem(const std::string& key, const std::string& message) const;
  /// Throws InputError that names the place.
  [[noreturn]] void refuse(const Problem& problem) const;
};

/// For an error about a letter that is not among the `known` ones.
[[nodiscard]] Fault undefined_letter(char letter, std::string_view known);

}  // namespace ashta
