#include "endgame/rules/obstacles.hpp"

#include <fmt/core.h>

#include <set>

#include <algorithm>

#include "piece/betza.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

using Conditions = std::vector<std::pair<bool, std::string>>;

std::string first_that_holds(const Conditions& conditions) {
  const auto found = std::ranges::find(conditions, true, &Conditions::value_type::first);
  return found == conditions.end() ? "" : found->second;
}

/// Tables are solved one after another, so no promotion may lead back to an earlier one.
bool can_promote_to_itself(const PieceTypes& pieces, char letter, Colour colour) {
  std::string reached = pieces.at(letter).promotions(colour);
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const char later : pieces.at(reached[next]).promotions(colour)) {
      if (!contains(reached, later)) reached += later;
    }
  }
  return contains(reached, letter);
}

/// A man takes en passant only where he could not simply move, which must not depend on the other men.
bool moves_and_captures_by_two_paths(const PieceType& piece) {
  const std::vector<Reach>& reaches = piece.behaviour.reaches();
  return std::ranges::any_of(reaches, [&](const Reach& capture) {
    return capture.captures &&
           std::ranges::any_of(
               std::ranges::equal_range(reaches, capture.to, {}, &Reach::to), [&](const Reach& move) {
                 return !move.captures && (move.path != capture.path || move.hop != capture.hop);
               });
  });
}

/// A table takes a pass for the king's step to his own square, and bikjang for a draw that is on offer.
bool has_plain_passes(const Variant& variant, const Goal& goal) {
  const PassRules& pass = variant.pass;
  return std::ranges::all_of(both_colours, [&](Colour colour) {
    return goal.needs_king(colour) && !variant.end.clock_pieces[colour][king_slot] &&
           (!pass.bikjang || (pass.always[colour] && goal.is_mate() && !variant.must_capture));
  });
}

bool has_plain_sittuyin_promotions(const Variant& variant, const Goal& goal) {
  return goal.is_mate() && variant.end.stalemate == Fate::draw && !variant.must_capture &&
         !variant.pass.any() && !variant.double_step.allowed &&
         variant.pieces[pawn_slot].promoted == no_slot &&
         std::ranges::all_of(both_colours, [&](Colour colour) {
           const auto is_free_fers = [&](Slot slot) {
             const PieceDefinition& piece = variant.pieces.at(slot);
             return parse_betza(piece.betza) == parse_betza("F") && piece.mobility[colour].empty() &&
                    slot != janggi_cannon_slot;
           };
           return goal.needs_king(colour) &&
                  (variant.promotion.pawns[colour] & ~only_slot(pawn_slot)).none() &&
                  variant.double_step.triple_region[colour].empty() && variant.is_plain_pawn(pawn_slot) &&
                  std::ranges::all_of(variant.promotion_choices(colour), is_free_fers);
         });
}

/// Only the kernels of a plain axis tell cannons from other men.
bool is_plain_cannon(const Variant& variant, const PieceType& piece) {
  const SquareSet floor =
      squares_of(Region::everywhere(), variant.board()) & ~squares_of(variant.holes, variant.board());
  return !variant.must_capture && piece.betza == "pR" &&
         std::ranges::all_of(both_colours, [&](Colour colour) {
           const Habits& habits = piece.habits[colour];
           return (habits.region & habits.entry & habits.rest) == floor && !piece.promotes(colour) &&
                  habits.en_passant.none() && !variant.flag.allows_reply;
         });
}

}  // namespace

std::string inexpressible_game_rule(const Variant& variant, const Goal& goal) {
  const ExtinctionRules& extinction = variant.extinction;
  const FlagRules& flag = variant.flag;
  const bool has_other_royals = extinction.is_royal && extinction.pieces.any();
  return first_that_holds(
      {{variant.hand.takes_captures, "captures to hand (capturesToHand)"},
       {variant.promotion.demotes, "pieceDemotion"},
       {variant.king_stands_in_check, "a king who may not flee from check (makpongRule)"},
       {variant.end.has_shatar_mates, "mates that depend on earlier checks (shatarMateRule)"},
       {!variant.castling.winning.empty(), "castlingWins"},
       {variant.mutually_immune.any(), "mutuallyImmuneTypes"},
       {variant.blasts && variant.blast_immune.any(), "blastImmuneTypes"},
       {variant.pass.when_stalemated.white || variant.pass.when_stalemated.black, "passOnStalemate"},
       {(variant.pass.any() || variant.pass.bikjang) && !has_plain_passes(variant, goal),
        "pass or bikjangRule in another game than one of two kings like janggi"},
       {variant.promotion.takes_a_turn && !has_plain_sittuyin_promotions(variant, goal),
        "sittuyinPromotion with other pawns, promotions or goals than sittuyin's"},
       {has_other_royals && extinction.pieces[any_slot], "extinctionPseudoRoyal for all men"},
       {has_other_royals && goal.king() != 0 && (goal.counts_checks() || !variant.allows_checks),
        "extinctionPseudoRoyal together with checkCounting or checking = false"},
       {has_other_royals && variant.blasts &&
            (extinction.pieces.count() > 1 || extinction.count > 0 || extinction.opponent_count > 0 ||
             extinction.needs_claim || extinction.fate == Fate::none),
        "blastOnCapture with other royal men than one king a side"},
       {goal.allows_flag_reply() && (flag.piece.white != king_slot || flag.count > 1 || variant.must_capture),
        "flagMove in another game than a race of two kings"}});
}

std::string inexpressible_piece_rule(const Variant& variant, const Goal& goal, const PieceTypes& pieces,
                                     const PieceType& piece) {
  const auto for_a_colour = [](auto holds) { return std::ranges::any_of(both_colours, holds); };
  const auto is_royal = [&](char letter) {
    return letter != 0 && goal.can_be_royal({letter, Colour::white});
  };
  const auto loops = [&](Colour colour) { return can_promote_to_itself(pieces, piece.letter, colour); };
  const auto promotes = [&](Colour colour) { return piece.promotes(colour); };
  const auto crowns_a_royal = [&](Colour colour) {
    return std::ranges::any_of(piece.habits[colour].crowns, is_royal);
  };
  const auto takes_en_passant = [&](Colour colour) { return piece.habits[colour].en_passant.any(); };
  const auto takes_on_way = [](const Reach& reach) { return reach.takes_screen; };
  const std::vector<Reach>& reaches = piece.behaviour.reaches();
  const std::string named = "the piece " + in_quotes(piece.betza);
  return first_that_holds(
      {{std::ranges::any_of(reaches, takes_on_way), "a capture on the way ('c' before 'a') by " + named},
       {std::ranges::count(reaches, Offset(), &Reach::to) > 0,
        "a move of " + named + " that ends where it began"},
       {piece.slot == janggi_cannon_slot && !is_plain_cannon(variant, piece),
        "a janggiCannon that is confined, promotes or must capture"},
       {variant.extinction.duple_check && for_a_colour(crowns_a_royal),
        "dupleCheck with a promotion to a second king"},
       {for_a_colour(loops), "a promotion that can lead back to the same piece"},
       {is_royal(piece.letter) && for_a_colour(promotes), "a royal piece that promotes"},
       {is_royal(piece.promoted) || (variant.blasts && for_a_colour(crowns_a_royal)),
        "a promotion to a royal piece"},
       {for_a_colour(takes_en_passant) && moves_and_captures_by_two_paths(piece),
        "enPassantTypes that move and capture on one square by different paths"}});
}

std::string counting_obstacle(const Variant& variant, const Goal& goal) {
  const std::array<std::pair<bool, const char*>, 5> rules{{
      {variant.must_capture, "forced captures"},
      {variant.blasts, "explosions"},
      {variant.pass.any(), "passes"},
      {variant.promotion.takes_a_turn, "promotions that take a turn"},
      {!goal.is_mate(), "another goal than mate"},
  }};
  const auto found = std::ranges::find(rules, true, &std::pair<bool, const char*>::first);
  if (found == rules.end()) return "";
  return fmt::format(
      "variant {} has {}, so no table has its helpmates or unique mates; 'ashta problem' solves one position",
      variant.info.name, found->second);
}

// Each path of a direct exit is listed by itself, and would count as a move.
std::string counting_obstacle(const PieceType& piece) {
  const bool has_direct_exits = piece.is_pawn || std::ranges::any_of(both_colours, [&](Colour colour) {
                                  return piece.promotes(colour) || piece.habits[colour].en_passant.any();
                                });
  std::set<std::pair<Offset, bool>> targets;
  const auto is_new = [&](const Reach& reach) { return targets.emplace(reach.to, reach.captures).second; };
  if (!has_direct_exits || std::ranges::all_of(piece.behaviour.reaches(), is_new)) return "";
  return fmt::format(
      "{} has two paths to one square, and promotes or takes en passant, so no table has its helpmates or "
      "unique mates; 'ashta problem' solves one position",
      piece.letter);
}

}  // namespace ashta
