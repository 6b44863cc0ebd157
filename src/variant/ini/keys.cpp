#include "variant/ini/keys.hpp"

#include <fmt/core.h>

#include "piece/atlas.hpp"
#include "piece/betza.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

void remove_piece(Variant& variant, Slot slot) {
  if (slot == no_slot) return;
  variant.pieces.at(slot).letter = variant.pieces.at(slot).synonym = 0;
  for (const Colour colour : both_colours) variant.promotion.choices[colour].reset(slot);
}

void read_piece(Variant& variant, Slot slot, std::string_view text) {
  if (text.empty()) return;
  if (text == "-") {
    remove_piece(variant, slot);
    return;
  }
  const bool is_custom = slot >= first_custom_slot && slot != king_slot;
  const std::string_view rest = trimmed(text.substr(1));
  if (!is_letter(text.front()) ||
      (rest.empty() ? is_custom : !rest.starts_with(':') || slot < first_custom_slot)) {
    throw InputError(fmt::format("{} will not do; write {}, or - to remove the piece", in_quotes(text),
                                 is_custom ? "a letter, a colon and Betza, such as x:BN"
                                           : "one letter (other moves need a customPiece)"));
  }
  const std::string betza = rest.empty() ? slot_name(slot) : std::string(trimmed(rest.substr(1)));
  define_piece(variant, slot, text.front(), betza.empty() ? "immobile" : betza);
  for (const std::string& warning : piece_warnings(rest.empty() ? "" : betza))
    variant.info.warnings.push_back(variant.problem(slot_name(slot), warning));
  if (!is_custom || !contains(variant.pieces.at(slot).betza, 'e')) return;
  for (const Colour colour : both_colours) variant.double_step.en_passant_pieces[colour].set(slot);
}

std::string piece_name_from(std::string text) {
  constexpr std::size_t longest_name = 40;
  if (text.empty() || text.size() > longest_name)
    throw InputError(
        fmt::format("a name has 1 to {} bytes; write it like a:advisor d:dragon_king", longest_name));
  std::ranges::replace(text, '_', ' ');
  return printable(text);
}

/// Reads "false", "none", "0", "-" and nothing as the rule's absence, whatever the key's type.
template <auto read>
auto unless_off(Setting value) {
  return is_switched_off(value) ? decltype(read(value))() : read(value);
}

class KeyList {
 public:
  KeyList() {
    add_board_and_pieces();
    add_old_spellings();
    add_promotion();
    add_pawn_and_castling_moves();
    add_hands();
    add_goals();
    add_refused();
    add_ignored();
  }

  std::vector<Key> keys;

 private:
  void add(const std::string& name, const std::function<void(Variant&, Setting)>& apply) {
    keys.push_back({name, apply});
  }

  template <typename T>
  void add(const std::string& name, T Variant::* field, T (*read)(Setting)) {
    add(name, [=](Variant& variant, Setting value) { variant.*field = read(value); });
  }

  template <typename Group, typename T>
  void add(const std::string& name, Group Variant::* group, T Group::* field, T (*read)(Setting)) {
    add(name, [=](Variant& variant, Setting value) { (variant.*group).*field = read(value); });
  }

  /// The key with White and with Black after it.
  void add_each(const std::string& name, const std::function<void(Variant&, Colour, Setting)>& apply) {
    for (const Colour colour : both_colours)
      add(name + std::string(colour_name(colour)),
          [=](Variant& variant, Setting value) { apply(variant, colour, value); });
  }

  /// One key for both colours.
  void add_shared(const std::string& name, const std::function<void(Variant&, Colour, Setting)>& apply) {
    add(name, [=](Variant& variant, Setting value) {
      for (const Colour colour : both_colours) apply(variant, colour, value);
    });
  }

  void add_all_three(const std::string& name, const std::function<void(Variant&, Colour, Setting)>& apply) {
    add_shared(name, apply);
    add_each(name, apply);
  }

  template <typename Group, typename T>
  static std::function<void(Variant&, Colour, Setting)> sets(Group Variant::* group,
                                                             ByColour<T> Group::* field, T (*read)(Setting)) {
    return [=](Variant& variant, Colour colour, Setting value) {
      ((variant.*group).*field)[colour] = read(value);
    };
  }

  static void set_promoting_pawns(Variant& variant, Colour colour, Setting value) {
    variant.promotion.pawns[colour] = read_slots(value);
    variant.promotion.main_pawn[colour] = read_slot(value);
  }

  void add_board_and_pieces() {
    add("maxFile", [](Variant& variant, Setting value) { variant.files = read_file(value) + 1; });
    add("maxRank", [](Variant& variant, Setting value) { variant.ranks = read_rank(value) + 1; });
    add("startFen", [](Variant& variant, Setting value) { variant.info.start_fen = value.text; });
    for (Slot slot = 0; slot < slot_count; ++slot) {
      std::string name = slot_name(slot);
      add(name, [=](Variant& variant, Setting value) { read_piece(variant, slot, value.text); });
      name.front() = to_upper(name.front());
      for (const Colour colour : both_colours) {
        add(fmt::format("mobilityRegion{}{}", colour_name(colour), name),
            [=](Variant& variant, Setting value) {
              variant.pieces.at(slot).mobility[colour] = read_region(value);
            });
      }
    }
    add("pieceSynonyms", [](Variant& variant, Setting value) {
      for (const auto& [slot, letter] : read_pairs(value)) {
        if (letter.size() != 1 || !is_letter(letter.front()))
          throw InputError(in_quotes(letter) + " is not one letter");
        variant.pieces.at(slot).synonym = to_upper(letter.front());
      }
    });
    add("pieceNames", [](Variant& variant, Setting value) {
      for (const auto& [slot, name] : read_pairs(value)) variant.pieces.at(slot).name = piece_name_from(name);
    });
    add("checking", &Variant::allows_checks, read_switch);
    add("mustCapture", &Variant::must_capture, read_switch);
    add("blastOnCapture", &Variant::blasts, read_switch);
    add("blastImmuneTypes", &Variant::blast_immune, unless_off<read_slots>);
    add("mutuallyImmuneTypes", &Variant::mutually_immune, unless_off<read_slots>);
    add("flyingGeneral", &Variant::flying_general, read_switch);
    add("diagonalLines", &Variant::palace_lines, unless_off<read_region>);
    add("makpongRule", &Variant::king_stands_in_check, unless_off<read_switch>);
    add("cambodianMoves", &Variant::has_ouk_leaps, unless_off<read_switch>);
    add_all_three("pass", sets(&Variant::pass, &PassRules::always, unless_off<read_switch>));
    add_all_three("passOnStalemate",
                  sets(&Variant::pass, &PassRules::when_stalemated, unless_off<read_switch>));
    add("bikjangRule", &Variant::pass, &PassRules::bikjang, unless_off<read_switch>);
    add("immobilityIllegal", &Variant::forbids_immobility, read_switch);
    add("soldierPromotionRank", &Variant::soldier_rank, read_rank);
  }

  void add_old_spellings() {
    add_shared("promotionRank", [](Variant& variant, Colour colour, Setting value) {
      variant.promotion.region[colour] = variant.own_ranks(colour, read_rank(value), variant.ranks - 1);
    });
    // Fairy-Stockfish heeds it only without doubleStepRank, whose default is then the highest rank.
    add_shared("doubleStepRankMin", [](Variant& variant, Colour colour, Setting value) {
      if (!is_switched_off(value))
        variant.double_step.region[colour] = variant.own_ranks(colour, read_rank(value), 1);
    });
    add_shared("doubleStepRank", [](Variant& variant, Colour colour, Setting value) {
      variant.double_step.region[colour] = variant.own_ranks(colour, 1, read_rank(value));
    });
    add_shared("castlingRookPiece", sets(&Variant::castling, &CastlingRules::rooks, read_slots));
    for (const Colour colour : both_colours) {
      const std::string side = lower_case(colour_name(colour));
      add(side + "Flag",
          [=](Variant& variant, Setting value) { variant.flag.region[colour] = read_region(value); });
      add(side + "DropRegion",
          [=](Variant& variant, Setting value) { variant.hand.region[colour] = read_region(value); });
    }
  }

  void add_promotion() {
    constexpr auto group = &Variant::promotion;
    add_shared("pawnTypes", [](Variant& variant, Colour colour, Setting value) {
      set_promoting_pawns(variant, colour, value);
      variant.double_step.en_passant_pieces[colour] = variant.end.clock_pieces[colour] = read_slots(value);
    });
    add_each("promotionRegion", sets(group, &PromotionRules::region, read_region));
    add_all_three("promotionPawnTypes", set_promoting_pawns);
    add_all_three("promotionPieceTypes", sets(group, &PromotionRules::choices, read_slots));
    add("promotionLimit", [](Variant& variant, Setting value) {
      for (const auto& [slot, limit] : read_pairs(value))
        variant.pieces.at(slot).promotion_limit = read_count({limit, variant});
    });
    add("promotedPieceType", [](Variant& variant, Setting value) {
      for (const auto& [slot, letter] : read_pairs(value))
        variant.pieces.at(slot).promoted = read_slot({letter, variant});
    });
    add("boughtArmies", &Variant::has_bought_armies, read_switch);
    add("boughtPromotionTypes", group, &PromotionRules::bought_choices, read_slots);
    add("mandatoryPawnPromotion", group, &PromotionRules::pawns_must, read_switch);
    add("mandatoryPiecePromotion", group, &PromotionRules::pieces_must, read_switch);
    add("piecePromotionOnCapture", group, &PromotionRules::on_capture_only, read_switch);
    add("pieceDemotion", group, &PromotionRules::demotes, read_switch);
    add("sittuyinPromotion", group, &PromotionRules::takes_a_turn, unless_off<read_switch>);
  }

  void add_pawn_and_castling_moves() {
    constexpr auto steps = &Variant::double_step;
    add("doubleStep", steps, &DoubleStepRules::allowed, read_switch);
    add_each("doubleStepRegion", sets(steps, &DoubleStepRules::region, read_region));
    add_each("tripleStepRegion", sets(steps, &DoubleStepRules::triple_region, unless_off<read_region>));
    add_all_three("enPassantRegion", sets(steps, &DoubleStepRules::en_passant_region, read_region));
    add_all_three("enPassantTypes", sets(steps, &DoubleStepRules::en_passant_pieces, read_slots));
    constexpr auto group = &Variant::castling;
    add("castling", group, &CastlingRules::allowed, read_switch);
    add("chess960", group, &CastlingRules::shuffled, read_switch);
    add("castlingKingsideFile", group, &CastlingRules::kingside_file, read_file);
    add_all_three("castlingQueensideFile", sets(group, &CastlingRules::queenside_file, read_file));
    add("castlingRank", group, &CastlingRules::rank, read_rank);
    add("castlingKingFile", group, &CastlingRules::king_file, read_file);
    add("castlingRookKingsideFile", group, &CastlingRules::rook_kingside_file, read_file);
    add("castlingRookQueensideFile", group, &CastlingRules::rook_queenside_file, read_file);
    add("castlingDroppedPiece", group, &CastlingRules::after_drops, unless_off<read_switch>);
    add("oppositeCastling", group, &CastlingRules::on_opposite_wings, unless_off<read_switch>);
    add("castlingWins", group, &CastlingRules::winning, read_castling_letters);
    add_all_three("castlingKingPiece", sets(group, &CastlingRules::king, read_slot));
    add_all_three("castlingRookPieces", sets(group, &CastlingRules::rooks, read_slots));
  }

  void add_hands() {
    constexpr auto group = &Variant::hand;
    add("pieceDrops", group, &HandRules::drops, read_switch);
    add("capturesToHand", group, &HandRules::takes_captures, read_switch);
    add("dropLoop", group, &HandRules::keeps_promotions, read_switch);
    add("dropPromoted", group, &HandRules::drops_promoted, read_switch);
    add("dropChecks", group, &HandRules::drop_checks, read_switch);
    add("firstRankPawnDrops", group, &HandRules::pawns_on_first_rank, read_switch);
    add("promotionZonePawnDrops", group, &HandRules::pawns_in_promotion_region, read_switch);
    add("shogiPawnDropMateIllegal", group, &HandRules::pawn_drop_mate_loses, read_switch);
    add_each("dropRegion", sets(group, &HandRules::region, read_region));
    add("dropNoDoubled", group, &HandRules::not_doubled, read_slot);
    add("dropNoDoubledCount", group, &HandRules::most_on_a_file, read_count);
    add("sittuyinRookDrop", group, &HandRules::rooks_on_first_rank, unless_off<read_switch>);
    add("dropOppositeColoredBishop", group, &HandRules::bishops_on_both_colours, unless_off<read_switch>);
    add("mustDrop", group, &HandRules::must_drop, unless_off<read_switch>);
    add("mustDropType", [](Variant& variant, Setting value) {
      // While the rule is off, a letter that no piece has is no fault.
      const bool is_known = value.text.size() == 1 && variant.slot_of(value.text.front()) != no_slot;
      variant.hand.first_dropped = variant.hand.must_drop || is_known ? read_slot(value) : any_slot;
    });
    add("gating", group, &HandRules::keeps_gates, read_switch);
    add("seirawanGating", group, &HandRules::gates, read_switch);
  }

  void add_goals() {
    constexpr auto end = &Variant::end;
    add("checkmateValue", end, &EndRules::checkmate, read_fate);
    add("stalemateValue", end, &EndRules::stalemate, read_fate);
    add("stalematePieceCount", end, &EndRules::stalemate_counts_men, read_switch);
    add("checkCounting", end, &EndRules::counts_checks, read_switch);
    add("nMoveRule", end, &EndRules::move_limit, read_count);
    add_all_three("nMoveRuleTypes", sets(end, &EndRules::clock_pieces, read_slots));
    add("countingRule", end, &EndRules::counting, read_counting);
    add("nFoldRule", end, &EndRules::repetitions, read_count);
    add("nFoldValue", end, &EndRules::repetition, read_fate);
    add("nFoldValueAbsolute", end, &EndRules::repetition_is_whites, read_switch);
    add("perpetualCheckIllegal", end, &EndRules::perpetual_check_loses, read_switch);
    add("moveRepetitionIllegal", end, &EndRules::shuttling_loses, unless_off<read_switch>);
    add("shatarMateRule", end, &EndRules::has_shatar_mates, unless_off<read_switch>);
    add("materialCounting", end, &EndRules::tiebreak, read_tiebreak);
    constexpr auto extinction = &Variant::extinction;
    add("extinctionValue", extinction, &ExtinctionRules::fate, read_fate);
    add("extinctionPieceTypes", extinction, &ExtinctionRules::pieces, read_slots);
    add("extinctionPieceCount", extinction, &ExtinctionRules::count, read_count);
    add("extinctionOpponentPieceCount", extinction, &ExtinctionRules::opponent_count, read_count);
    add("extinctionClaim", extinction, &ExtinctionRules::needs_claim, read_switch);
    add("extinctionPseudoRoyal", extinction, &ExtinctionRules::is_royal, read_switch);
    add("dupleCheck", extinction, &ExtinctionRules::duple_check, unless_off<read_switch>);
    constexpr auto flag = &Variant::flag;
    add_all_three("flagPiece", sets(flag, &FlagRules::piece, read_slot));
    add_all_three("flagRegion", sets(flag, &FlagRules::region, read_region));
    add("flagPieceCount", flag, &FlagRules::count, read_count);
    add("flagPieceBlockedWin", flag, &FlagRules::blocked_wins, read_switch);
    add("flagMove", flag, &FlagRules::allows_reply, read_switch);
    add("flagPieceSafe", flag, &FlagRules::must_be_safe, read_switch);
  }

  /// Fairy-Stockfish's other rules. Each is accepted only where it is switched off.
  void add_refused() {
    constexpr std::string_view names =
        "adjudicateFullBoard chasingRule collinearN connectN connectNxN connectRegion1Black "
        "connectRegion1White "
        "connectRegion2Black connectRegion2White dropOnTop enclosingDrop flipEnclosedPieces "
        "petrifyOnCaptureTypes twoBoards wallingRule wallOrMove";
    for (const std::string_view name : words_of(names)) {
      add(std::string(name), [](Variant&, Setting value) {
        if (!is_switched_off(value))
          throw InputError("this rule is not supported; remove it, or switch it off, to play without it");
      });
    }
    add(refused_with_blasts, [](Variant& variant, Setting value) {
      if (is_switched_off(value)) variant.lines.erase(refused_with_blasts);
    });
  }

  void add_ignored() {
    constexpr std::string_view no_rules =
        "variantTemplate pieceToCharTable pocketSize pieceValueMg pieceValueEg nnueAlias";
    // Whatever their values, these do nothing until a refused key switches their rule on.
    constexpr std::string_view details_of_refused_rules =
        "connectDiagonal connectHorizontal connectPieceTypes connectValue connectVertical "
        "enclosingDropStart wallingRegion wallingRegionBlack "
        "wallingRegionWhite";
    for (const std::string_view names : {no_rules, details_of_refused_rules}) {
      for (const std::string_view name : words_of(names)) add(std::string(name), [](Variant&, Setting) {});
    }
  }
};

}  // namespace

const std::vector<Key>& known_keys() {
  static const std::vector<Key> keys = KeyList().keys;
  return keys;
}

void define_piece(Variant& variant, Slot slot, char letter, std::string_view betza) {
  const Slot former = variant.slot_of(letter);
  if (former != no_slot && variant.pieces.at(former).letter == to_upper(letter))
    remove_piece(variant, former);
  PieceDefinition& piece = variant.pieces.at(slot);
  // The letter stands even if the moves are refused, so that other keys which use it add no false problems.
  piece.letter = to_upper(letter);
  piece.synonym = 0;
  piece.name.clear();
  piece.betza = no_moves;
  piece.betza = betza_for(betza);
}

}  // namespace ashta
