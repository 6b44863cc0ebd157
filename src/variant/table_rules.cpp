#include "variant/table_rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "piece/betza.hpp"
#include "support/text.hpp"
#include "variant/rules.hpp"

namespace ashta {
namespace {

using Conditions = std::vector<std::pair<bool, std::string>>;

std::string first_that_holds(const Conditions& conditions) {
  const auto found = std::ranges::find(conditions, true, &Conditions::value_type::first);
  return found == conditions.end() ? "" : found->second;
}

/// The lowest and highest ranks, counted from 1 on each side, if the regions are just those ranks for both
/// colours. Zeros if they are empty.
std::optional<std::pair<int, int>> common_ranks(const Board& board, const ByColour<Region>& region) {
  const std::vector<Square> white = region.white.on(board);
  std::vector<Square> black = region.black.on(board);
  for (Square& square : black) square = board.half_turned(square);
  std::ranges::sort(black);
  if (white != black) return std::nullopt;
  if (white.empty()) return std::pair(0, 0);
  const std::pair ranks(board.rank(white.front()) + 1, board.rank(white.back()) + 1);
  return std::ssize(white) == (ranks.second - ranks.first + 1) * board.width() ? std::optional(ranks)
                                                                               : std::nullopt;
}

std::string game_obstacle(const Variant& variant) {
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

/// Sets the pawn's options, and returns what stands in their way.
std::string take_pawn(const Variant& variant, Slot slot, RuleOptions& options) {
  const Board board = variant.board();
  const PromotionRules& promotion = variant.promotion;
  const auto zone = common_ranks(board, promotion.region).value_or(std::pair(0, 0));
  const bool steps_twice = variant.is_plain_pawn(slot) && variant.double_step.allowed;
  const auto start = steps_twice ? common_ranks(board, variant.double_step.region).value_or(std::pair(1, 0))
                                 : std::pair(0, 0);
  const auto everywhere = [&](Colour colour) {
    return std::ssize(variant.double_step.en_passant_region[colour].on(board)) == board.squares();
  };
  std::string choices;
  bool is_limited = false;
  for (Slot choice = slot_count - 1; choice >= 0; --choice) {
    if (!variant.has(choice) || !promotion.choices.white[choice]) continue;
    choices += variant.pieces.at(choice).letter;
    is_limited |= variant.pieces.at(choice).promotion_limit > 0;
  }
  std::string obstacle = first_that_holds(
      {{!variant.promotes_as_pawn(Colour::white, slot) || !variant.promotes_as_pawn(Colour::black, slot),
        "a piece p that is not among its pawnTypes"},
       {variant.has_bought_armies, "boughtArmies"},
       {!promotion.pawns_must, "mandatoryPawnPromotion = false"},
       {is_limited, "promotionLimit"},
       {choices.empty() || contains(choices, pawn_letter) ||
            promotion.choices.white != promotion.choices.black,
        "promotionPieceTypes that are empty, hold the pawn or differ by colour"},
       {zone.first < 3 || zone.second != board.height(), "a promotionRegion other than the last ranks"},
       {start.first != start.second || start.first == 1 ||
            (start.first > 0 && std::max(start.first + 2, board.height() - start.first) >= zone.first),
        "a doubleStepRegion other than one rank well short of promotion"},
       {steps_twice && !std::ranges::all_of(both_colours, everywhere), "enPassantRegion"},
       {steps_twice &&
            ((variant.double_step.en_passant_pieces.white | variant.double_step.en_passant_pieces.black) &
             ~only_slot(slot))
                .any(),
        "enPassantTypes"}});
  if (!obstacle.empty()) return obstacle;
  options.promote = choices;
  options.promotion_rank = zone.first;
  options.double_step_rank = start.first;
  return {};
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

std::string piece_obstacle(const Variant& variant, Slot slot) {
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

}  // namespace

TableRules table_rules(const Variant& variant) {
  TableRules rules{
      .options = {.board = variant.board().name(),
                  .promote = "",
                  .stalemate = variant.end.stalemate == Fate::loss ? Stalemate::loss : Stalemate::draw},
      .variant = variant.info.name};
  const auto hold = [&](char letter, const std::string& rule) {
    if (!rule.empty())
      rules.obstacles.emplace(
          letter, fmt::format("variant {} has {}, which a table cannot express", variant.info.name, rule));
  };
  hold(royal_letter, game_obstacle(variant));
  if (variant.slot_of(royal_letter) == no_slot) rules.options.pieces.emplace_back("K=K");
  for (Slot slot = 0; slot < slot_count; ++slot) {
    if (!variant.has(slot)) continue;
    const char letter = variant.pieces.at(slot).letter;
    rules.options.pieces.push_back(fmt::format("{}={}", letter, variant.pieces.at(slot).betza));
    if (letter == pawn_letter) hold(letter, take_pawn(variant, slot, rules.options));
    hold(letter, piece_obstacle(variant, slot));
  }
  return rules;
}

}  // namespace ashta
