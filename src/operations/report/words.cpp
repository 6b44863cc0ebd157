#include "operations/report/words.hpp"

#include <fmt/core.h>

#include <cmath>

#include "operations/common/meaning.hpp"
#include "play/placement.hpp"
#include "support/text.hpp"

namespace ashta::operations::report {

std::string piece_label(const Variant& variant, char letter) {
  const std::string noun = piece_noun(variant, letter);
  if (noun != std::string(1, letter)) return fmt::format("{} ({})", noun, letter);
  const std::string name = meaning_of_letter(letter, variant.pieces.at(variant.slot_of(letter)).betza).name;
  return name.empty() ? noun : fmt::format("{} ({})", letter, name);
}

std::string as_sentence(std::string words) {
  words.front() = to_upper(words.front());
  return words.ends_with('.') ? words : words + '.';
}

std::string squares_phrase(const Board& board, std::vector<Square> squares) {
  constexpr std::size_t most_named = 12;
  if (squares.empty()) return "no square";
  if (std::ssize(squares) == board.squares()) return "any square";
  std::ranges::sort(squares);
  const Square first = squares.front();
  const Square last = squares.back();
  const int files = board.file(last) - board.file(first) + 1;
  const int ranks = board.rank(last) - board.rank(first) + 1;
  const auto is_between = [&](Square square) {
    return board.file(square) >= board.file(first) && board.file(square) <= board.file(last);
  };
  if (squares.size() > 2 && std::ssize(squares) == std::ptrdiff_t{files} * ranks &&
      std::ranges::all_of(squares, is_between)) {
    if (files < board.width())
      return fmt::format("{} to {}", board.square_name(first), board.square_name(last));
    return ranks == 1 ? fmt::format("rank {}", board.rank(first) + 1)
                      : fmt::format("ranks {} {} {}", board.rank(first) + 1, ranks == 2 ? "and" : "to",
                                    board.rank(last) + 1);
  }
  std::vector<std::string> names(squares.size());
  std::ranges::transform(squares, names.begin(), [&](Square square) { return board.square_name(square); });
  return some_of(names, most_named);
}

std::vector<Square> Viewpoint::seen(const Board& board, std::vector<Square> squares) const {
  for (Square& square : squares) square = is_mirrored ? play::mirrored_for(colour, board, square) : square;
  return squares;
}

std::vector<std::string> for_each_side(const std::function<std::string(Viewpoint)>& describe) {
  const bool are_alike = describe({Colour::white}) == describe({Colour::black, true});
  std::vector<std::string> all;
  for (const Colour colour : both_colours) {
    if (const std::string words = describe({colour}); !words.empty())
      all.push_back(are_alike ? words : fmt::format("for {}, {}", colour_name(colour), words));
    if (are_alike) break;
  }
  return all;
}

std::string whole_percent(double share) {
  const bool is_extreme = share <= 0 || share >= 1;
  return fmt::format("{:.0f}%",
                     is_extreme ? 100 * std::clamp(share, 0.0, 1.0) : std::clamp(100 * share, 1.0, 99.0));
}

std::string percent_with_interval(const Estimate& share) {
  return fmt::format("{:.0f}% ({:.0f} to {:.0f})", 100 * share.value, std::floor(100 * share.low),
                     std::ceil(100 * share.high));
}

std::string some_of(std::vector<std::string> items, std::size_t most) {
  if (items.size() > most + 1) {
    const std::size_t more = items.size() - most;
    items.resize(most);
    items.push_back(fmt::format("{} more", more));
  }
  return listed(items);
}

std::string move_rule_name(const Variant& variant) {
  return variant.end.counting == Counting::none ? fmt::format("the {}-move rule", variant.end.move_limit)
                                                : "the counting rule";
}

}  // namespace ashta::operations::report
