#include "variant/variant.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "piece/letters.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

/// In Fairy-Stockfish's order, which shows in how a FEN lists a hand.
constexpr std::array<std::string_view, first_custom_slot> named_slots{
    "pawn",         "knight",         "bishop",      "rook",         "queen",       "fers",
    "alfil",        "fersAlfil",      "silver",      "aiwok",        "bers",        "archbishop",
    "chancellor",   "amazon",         "knibis",      "biskni",       "kniroo",      "rookni",
    "shogiPawn",    "lance",          "shogiKnight", "gold",         "dragonHorse", "clobber",
    "breakthrough", "immobile",       "cannon",      "janggiCannon", "soldier",     "horse",
    "elephant",     "janggiElephant", "banner",      "wazir",        "commoner",    "centaur"};
static_assert(named_slots[rook_slot] == "rook" && named_slots[shogi_pawn_slot] == "shogiPawn" &&
              named_slots[janggi_cannon_slot] == "janggiCannon" && named_slots[soldier_slot] == "soldier" &&
              named_slots[bishop_slot] == "bishop" && named_slots[fers_slot] == "fers" &&
              named_slots[bers_slot] == "bers" && named_slots[horse_slot] == "horse" &&
              named_slots[janggi_elephant_slot] == "janggiElephant" && named_slots[wazir_slot] == "wazir");

}  // namespace

std::string slot_name(Slot slot) {
  if (slot < first_custom_slot) return std::string(named_slots.at(slot));
  return slot == king_slot ? "king" : fmt::format("customPiece{}", slot - first_custom_slot + 1);
}

Region Region::everywhere() {
  Region region;
  region.squares_.set();
  return region;
}

Region Region::ranks(int lowest, int highest) {
  Region region;
  for (int rank = std::max(lowest, 0); rank <= highest; ++rank) {
    for (int file = 0; file < Board::longest_side; ++file) region.add(file, rank);
  }
  return region;
}

std::vector<Square> Region::on(const Board& board) const {
  std::vector<Square> squares;
  for (Square square = 0; square < board.squares(); ++square) {
    if (has(board, square)) squares.push_back(square);
  }
  return squares;
}

Slots Variant::slots() const {
  Slots present;
  for (Slot slot = 0; slot < slot_count; ++slot) present[slot] = has(slot);
  return present;
}

std::string Variant::letters() const {
  std::string all;
  for (const PieceDefinition& piece : pieces) {
    if (piece.letter != 0) all += piece.letter;
  }
  std::ranges::sort(all);
  return all;
}

Slot Variant::slot_of(char letter) const {
  if (!is_letter(letter)) return no_slot;
  for (const auto field : {&PieceDefinition::letter, &PieceDefinition::synonym}) {
    for (Slot slot = 0; slot < slot_count; ++slot) {
      if (pieces.at(slot).*field == to_upper(letter) && has(slot)) return slot;
    }
  }
  return no_slot;
}

bool Variant::is_plain_pawn(Slot slot) const {
  return slot == pawn_slot && has(slot) && pieces[pawn_slot].betza == pawn_betza;
}

std::vector<Slot> Variant::promotion_choices(Colour colour) const {
  if (!promotion.listed_order.empty()) return promotion.listed_order;
  std::vector<Slot> choices;
  for (Slot slot = slot_count - 1; slot >= 0; --slot) {
    if (has(slot) && promotion.choices[colour][slot]) choices.push_back(slot);
  }
  return choices;
}

Region Variant::own_ranks(Colour colour, int lowest, int highest) const {
  const int last = ranks - 1;
  return colour == Colour::white ? Region::ranks(lowest, highest)
                                 : Region::ranks(last - highest, last - lowest);
}

Problem Variant::problem(const std::string& key, const std::string& message) const {
  const auto found = lines.find(key);
  return {found == lines.end() ? info.line : found->second, key, message};
}

bool Variant::needs_king(Colour colour) const {
  const std::string_view men = defined_start().substr(0, defined_start().find(' '));
  return has(king_slot) && (men.empty() || contains(men, symbol_of({pieces[king_slot].letter, colour})));
}

bool Variant::starts_with_king_in_hand() const {
  const std::string_view men = defined_start().substr(0, defined_start().find(' '));
  return has(king_slot) && hand.drops &&
         contains(lower_case(men.substr(std::min(men.find('['), men.size()))),
                  to_lower(pieces[king_slot].letter));
}

void Variant::refuse(const Problem& problem) const {
  throw InputError(fmt::format("{}variant {}: {}{}",
                               source.empty() ? "" : fmt::format("{}:{}: ", printable(source), problem.line),
                               info.name, problem.key.empty() ? "" : problem.key + ": ", problem.message));
}

Fault undefined_letter(char letter, std::string_view known) {
  return {
      .cause = fmt::format("no piece has the letter {}", letter),
      .advice = {fmt::format("use one of {}, or define it with {{}} {}=BETZA", fmt::join(known, " "), letter),
                 "piece"}};
}

}  // namespace ashta
