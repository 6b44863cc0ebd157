#include "variant/ini/values.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.hpp"

namespace ashta {
namespace {

[[noreturn]] void expected(std::string_view found, std::string_view wanted) {
  throw InputError(
      fmt::format("{} will not do; write {}", found.empty() ? "nothing" : in_quotes(found), wanted));
}

/// Turns a file or rank number from 1 to 26 into an index from 0. Anything else gives -1.
int place_on_a_side(std::string_view number) {
  const int place = parse_whole_number(number).value_or(0);
  return place <= Board::longest_side ? place - 1 : -1;
}

Slot slot_at(Setting value, std::size_t at) {
  if (value.text[at] == '*') return any_slot;
  const Slot slot = value.variant.slot_of(value.text[at]);
  if (slot != no_slot) return slot;
  std::string letters;
  for (const PieceDefinition& piece : value.variant.pieces)
    letters += piece.letter == 0 ? "" : std::string(1, to_lower(piece.letter));
  throw InputError(fmt::format("no piece has the letter {}; define it, or use one of '{}'",
                               character_at(value.text, at), letters));
}

std::vector<Slot> slots_in_order(Setting value) {
  std::vector<Slot> slots;
  for (std::size_t at = 0; value.text != "-" && at < value.text.size(); ++at) {
    if (!is_space(value.text[at]) && value.text[at] != ',') slots.push_back(slot_at(value, at));
  }
  return slots;
}

}  // namespace

bool read_switch(Setting value) {
  const std::string word = lower_case(value.text);
  if (word != "true" && word != "false") expected(value.text, "true or false");
  return word == "true";
}

int read_count(Setting value) {
  constexpr int largest = 10'000;
  const int count = parse_whole_number(value.text).value_or(largest + 1);
  if (count > largest) expected(value.text, fmt::format("a whole number up to {}", largest));
  return count;
}

int read_file(Setting value) {
  if (value.text.size() == 1 && is_letter(value.text.front())) return to_lower(value.text.front()) - 'a';
  if (place_on_a_side(value.text) < 0) expected(value.text, "a file's letter, or its number from 1 to 26");
  return place_on_a_side(value.text);
}

int read_rank(Setting value) {
  if (place_on_a_side(value.text) < 0) expected(value.text, "a rank from 1 to 26");
  return place_on_a_side(value.text);
}

Fate read_fate(Setting value) {
  constexpr std::array<std::string_view, 4> names{"none", "win", "loss", "draw"};
  const auto found = std::ranges::find(names, lower_case(value.text));
  if (found == names.end()) expected(value.text, "win, loss, draw or none");
  return static_cast<Fate>(found - names.begin());
}

Counting read_counting(Setting value) {
  constexpr std::array<std::string_view, 4> names{"none", "makruk", "cambodian", "asean"};
  if (is_switched_off(value)) return Counting::none;
  const auto found = std::ranges::find(names, lower_case(value.text));
  if (found == names.end()) expected(value.text, "makruk, cambodian, asean or none");
  return static_cast<Counting>(found - names.begin());
}

Tiebreak read_tiebreak(Setting value) {
  constexpr std::array<std::string_view, 5> names{"none", "janggi", "unweighted", "whitedrawodds",
                                                  "blackdrawodds"};
  if (is_switched_off(value)) return Tiebreak::none;
  const auto found = std::ranges::find(names, lower_case(value.text));
  if (found == names.end()) expected(value.text, "janggi, unweighted, whitedrawodds, blackdrawodds or none");
  return static_cast<Tiebreak>(found - names.begin());
}

std::string read_castling_letters(Setting value) {
  if (is_switched_off(value)) return {};
  if (value.text.find_first_not_of("KQkq ") != std::string_view::npos)
    expected(value.text, "some of the letters KQkq, or -");
  std::string letters(value.text);
  std::erase(letters, ' ');
  return letters;
}

bool is_switched_off(Setting value) {
  const std::string text = lower_case(value.text);
  return text == "false" || text == "none" || text == "-" || text == "0" || text.empty();
}

Region read_region(Setting value) {
  Region region;
  for (const std::string_view word : words_of(value.text == "-" ? "" : value.text, " \t,")) {
    const std::string_view rank = word.substr(1);
    if ((word.front() != '*' && !is_letter(word.front())) || (rank != "*" && place_on_a_side(rank) < 0))
      expected(word, "squares such as d4, ranks such as *8, or files such as a*");
    for (int y = 0; y < Board::longest_side; ++y) {
      if (rank != "*" && y != place_on_a_side(rank)) continue;
      for (int x = 0; x < Board::longest_side; ++x) {
        if (word.front() == '*' || x == to_lower(word.front()) - 'a') region.add(x, y);
      }
    }
  }
  return region;
}

Slots read_slots(Setting value) {
  Slots slots;
  for (const Slot slot : slots_in_order(value)) slots.set(slot);
  return slots;
}

Slot read_slot(Setting value) {
  const std::vector<Slot> slots = slots_in_order(value);
  return slots.empty() ? no_slot : slots.back();
}

std::vector<std::pair<Slot, std::string>> read_pairs(Setting value) {
  std::vector<std::pair<Slot, std::string>> pairs;
  const std::vector<std::string_view> words = words_of(value.text == "-" ? "" : value.text, " \t,:");
  for (std::size_t at = 0; at < words.size(); at += 2) {
    if (at + 1 == words.size() || words[at].size() != 1 || !is_letter(words[at].front()))
      expected(value.text, "pairs of a piece's letter, a colon and its value");
    pairs.emplace_back(slot_at({words[at], value.variant}, 0), words[at + 1]);
  }
  return pairs;
}

}  // namespace ashta
