// A game's rules in plain sentences. They are made in small letters and without a full stop, which
// `as_sentence` adds.
#include <fmt/core.h>

#include "operations/common/game_words.hpp"
#include "operations/report/chapters.hpp"
#include "support/text.hpp"

namespace ashta::operations::report {
namespace {

using survey::Member;

class RuleWriter {
 public:
  explicit RuleWriter(const Survey& survey)
      : survey_(survey), rules_(survey.rules), variant_(rules_.variant()) {}

  std::vector<std::string> write() && {
    on_the_start();
    on_legal_moves();
    for (const Member& member : survey_.roster.members) on_piece(member);
    on_promoted_forms();
    on_castling();
    on_hands();
    on_passing();
    on_winning();
    on_drawing();
    return std::move(sentences_);
  }

 private:
  void say(const std::string& words) { sentences_.push_back(as_sentence(words)); }
  void say_if(bool holds, const std::string& words) {
    if (holds) say(words);
  }
  void say_of_each_side(const std::function<std::string(Viewpoint)>& describe) {
    for (const std::string& words : for_each_side(describe)) say(words);
  }

  [[nodiscard]] std::string noun(char letter) const { return piece_noun(variant_, letter); }
  [[nodiscard]] std::string nouns(std::string_view letters) const {
    std::vector<std::string> each;
    for (const char letter : letters) each.push_back(noun(letter));
    return listed(each, "or");
  }
  /// Of the pieces that the game can have.
  [[nodiscard]] std::string letters_in(Slots slots, std::optional<Colour> owner = std::nullopt) const {
    std::string letters;
    for (const Member& member : survey_.roster.members) {
      if (slots[rules_.piece(member.letter).slot] && (!owner || member.can_have[*owner]))
        letters += member.letter;
    }
    return letters;
  }
  [[nodiscard]] bool has(Slot slot) const { return !letters_in(only_slot(slot)).empty(); }
  [[nodiscard]] std::string noun_in(Slot slot) const { return nouns(letters_in(only_slot(slot))); }
  [[nodiscard]] std::string place(const SquareSet& squares, Viewpoint side) const {
    return squares_phrase(rules_.board(), side.seen(rules_.board(), listed_squares(squares, rules_.board())));
  }
  [[nodiscard]] std::string place(const Region& region, Viewpoint side) const {
    return place(squares_of(region, rules_.board()), side);
  }
  /// A field of the start position's FEN, from 0.
  [[nodiscard]] std::string start_field(std::size_t nth) const {
    const std::string fen = survey_.start.result ? survey_.start.result->fen() : "";
    const std::vector<std::string_view> fields = words_of(fen);
    return nth < fields.size() ? std::string(fields[nth]) : "";
  }
  static std::string own_letters(std::string_view symbols, Colour colour) {
    std::string letters;
    for (const char symbol : symbols) {
      if (is_letter(symbol) && man_of(symbol).colour == colour) letters += to_upper(symbol);
    }
    return letters;
  }

  void on_the_start() {
    say(fmt::format("the board has {} files and {} ranks, and {} moves first", variant_.files, variant_.ranks,
                    start_field(1) == "b" ? "Black" : "White"));
    say_if(rules_.holes().any(),
           "no piece may enter or pass through " + place(rules_.holes(), {Colour::white}));
    say_if(
        variant_.castling.shuffled,
        "the back rank may be shuffled, as in Chess960. This report is of the start position that it shows");
    const std::string men = start_field(0);
    say_of_each_side([&](Viewpoint side) {
      const std::string held = own_letters(men.substr(std::min(men.find('['), men.size())), side.colour);
      return held.empty() ? "" : "these start in hand: " + army_phrase(rules_, held);
    });
    say_if(variant_.has_bought_armies,
           "a side may buy an army of its own in place of this one. It then does not castle, and its pawns "
           "step twice from wherever they start");
  }

  void on_legal_moves() {
    const std::string pseudo_royal =
        variant_.extinction.is_royal ? letters_in(variant_.extinction.pieces) : "";
    say_if(has(king_slot), fmt::format("no move may leave one's own {} in check", noun_in(king_slot)));
    say_if(!pseudo_royal.empty(),
           fmt::format("no move may leave one's {}{} in check", variant_.extinction.count == 0 ? "last " : "",
                       nouns(pseudo_royal)));
    say_if(!has(king_slot) && pseudo_royal.empty(), "there is no check");
    say_if(variant_.extinction.duple_check,
           "it is also check when all of a side's royal pieces are attacked at once");
    say_if(!variant_.allows_checks, "no move may give check");
    say_if(variant_.flying_general, "the two royal pieces may not face each other along an empty line");
    say_if(variant_.king_stands_in_check,
           "a king in check may move only to capture the one piece that checks it");
    say_if(variant_.must_capture, "a side that can capture must");
    say_if(
        variant_.blasts,
        fmt::format(
            "a capture is an explosion, which also removes the captor and every piece next to that square{}",
            has(pawn_slot) ? " but a " + noun_in(pawn_slot) : ""));
    const std::string immune = letters_in(variant_.blast_immune);
    say_if(variant_.blasts && !immune.empty(), "no explosion removes the " + nouns(immune));
    const std::string truce = letters_in(variant_.mutually_immune);
    say_if(!truce.empty(), fmt::format("the {} cannot capture its like", nouns(truce)));
    say_if(has(janggi_cannon_slot),
           fmt::format("the {} neither hops nor captures its like", noun_in(janggi_cannon_slot)));
    std::string followers;
    for (const Member& member : survey_.roster.members)
      followers.append(rules_.piece(member.letter).habits.white.palace_lines.any() ? 1 : 0, member.letter);
    say_if(!followers.empty(), fmt::format("the {} may also follow the diagonals through {}",
                                           nouns(followers), place(variant_.palace_lines, {Colour::white})));
    say_if(
        variant_.has_ouk_leaps,
        fmt::format(
            "as its first move, and not to capture, the {} may leap as a knight to rank 2, and the {} two "
            "squares ahead. The first may not once an enemy rook has come to its rank or file, nor in check",
            noun_in(king_slot), noun_in(fers_slot)));
    say_if(variant_.forbids_immobility, "no piece may be left on a square from which it could never move");
  }

  [[nodiscard]] std::string first_moves(const PieceType& piece, Viewpoint side) const {
    const Habits& habits = piece.habits[side.colour];
    const DoubleStepRules& steps = variant_.double_step;
    // A table leaves out these rights of a bought army, so its habits lack them.
    const bool is_plain = variant_.is_plain_pawn(piece.slot);
    const bool is_bought = is_plain && variant_.has_bought_armies;
    const std::string en_passant = habits.en_passant.any() || is_bought ? "captures en passant" : "";
    if (habits.initial.none() && !is_bought)
      return is_plain && en_passant.empty() ? "has no double step" : en_passant;
    const std::string rest = en_passant.empty() ? "" : ", and " + en_passant;
    if (!is_plain)
      return "has its initial moves, such as a double step, from " + place(habits.initial, side) + rest;
    const std::string thrice =
        steps.triple_region[side.colour].empty()
            ? ""
            : ", and three times from " + place(steps.triple_region[side.colour], side);
    return "may step twice from " + place(steps.region[side.colour], side) + thrice + rest;
  }

  [[nodiscard]] std::string crowning(const PieceType& piece, Viewpoint side) const {
    const Habits& habits = piece.habits[side.colour];
    if (habits.crowns.empty()) return "";
    if (piece.promotes_in_a_turn) {
      return fmt::format(
          "may become {} by a move of its own, on {} or anywhere if it is the last, unless it would then "
          "attack an enemy or give check",
          nouns(habits.crowns), place(habits.promoting, side));
    }
    return fmt::format("{} to {} on {}", variant_.promotion.pawns_must ? "promotes" : "may promote",
                       nouns(habits.crowns), place(habits.crowning, side));
  }

  void on_piece(const Member& member) {
    const PieceType& piece = rules_.piece(member.letter);
    const PieceDefinition& definition = variant_.pieces.at(piece.slot);
    const auto say_of_it = [&](const std::function<std::string(Viewpoint)>& describe) {
      say_of_each_side([&](Viewpoint side) {
        const std::string words = member.can_have[side.colour] ? describe(side) : "";
        return words.empty() ? "" : fmt::format("the {} {}", noun(member.letter), words);
      });
    };
    say_of_it([&](Viewpoint side) {
      return definition.mobility[side.colour].empty()
                 ? ""
                 : "stays within " + place(definition.mobility[side.colour], side);
    });
    say_if(piece.habits.white.straight.any(), fmt::format("the {} moves sideways only from rank {} on",
                                                          noun(member.letter), variant_.soldier_rank + 1));
    say_of_it([&](Viewpoint side) { return first_moves(piece, side); });
    say_of_it([&](Viewpoint side) { return crowning(piece, side); });
    say_if(definition.promotion_limit > 0, fmt::format("nothing promotes to {} while its side has {} of them",
                                                       noun(member.letter), definition.promotion_limit));
  }

  void on_promoted_forms() {
    const PromotionRules& promotion = variant_.promotion;
    say_of_each_side([&](Viewpoint side) -> std::string {
      std::vector<std::string> changes;
      for (const Member& member : survey_.roster.members) {
        const char next = rules_.piece(member.letter).promoted;
        if (next != 0 && member.can_have[side.colour])
          changes.push_back(fmt::format("{} to {}", noun(member.letter), noun(next)));
      }
      if (changes.empty()) return "";
      return fmt::format("a {} to or from {} {} promote{}: {}",
                         promotion.on_capture_only ? "capture" : "move",
                         place(promotion.region[side.colour], side), promotion.pieces_must ? "must" : "may",
                         promotion.demotes ? ", or undo a promotion" : "", listed(changes));
    });
  }

  void on_castling() {
    const CastlingRules& castling = variant_.castling;
    const std::size_t before = sentences_.size();
    say_of_each_side([&](Viewpoint side) -> std::string {
      const std::string rights = own_letters(start_field(2), side.colour);
      const bool has_both = castling.after_drops || (castling.shuffled && !rights.empty());
      std::vector<std::string> files;
      if (has_both || contains(rights, 'K'))
        files.emplace_back(1, static_cast<char>('a' + castling.kingside_file));
      if (has_both || contains(rights, 'Q'))
        files.emplace_back(1, static_cast<char>('a' + castling.queenside_file[side.colour]));
      if (!castling.allowed || files.empty()) return "";
      return fmt::format("the {} may castle with the {}, and then stands on file {}",
                         noun_in(castling.king[side.colour]),
                         nouns(letters_in(castling.rooks[side.colour], side.colour)), listed(files, "or"));
    });
    const bool has_castling = sentences_.size() > before;
    say_if(!has_castling && survey_.start.result.has_value(), "there is no castling");
    say_if(has_castling && castling.on_opposite_wings,
           "once a side has castled, the other may not on that wing");
    say_of_each_side([&](Viewpoint side) -> std::string {
      const std::string wings = has_castling ? own_letters(castling.winning, side.colour) : "";
      if (wings.empty()) return "";
      return fmt::format("to castle{} wins, and to lose that right loses",
                         wings.size() > 1 ? "" : fmt::format(" {}side", wings == "K" ? "king" : "queen"));
    });
  }

  void on_hands() {
    const HandRules& hand = variant_.hand;
    say_if(hand.gates,
           "when a piece first leaves its square on the back rank, one from the hand may take its place");
    say_if(hand.takes_captures,
           fmt::format("a captured piece goes to the captor's hand, and {} its promotion",
                       hand.keeps_promotions ? "keeps" : "loses"));
    if (!hand.drops) return;
    say_of_each_side([&](Viewpoint side) {
      const std::string squares = place(hand.region[side.colour], side);
      return fmt::format("in place of a move, a piece in hand may be dropped on any empty square{}{}",
                         squares == "any square" ? "" : " of " + squares,
                         hand.drops_promoted ? ", promoted or not" : "");
    });
    say_if(hand.must_drop, fmt::format("a side that can drop a {} must",
                                       has(hand.first_dropped) ? noun_in(hand.first_dropped) : "piece"));
    say_if(!hand.drop_checks, "no drop may give check");
    std::vector<std::string> barred;
    if (!hand.pawns_on_first_rank) barred.emplace_back("on rank 1");
    if (!hand.pawns_in_promotion_region) barred.emplace_back("where it promotes");
    say_if(hand.takes_captures && has(pawn_slot) && !barred.empty(),
           fmt::format("the {} is not dropped {}", noun_in(pawn_slot), listed(barred, "or")));
    say_if(has(hand.not_doubled),
           fmt::format("the {} is not dropped on a file on which its side already has {} of them",
                       noun_in(hand.not_doubled), hand.most_on_a_file));
    say_if(hand.pawn_drop_mate_loses && has(shogi_pawn_slot),
           fmt::format("to mate by dropping the {} loses", noun_in(shogi_pawn_slot)));
    say_if(hand.rooks_on_first_rank && has(rook_slot),
           fmt::format("the {} is dropped only on rank 1", noun_in(rook_slot)));
    say_if(hand.bishops_on_both_colours, "a side's bishops must be dropped on both colours");
  }

  void on_passing() {
    const PassRules& pass = variant_.pass;
    say_of_each_side([&](Viewpoint side) -> std::string {
      if (pass.always[side.colour]) return "a side that is not in check may pass";
      return pass.when_stalemated[side.colour] ? "a side that is stalemated passes" : "";
    });
    say_if(pass.any(), "two passes in a row draw");
    say_if(pass.bikjang,
           "when the royal pieces face each other, the side to move must part them, or pass and so draw");
  }

  void on_winning() {
    const FlagRules& flag = variant_.flag;
    say(goal_sentence(rules_));
    say_if(variant_.extinction.needs_claim,
           "a side that is bared draws if it can at once do the same in return");
    say_if(variant_.end.has_shatar_mates,
           "a mate by a knight loses, and any other only draws unless a rook, knight or bers gave one of the "
           "checks that led to it");
    if (!rules_.goal().has_flag()) return;
    say_of_each_side([&](Viewpoint side) -> std::string {
      if (flag.region[side.colour].empty()) return "";
      return fmt::format("the goal is {}, for {} {}", place(flag.region[side.colour], side),
                         flag.count == 1 ? "one" : std::to_string(flag.count),
                         flag.count == 1 ? flag_bearer(side.colour) : plural_of(flag_bearer(side.colour)));
    });
    say_if(flag.must_be_safe, "the goal counts only for a piece that is not attacked there");
    say_if(flag.blocked_wins, "one piece in the goal is enough if all its other squares are taken");
    say_if(rules_.goal().allows_flag_reply(), "Black draws by reaching the goal on the move after White");
  }

  [[nodiscard]] std::string flag_bearer(Colour colour) const {
    return has(variant_.flag.piece[colour]) ? noun_in(variant_.flag.piece[colour]) : "piece";
  }

  [[nodiscard]] std::string repetition_result() const {
    const EndRules& end = variant_.end;
    if (end.repetition != Fate::win && end.repetition != Fate::loss) return "the game is drawn";
    const bool is_win = end.repetition == Fate::win;
    if (end.repetition_is_whites) return is_win ? "White wins" : "Black wins";
    return is_win ? "the side to move wins" : "the side to move loses";
  }

  void on_drawing() {
    constexpr std::array tiebreaks{"", "the side with more points for its pieces",
                                   "the side with more pieces", "White", "Black"};
    const EndRules& end = variant_.end;
    say_if(end.checkmate == Fate::draw, "mate is a draw");
    say_if(end.stalemate == Fate::draw, "stalemate is a draw");
    const ExtinctionRules& extinction = variant_.extinction;
    const std::string counted_kind =
        extinction.pieces[any_slot] ? "piece" : nouns(letters_in(extinction.pieces));
    say_if(rules_.goal().has_extinction() && extinction.fate == Fate::draw,
           "it is a draw when a side is down to " + counted(extinction.count, counted_kind));
    say_if(end.repetitions > 0,
           fmt::format("when a position has come {} times, {}{}", end.repetitions, repetition_result(),
                       end.perpetual_check_loses ? ", but a side that checked throughout loses" : ""));
    say_if(end.shuttling_loses, "a side loses if it moves one piece to and fro four times");
    say_of_each_side([&](Viewpoint side) -> std::string {
      const Slots either = end.clock_pieces.white | end.clock_pieces.black;
      const auto has_all = [&](Colour colour) {
        return letters_in(either, colour) == letters_in(end.clock_pieces[colour], colour);
      };
      const std::string movers = std::ranges::all_of(both_colours, has_all)
                                     ? letters_in(either)
                                     : letters_in(end.clock_pieces[side.colour], side.colour);
      if (end.move_limit == 0) return "";
      return fmt::format("the game is drawn after {} by each side with no capture{}",
                         counted(end.move_limit, "move"),
                         movers.empty() ? "" : fmt::format(" or {} move", nouns(movers)));
    });
    say_if(
        end.counting != Counting::none,
        "once the pawns are gone, a win must come within a number of moves that depends on the pieces left");
    say_if(end.tiebreak != Tiebreak::none, fmt::format("a game that these rules would draw is won by {}",
                                                       tiebreaks.at(static_cast<std::size_t>(end.tiebreak))));
  }

  const Survey& survey_;
  const TableRules& rules_;
  const Variant& variant_;
  std::vector<std::string> sentences_;
};

}  // namespace

std::vector<std::string> rule_sentences(const Survey& survey) { return RuleWriter(survey).write(); }

}  // namespace ashta::operations::report
