#include "endgame/rules/table_rules.hpp"

#include <fmt/core.h>

#include "endgame/rules/obstacles.hpp"
#include "notation/fen.hpp"

namespace ashta {
namespace {

int usual_double_step_rank(const Board& board) { return board.height() >= 5 ? 2 : 0; }

Terms terms_at_the_start(const Variant& variant) {
  return variant.end.counts_checks ? Terms{.checks_left = checks_at_the_start(variant)} : Terms();
}

}  // namespace

TableRules::TableRules(const Variant& variant, Metric metric)
    : board_(variant.board()),
      variant_(std::make_shared<Variant>(variant)),
      holes_(squares_of(variant.holes, board_)),
      goal_(variant_),
      metric_(metric),
      pieces_(piece_types_of(variant)),
      first_terms_(terms_at_the_start(variant)),
      is_orthodox_(is_orthodox_game(variant, goal_)),
      pawn_{.promotion_rank = board_.height(), .double_step_rank = usual_double_step_rank(board_)} {
  const auto obstacle_of = [&](const std::string& rule) {
    return rule.empty() ? ""
                        : fmt::format("{} has {}, which a table cannot express",
                                      variant.is_named ? "variant " + variant.info.name : "this game", rule);
  };
  obstacle_ = obstacle_of(inexpressible_game_rule(variant, goal_));
  if (obstacle_.empty() && metric.counts_solutions()) obstacle_ = counting_obstacle(variant, goal_);
  for (auto& [letter, piece] : pieces_) {
    piece.obstacle = obstacle_of(inexpressible_piece_rule(variant, goal_, pieces_, piece));
    if (piece.obstacle.empty() && metric.counts_solutions()) piece.obstacle = counting_obstacle(piece);
    piece.is_orthodox = is_orthodox_piece(variant, piece);
    if (metric.has_rule()) find_zeroing_moves(piece);
    if (letter != pawn_letter) continue;
    pawn_.promotions = piece.habits.white.crowns;
    if (piece.is_orthodox) pawn_ = pawn_rules_of(variant, piece);
  }
  compare_pieces();
}

void TableRules::find_zeroing_moves(PieceType& piece) const {
  const bool has_one_way_move = std::ranges::any_of(piece.behaviour.reaches(), [&](const Reach& reach) {
    return !reach.captures && piece.is_one_way(reach.to);
  });
  for (const Colour colour : both_colours) {
    const bool zeroes = has_one_way_move && variant_->end.clock_pieces[colour][piece.slot];
    piece.habits[colour].zeroes_by_moving = zeroes;
    // An orthodox table's header gives only the rule's length, so its pawns alone must zero the clock.
    piece.is_orthodox = piece.is_orthodox && zeroes == (piece.letter == pawn_letter);
  }
}

bool TableRules::zeroes_clock(Man man, Square from, Square to) const {
  const PieceType& type = piece(man.letter);
  const Offset by{board_.file(to) - board_.file(from), board_.rank(to) - board_.rank(from)};
  return variant_->end.clock_pieces[man.colour][type.slot] && type.is_one_way(as_moved_by(man.colour, by));
}

void TableRules::compare_pieces() {
  const auto is_special = [&](char letter) {
    return letter == royal_letter || letter == pawn_letter || !piece(letter).is_orthodox;
  };
  for (auto& [letter, piece] : pieces_) {
    for (const auto& [other_letter, other] : pieces_) {
      const auto order = other.behaviour <=> piece.behaviour;
      piece.order += std::is_lt(order) ? 1 : 0;
      if (std::is_eq(order) && !is_special(letter) && !is_special(other_letter))
        piece.shared_letter = std::min(piece.shared_letter, other_letter);
    }
  }
}

// A mate on the rule's last ply stands.
bool TableRules::move_rule_may_draw(int plies, int clock) const {
  const int limit = variant_->end.move_limit;
  return limit > 0 && plies > 0 && clock + plies > 2 * limit;
}

ByColour<CountedMen> TableRules::counted_men(std::span<const Man> men) const {
  ByColour<CountedMen> counted;
  for (const Man man : men) counted[man.colour].add(piece(man.letter).slot);
  return counted;
}

bool TableRules::has_room_for(Man man, std::span<const Man> men) const {
  const int limit = variant_->pieces.at(piece(man.letter).slot).promotion_limit;
  return limit == 0 || std::ranges::count(men, man) < limit;
}

std::string TableRules::open_crowns(Man man, std::span<const Man> men, const Terms& terms) const {
  std::string letters = habits(man).crowns;
  std::erase_if(letters, [&](char letter) {
    return !has_room_for({letter, man.colour}, men) ||
           (terms.has_standard_army[man.colour] && variant_->promotion.bought_choices[piece(letter).slot]);
  });
  return letters;
}

std::string TableRules::crowns_in_a_turn(Man pawn, Square from, std::span<const Man> men,
                                         const Terms& terms) const {
  const bool may = piece(pawn.letter).promotes_in_a_turn &&
                   (habits(pawn).promoting[from] || std::ranges::count(men, pawn) == 1);
  return may ? open_crowns(pawn, men, terms) : "";
}

bool TableRules::may_decline_promotion(Colour side, std::span<const Man> men) const {
  return variant_->promotion.takes_a_turn && std::ranges::count(men, side, &Man::colour) == 2 &&
         std::ranges::count(men, Man{variant_->pieces[pawn_slot].letter, side}) == 1;
}

Arrival TableRules::arrival(Man man, Square from, Square to, bool captures, std::span<const Man> men,
                            const Terms& terms) const {
  const PieceType& type = piece(man.letter);
  const Habits& own = type.habits[man.colour];
  const PromotionRules& rules = variant_->promotion;
  Arrival arrival{.stays = own.rest[to], .becomes = own.crowning[to] ? open_crowns(man, men, terms) : ""};
  if (type.promoted == 0 || (rules.on_capture_only && !captures)) return arrival;
  const bool is_plain_pawn = variant_->is_plain_pawn(type.slot);
  if (is_plain_pawn ? own.zone[to]
                    : (own.zone[from] || own.zone[to]) && has_room_for({type.promoted, man.colour}, men)) {
    if (!contains(arrival.becomes, type.promoted)) arrival.becomes += type.promoted;
    arrival.stays = arrival.stays && (is_plain_pawn || !rules.pieces_must);
  }
  return arrival;
}

Fault TableRules::explain_undefined(char letter) const {
  std::string known;
  for (const auto& [each, type] : pieces_) known += each;
  return undefined_letter(letter, known);
}

bool TableRules::has_usual_pawn_ranks() const {
  return promotion_rank() == board_.height() && double_step_rank() == usual_double_step_rank(board_);
}

Metric metric_of_own_rule(const Variant& variant) {
  const int moves = variant.end.move_limit;
  return moves > 0 && moves <= EndRules::longest_move_limit ? Metric(moves) : Metric();
}

TableRules rules_as_asked(const Variant& variant) {
  return TableRules(variant, variant.options.move_rule.empty() ? Metric() : metric_of_own_rule(variant));
}

bool TableRules::in_double_step_region(Colour colour, Square square) const {
  return variant_->double_step.region[colour].has(board_, square);
}

}  // namespace ashta
