#include "operations/common/game_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "piece/atlas.hpp"
#include "piece/betza.hpp"
#include "piece/letters.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

std::string so_many(std::size_t count, const std::string& noun) {
  constexpr std::array numbers{"two", "three", "four", "five"};
  if (count == 1) return noun;
  return fmt::format("{} {}", count - 2 < numbers.size() ? numbers.at(count - 2) : std::to_string(count),
                     plural_of(noun));
}

std::string nouns_of(const TableRules& rules, Slots slots) {
  std::vector<std::string> nouns;
  for (const auto& [letter, piece] : rules.pieces()) {
    if (slots[piece.slot]) nouns.push_back(piece_noun(rules.variant(), letter));
  }
  return listed(nouns, "or");
}

std::string extinction_deed(const TableRules& rules) {
  const ExtinctionRules& rule = rules.variant().extinction;
  const bool is_own = rule.fate == Fate::win;
  const bool counts_all = rule.pieces[any_slot];
  const std::string nouns = nouns_of(rules, rule.pieces);
  if (counts_all && rule.count == 1 && rules.goal().king() != 0)
    return fmt::format("{} {}", is_own ? "is left with a bare" : "bares the",
                       piece_noun(rules.variant(), rules.goal().king()));
  if (rule.count > 0) {
    return fmt::format("{} at most {}", is_own ? "is left with" : "leaves the enemy",
                       counts_all ? fmt::format("{} {}", rule.count, rule.count == 1 ? "man" : "men")
                                  : fmt::format("{} of one kind ({})", rule.count, nouns));
  }
  if (counts_all) return is_own ? "loses all its men" : "takes all the enemy's men";
  if (is_own) return "loses its last " + nouns;
  if (!rules.variant().blasts) return "takes the enemy's last " + nouns;
  return (rule.is_royal ? "blows up the " : "blows up the enemy's last ") + nouns;
}

std::string flag_deed(const TableRules& rules) {
  constexpr std::size_t most_listed = 4;
  const FlagRules& flag = rules.variant().flag;
  const std::vector<Square> squares = flag.region.white.on(rules.board());
  std::string place = "its goal";
  if (squares.size() <= most_listed && squares == flag.region.black.on(rules.board()) && !squares.empty()) {
    std::vector<std::string> names(squares.size());
    std::ranges::transform(squares, names.begin(),
                           [&](Square square) { return rules.board().square_name(square); });
    place = listed(names, "or");
  }
  const bool is_one_kind = flag.piece.white == flag.piece.black && rules.variant().has(flag.piece.white);
  if (flag.count > 1 || !is_one_kind) return "reaches " + place;
  return fmt::format("brings {} {} to {}", flag.piece.white == king_slot ? "its" : "one",
                     nouns_of(rules, only_slot(flag.piece.white)), place);
}

std::string stalemate_deed(const EndRules& end) {
  const bool wins = end.stalemate == Fate::win;
  if (end.stalemate_counts_men) return fmt::format("has {} men at a stalemate", wins ? "fewer" : "more");
  return wins ? "is stalemated" : "stalemates";
}

bool has_mate(const TableRules& rules) {
  const auto is_royal = [&](const auto& piece) {
    return rules.goal().can_be_royal({piece.first, Colour::white});
  };
  return rules.variant().allows_checks && std::ranges::any_of(rules.pieces(), is_royal);
}

}  // namespace

std::string piece_noun(const Variant& variant, char letter) {
  const Slot slot = variant.slot_of(letter);
  if (const std::string& own = variant.pieces.at(slot).name; !own.empty()) return own;
  if (slot == king_slot) return "king";
  const std::string_view name = name_of(parse_betza(variant.pieces.at(slot).betza));
  const bool is_usual = std::ranges::any_of(
      standard_pieces, [&](const NamedPiece& usual) { return usual.letter == letter && usual.name == name; });
  return is_usual ? std::string(name) : std::string(1, letter);
}

std::string plural_of(const std::string& noun) {
  const bool hisses =
      noun.size() > 1 && (contains("sxz", noun.back()) || noun.ends_with("sh") || noun.ends_with("ch"));
  return noun + (hisses ? "es" : "s");
}

std::string army_phrase(const TableRules& rules, std::string_view letters) {
  if (letters.size() == 1 && rules.goal().can_be_royal({letters.front(), Colour::white}))
    return "a bare " + piece_noun(rules.variant(), letters.front());
  std::vector<std::string> nouns;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if (letters.find(letters[at]) == at)
      nouns.push_back(so_many(static_cast<std::size_t>(std::ranges::count(letters, letters[at])),
                              piece_noun(rules.variant(), letters[at])));
  }
  return listed(nouns);
}

bool only_mate_wins(const TableRules& rules) {
  return rules.goal().is_mate() && has_mate(rules) && rules.variant().end.stalemate == Fate::draw;
}

std::string goal_sentence(const TableRules& rules) {
  const Variant& variant = rules.variant();
  const auto decides = [](Fate fate) { return fate == Fate::win || fate == Fate::loss; };
  std::vector<std::string> deeds;
  if (has_mate(rules) && decides(variant.end.checkmate))
    deeds.emplace_back(variant.end.checkmate == Fate::loss ? "mates" : "is mated");
  if (decides(variant.end.stalemate)) deeds.push_back(stalemate_deed(variant.end));
  if (rules.goal().has_extinction() && decides(variant.extinction.fate))
    deeds.push_back(extinction_deed(rules));
  if (rules.goal().has_flag()) deeds.push_back(flag_deed(rules));
  if (const ByColour<int> checks = rules.first_terms().checks_left; rules.goal().counts_checks())
    deeds.push_back(
        checks.white == checks.black
            ? "gives " + counted(checks.white, "check")
            : fmt::format("gives its checks ({} for White, {} for Black)", checks.white, checks.black));
  return deeds.empty() ? "This game has no way to win."
                       : fmt::format("A side wins when it {}.", listed(deeds, "or"));
}

std::string_view stalemate_result(const TableRules& rules) {
  const EndRules& end = rules.variant().end;
  if (end.stalemate == Fate::draw) return "draw";
  if (end.stalemate_counts_men) return "count";
  return end.stalemate == Fate::win ? "win" : "loss";
}

}  // namespace ashta::operations
