#include "endgame/rules/obstacles.hpp"

#include <algorithm>
#include <cassert>

#include "piece/betza.hpp"

namespace ashta {
namespace {

using Conditions = std::vector<std::pair<bool, std::string>>;

std::string first_that_holds(const Conditions& conditions) {
  const auto found = std::ranges::find(conditions, true, &Conditions::value_type::first);
  return found == conditions.end() ? "" : found->second;
}

/// Whole ranks, counted from 1 on each colour's own side. Both are 0 for none.
struct Band {
  int lowest = 0;
  int highest = 0;
};

/// Nothing unless the two colours' regions are the same band.
std::optional<Band> common_band(const Board& board, const ByColour<Region>& region) {
  const std::vector<Square> white = region.white.on(board);
  std::vector<Square> black = region.black.on(board);
  for (Square& square : black) square = board.half_turned(square);
  std::ranges::sort(black);
  if (white != black) return std::nullopt;
  if (white.empty()) return Band();
  const Band band{board.rank(white.front()) + 1, board.rank(white.back()) + 1};
  return std::ssize(white) == (band.highest - band.lowest + 1) * board.width() ? std::optional(band)
                                                                               : std::nullopt;
}

/// Only the pawn of chess steps twice. But a table's file is named after its double step rank, and options
/// that give P other moves have always kept that rank, so they must go on keeping it.
bool has_double_step_rank(const Variant& variant, Slot pawn) {
  return variant.double_step.allowed && (variant.is_plain_pawn(pawn) || !variant.is_named);
}

std::optional<Band> double_step_band(const Variant& variant, Slot pawn) {
  return has_double_step_rank(variant, pawn) ? common_band(variant.board(), variant.double_step.region)
                                             : Band();
}

bool can_be_stuck(const PieceDefinition& piece, const Board& board) {
  const Behaviour behaviour(parse_betza(piece.betza), board);
  for (Square square = 0; square < board.squares(); ++square) {
    if (std::ranges::none_of(behaviour.reaches(), [&](const Reach& reach) {
          return !reach.captures && board.shifted(square, reach.to);
        }))
      return true;
  }
  return false;
}

}  // namespace

std::string inexpressible_game_rule(const Variant& variant) {
  return first_that_holds(
      {{variant.hand.drops, "pieceDrops"},
       {variant.hand.gates, "seirawanGating"},
       {variant.must_capture, "mustCapture"},
       {variant.extinction.pieces.any() &&
            (variant.extinction.fate != Fate::none || variant.extinction.is_royal),
        "extinctionPieceTypes"},
       {!variant.flag.region.white.empty() || !variant.flag.region.black.empty(), "flagRegion"},
       {variant.end.counts_checks, "checkCounting"},
       {!variant.allows_checks, "checking = false"},
       {variant.flying_general, "flyingGeneral"},
       {variant.end.checkmate != Fate::loss, "a checkmateValue other than loss"},
       {variant.end.stalemate == Fate::win, "stalemateValue = win"},
       {variant.end.stalemate_counts_men, "stalematePieceCount"},
       {variant.pieces[king_slot].letter != royal_letter, "no king with the letter k"}});
}

std::string inexpressible_piece_rule(const Variant& variant, Slot slot) {
  const PieceDefinition& piece = variant.pieces.at(slot);
  const bool is_pawn = piece.letter == pawn_letter;
  return first_that_holds(
      {{!piece.mobility.white.empty() || !piece.mobility.black.empty(), "a mobilityRegion"},
       {variant.has(piece.promoted), "promotedPieceType"},
       {slot == soldier_slot && variant.soldier_rank > 0, "soldierPromotionRank"},
       {!is_pawn && variant.forbids_immobility && can_be_stuck(piece, variant.board()), "immobilityIllegal"},
       {!is_pawn &&
            (variant.promotes_as_pawn(Colour::white, slot) || variant.promotes_as_pawn(Colour::black, slot)),
        "pawnTypes with a letter other than p"}});
}

std::string inexpressible_pawn_rule(const Variant& variant, Slot slot) {
  const Board board = variant.board();
  const PromotionRules& promotion = variant.promotion;
  const DoubleStepRules& steps = variant.double_step;
  const std::vector<Slot> choices = variant.promotion_choices(Colour::white);
  const Band zone = common_band(board, promotion.region).value_or(Band());
  const std::optional<Band> start = double_step_band(variant, slot);
  const bool steps_twice = has_double_step_rank(variant, slot);

  const auto is_limited = [&](Slot choice) { return variant.pieces.at(choice).promotion_limit > 0; };
  const auto is_one_early_rank = [&](Band band) {
    const int after_step = band.lowest + 2;
    const int after_en_passant = board.height() - band.lowest;
    return band.lowest == band.highest && band.lowest > 1 &&
           std::max(after_step, after_en_passant) < zone.lowest;
  };
  const auto takes_anywhere = [&](Colour colour) {
    return std::ssize(steps.en_passant_region[colour].on(board)) == board.squares();
  };
  const Slots other_takers =
      (steps.en_passant_pieces.white | steps.en_passant_pieces.black) & ~only_slot(slot);
  return first_that_holds(
      {{!variant.promotes_as_pawn(Colour::white, slot) || !variant.promotes_as_pawn(Colour::black, slot),
        "a piece p that is not among its pawnTypes"},
       {variant.has_bought_armies, "boughtArmies"},
       {!promotion.pawns_must, "mandatoryPawnPromotion = false"},
       {std::ranges::any_of(choices, is_limited), "promotionLimit"},
       {choices.empty() || promotion.choices.white[slot] ||
            promotion.choices.white != promotion.choices.black,
        "promotionPieceTypes that are empty, hold the pawn or differ by colour"},
       {zone.lowest < 3 || zone.highest != board.height(), "a promotionRegion other than the last ranks"},
       {!start || (start->highest > 0 && !is_one_early_rank(*start)),
        "a doubleStepRegion other than one rank well short of promotion"},
       {steps_twice && !std::ranges::all_of(both_colours, takes_anywhere), "enPassantRegion"},
       {steps_twice && other_takers.any(), "enPassantTypes"}});
}

PawnRules pawn_rules_of(const Variant& variant, Slot slot) {
  assert(inexpressible_pawn_rule(variant, slot).empty());
  PawnRules rules{
      .promotion_rank = common_band(variant.board(), variant.promotion.region).value_or(Band()).lowest,
      .double_step_rank = double_step_band(variant, slot).value_or(Band()).lowest};
  for (const Slot choice : variant.promotion_choices(Colour::white))
    rules.promotions += variant.pieces.at(choice).letter;
  return rules;
}

}  // namespace ashta
