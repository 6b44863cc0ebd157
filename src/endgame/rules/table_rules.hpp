// What a table needs to know of a variant: the board, the goal, and each piece's moves, region and
// promotions.
//
// Repetition is left out, and so is the move count unless the metric has it. So are rights that lapse for
// good: castling, men in hand that cannot be won back, and the double step of a bought pawn. Any other rule
// that a table cannot express is an obstacle, either to the whole game or only to the endings with some
// piece.
#pragma once

#include "endgame/rules/orthodox.hpp"
#include "endgame/rules/solutions.hpp"
#include "variant/counting.hpp"
#include "variant/resolve.hpp"

namespace ashta {

/// What a man may be when his move ends. With neither, the move is not allowed.
struct Arrival {
  bool stays = false;
  /// The letters that he may become.
  std::string becomes;
};

class TableRules {
 public:
  /// Obstacles throw nothing here, since a piece's card or a diagram can still use the rest.
  explicit TableRules(const Variant& variant, Metric metric = {});

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const SquareSet& holes() const { return holes_; }
  [[nodiscard]] const Goal& goal() const { return goal_; }
  [[nodiscard]] Metric metric() const { return metric_; }
  /// The same game, for other tables.
  [[nodiscard]] TableRules measured_by(Metric metric) const { return TableRules(*variant_, metric); }
  /// As options state it. They cannot say that stalemate wins: the variant has the rule in full.
  [[nodiscard]] Stalemate stalemate() const {
    return variant_->end.stalemate == Fate::loss ? Stalemate::loss : Stalemate::draw;
  }
  /// The rules that these were taken from.
  [[nodiscard]] const Variant& variant() const { return *variant_; }
  /// An empty string for chess as changed by options.
  [[nodiscard]] std::string variant_name() const { return variant_->is_named ? variant_->info.name : ""; }
  /// Why the game has no tables at all, or an empty string. Each piece has its own `obstacle` too.
  [[nodiscard]] const std::string& obstacle() const { return obstacle_; }
  /// Those of the start position.
  [[nodiscard]] const Terms& first_terms() const { return first_terms_; }

  [[nodiscard]] const PieceTypes& pieces() const { return pieces_; }
  [[nodiscard]] bool defines(char letter) const { return pieces_.contains(letter); }
  [[nodiscard]] const PieceType& piece(char letter) const { return pieces_.at(letter); }
  [[nodiscard]] const Habits& habits(Man man) const { return piece(man.letter).habits[man.colour]; }
  [[nodiscard]] bool is_pawn(Man man) const { return piece(man.letter).is_pawn; }
  /// An explosion spares him, unless he captures or is captured.
  [[nodiscard]] bool survives_blasts(Man man) const { return piece(man.letter).slot == pawn_slot; }
  /// For an error about a letter that is not defined.
  [[nodiscard]] Fault explain_undefined(char letter) const;

  /// For a move by one of `men`, which promotion limits count.
  [[nodiscard]] Arrival arrival(Man man, Square from, Square to, bool captures, std::span<const Man> men,
                                const Terms& terms) const;

  /// The man's `crowns` that the promotion limits allow.
  [[nodiscard]] std::string open_crowns(Man man, std::span<const Man> men, const Terms& terms) const;
  /// Those that a pawn of sittuyin may become from a square.
  [[nodiscard]] std::string crowns_in_a_turn(Man pawn, Square from, std::span<const Man> men,
                                             const Terms& terms) const;
  /// In sittuyin, a king and a pawn whose only moves are promotions are stalemated, unless in check.
  [[nodiscard]] bool may_decline_promotion(Colour side, std::span<const Man> men) const;

  /// For a move that neither captures nor promotes. It zeroes the clock if the man is one of the variant's
  /// `nMoveRuleTypes`, and he could not take it back: a pawn's step forward does, but a sideways one does
  /// not.
  [[nodiscard]] bool zeroes_clock(Man man, Square from, Square to) const;
  /// Whether the move-count rule could draw a game that takes so many plies, from a clock that stands at
  /// `clock` plies. It need not: a capture or a pawn move on the way resets the clock.
  [[nodiscard]] bool move_rule_may_draw(int plies, int clock = 0) const;
  [[nodiscard]] ByColour<CountedMen> counted_men(std::span<const Man> men) const;
  [[nodiscard]] bool in_double_step_region(Colour colour, Square square) const;

  /// See orthodox.hpp. Each piece has its own `is_orthodox` too.
  [[nodiscard]] bool is_orthodox() const { return is_orthodox_; }
  /// What White's P may become.
  [[nodiscard]] const std::string& promotions() const { return pawn_.promotions; }
  /// These three describe only an orthodox P.
  [[nodiscard]] int promotion_rank() const { return pawn_.promotion_rank; }
  [[nodiscard]] int double_step_rank() const { return pawn_.double_step_rank; }
  /// They are the last rank and, where there is room, the second.
  [[nodiscard]] bool has_usual_pawn_ranks() const;

 private:
  [[nodiscard]] bool has_room_for(Man man, std::span<const Man> men) const;
  void compare_pieces();
  void find_zeroing_moves(PieceType& piece) const;

  Board board_;
  std::shared_ptr<const Variant> variant_;
  SquareSet holes_;
  Goal goal_;
  Metric metric_;
  PieceTypes pieces_;
  Terms first_terms_;
  bool is_orthodox_;
  std::string obstacle_;
  PawnRules pawn_;
};

/// Distance to zeroing under the variant's move-count rule, or distance to mate if no table can have that
/// rule.
[[nodiscard]] Metric metric_of_own_rule(const Variant& variant);
/// With the metric that the variant's options ask for.
[[nodiscard]] TableRules rules_as_asked(const Variant& variant);

}  // namespace ashta
