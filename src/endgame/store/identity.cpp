#include "endgame/store/identity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <set>

#include "piece/betza.hpp"
#include "piece/letters.hpp"
#include "support/bytes.hpp"

namespace ashta {
namespace {

std::string describe(const Behaviour& behaviour) {
  std::string text;
  for (const Reach& reach : behaviour.reaches()) {
    text += fmt::format("{},{}{}{}{}", reach.to.x, reach.to.y, reach.captures ? "c" : "m",
                        reach.initial_only ? "i" : "", reach.en_passant ? "e" : "");
    if (reach.hop != Hop::none) text += reach.hop == Hop::cannon ? 'p' : 'g';
    for (const Offset passed : reach.path) text += fmt::format("/{},{}", passed.x, passed.y);
    if (reach.scope != Scope::anywhere) text += fmt::format("s{}", static_cast<int>(reach.scope));
    if (const auto [low, high] = reach.detour; reach.detour != Box())
      text += fmt::format("d{},{},{},{}", low.x, low.y, high.x, high.y);
    text += ';';
  }
  return text;
}

char role_of(Man man) { return man.letter == royal_letter || man.letter == pawn_letter ? man.letter : 'X'; }

char usual_letter(const TableRules& rules, Man man) {
  if (role_of(man) != 'X') return man.letter;
  for (const NamedPiece& piece : standard_pieces) {
    if (role_of({piece.letter, man.colour}) == 'X' &&
        Behaviour(parse_betza(piece.betza), rules.board()) == rules.piece(man.letter).behaviour) {
      return piece.letter;
    }
  }
  return 'X';
}

std::string describe(const SquareSet& squares, const Board& board) {
  return fmt::format("[{}]", fmt::join(listed_squares(squares, board), ","));
}

std::string describe_game(const TableRules& rules) {
  const Variant& variant = rules.variant();
  const Goal& goal = rules.goal();
  const auto number = [](Fate fate) { return static_cast<int>(fate); };
  std::string text =
      fmt::format("{} holes {}\nmoves {:d}{:d}{:d}{:d}\nend {} {} {:d}{:d}{:d}{:d}\n", rules.board().name(),
                  describe(rules.holes(), rules.board()), variant.allows_checks, variant.must_capture,
                  variant.blasts, variant.flying_general, number(variant.end.checkmate),
                  number(variant.end.stalemate), variant.end.stalemate_counts_men, goal.counts_checks(),
                  goal.needs_king(Colour::white), goal.needs_king(Colour::black));
  if (const ExtinctionRules& extinction = variant.extinction; extinction.pieces.any()) {
    text += fmt::format("extinction {} {:x} {} {} {:d}{:d}\n", number(extinction.fate),
                        extinction.pieces.to_ullong(), extinction.count, extinction.opponent_count,
                        extinction.needs_claim, extinction.is_royal);
  }
  if (const PassRules& pass = variant.pass; pass.any())
    text += fmt::format("pass {:d}{:d}{:d}\n", pass.always.white, pass.always.black, pass.bikjang);
  if (variant.promotion.takes_a_turn) text += "promotion takes a turn\n";
  if (const FlagRules& flag = variant.flag; goal.has_flag()) {
    text += fmt::format("flag {} {:d}{:d}{:d}", flag.count, flag.blocked_wins, flag.allows_reply,
                        flag.must_be_safe);
    for (const Colour colour : both_colours)
      text += fmt::format(" {}{}", flag.piece[colour],
                          describe(squares_of(flag.region[colour], rules.board()), rules.board()));
    text += '\n';
  }
  return text;
}

std::string describe_piece(const TableRules& rules, const PieceType& piece) {
  const Variant& variant = rules.variant();
  std::string text =
      fmt::format("{} {} {} +{} {} {:d}{:d}{:d}{:d}", piece.letter, piece.slot, describe(piece.behaviour),
                  piece.promoted == 0 ? '-' : piece.promoted, variant.pieces.at(piece.slot).promotion_limit,
                  variant.is_plain_pawn(piece.slot), variant.promotion.bought_choices[piece.slot],
                  variant.promotion.pieces_must, variant.promotion.on_capture_only);
  for (const Colour colour : both_colours) {
    std::string crowns = piece.habits[colour].crowns;
    std::ranges::sort(crowns);
    text += (piece.habits[colour].zeroes_by_moving ? " 0=" : " =") + crowns;
    for (const auto set : Habits::sets) text += describe(piece.habits[colour].*set, rules.board());
    if (std::ranges::all_of(Habits::rare_sets, [&](auto set) { return (piece.habits[colour].*set).none(); }))
      continue;
    for (const auto set : Habits::rare_sets) text += describe(piece.habits[colour].*set, rules.board());
  }
  return text + '\n';
}

/// Unlike an orthodox table's, it depends on the letters and the slots.
std::string variant_signature(const TableRules& rules, const Material& men) {
  const Terms& terms = men.terms;
  std::string text = describe_game(rules) +
                     fmt::format("terms {} {} {:d}{:d}\n", terms.checks_left.white, terms.checks_left.black,
                                 terms.has_standard_army.white, terms.has_standard_army.black);
  for (const Man man : men) text += symbol_of(man);
  text += '\n';
  std::string letters = letters_in_play(rules, men);
  std::ranges::sort(letters);
  for (const char letter : letters) text += describe_piece(rules, rules.piece(letter));
  return text;
}

std::string orthodox_signature(const TableRules& rules, const Material& men) {
  std::string text = fmt::format("{} {}\n", rules.board().name(), stalemate_name(rules.stalemate()));
  for (const Man man : men)
    text += fmt::format("{} {}\n", symbol_of({role_of(man), man.colour}),
                        describe(rules.piece(man.letter).behaviour));
  if (std::ranges::count(men, pawn_letter, &Man::letter) == 0) return text;
  if (!rules.has_usual_pawn_ranks())
    text += fmt::format("ranks {} {}\n", rules.double_step_rank(), rules.promotion_rank());
  std::multiset<std::string> promotions;
  for (const char letter : rules.promotions()) {
    // Promotions to two letters that move alike have one value, but are two solutions.
    const std::string moves = describe(rules.piece(letter).behaviour);
    if (rules.metric().counts_solutions() || !promotions.contains(moves)) promotions.insert(moves);
  }

  for (const std::string& promotion : promotions) text += fmt::format("= {}\n", promotion);
  return text;
}

/// Such as "-rule50".
std::string metric_mark(Metric metric) {
  constexpr std::array counted{"", "-help", "-keys", "-lines"};
  return metric.has_rule() ? fmt::format("-rule{}", metric.rule_moves())
                           : counted.at(static_cast<std::size_t>(metric.counted()));
}

}  // namespace

std::string signature_of(const TableRules& rules, const Material& men) {
  return (is_orthodox(rules, men) ? orthodox_signature(rules, men) : variant_signature(rules, men)) +
         metric_mark(rules.metric());
}

std::string file_name_of(const TableRules& rules, const Material& men) {
  assert(is_canonical(rules, men));
  Material usual = men;
  if (is_orthodox(rules, men)) {
    for (Man& man : usual) man.letter = usual_letter(rules, man);
  }
  return fmt::format("{}-{}{}-{:016x}{}", material_name(usual), rules.board().name(),
                     metric_mark(rules.metric()), checksum(bytes_of(signature_of(rules, men))),
                     table_extension);
}

std::string file_name_for(const TableRules& rules, std::string_view material) {
  const Material men = parse_material(rules, material);
  check_solvable(rules, men);
  return file_name_of(rules, canonical(rules, men).men);
}

}  // namespace ashta
