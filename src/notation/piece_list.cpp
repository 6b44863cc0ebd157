#include "notation/piece_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/fen.hpp"

namespace ashta {
namespace {

constexpr std::string_view list_separators = " \t\r\n,;:";

std::optional<Colour> colour_called(std::string_view word, std::string_view white, std::string_view black) {
  const std::string name = lower_case(word);
  if (name != white && name != black) return std::nullopt;
  return name == white ? Colour::white : Colour::black;
}

void add_men(const Variant& variant, std::string_view word, Colour colour, Setup& setup) {
  for (const auto& [man, square] : read_placed_men(variant, word)) {
    if (std::ranges::count(setup.men, square, &SetupMan::square) > 0)
      throw InputError("two men stand on " + variant.board().square_name(square));
    setup.men.push_back({{variant.slot_of(man.letter), colour}, square});
  }
}

/// The rights of the start position, for the kings and rooks who stand as they do there.
std::string rights_at_home(const Variant& variant, const Setup& setup) {
  if (variant.info.start_fen.empty() || !variant.castling.allowed) return "";
  const Setup start = read_fen(variant, variant.info.start_fen);
  const auto is_at_home = [&](const SetupMan& man) {
    return std::ranges::any_of(setup.men, [&](const SetupMan& own) {
      return own.square == man.square && own.piece.slot == man.piece.slot &&
             own.piece.colour == man.piece.colour;
    });
  };
  std::string rights;
  for (const Colour colour : both_colours) {
    const auto king = std::ranges::find_if(start.men, [&](const SetupMan& man) {
      return man.piece.colour == colour && man.piece.slot == king_slot;
    });
    for (const char wing : king != start.men.end() && is_at_home(*king) ? std::string_view("KQ") : "") {
      const auto is_its_rook = [&](const SetupMan& man) {
        return man.piece.colour == colour && variant.castling.rooks[colour][man.piece.slot] &&
               (man.square > king->square) == (wing == 'K') && is_at_home(man);
      };
      if (const char right = symbol_of({wing, colour});
          contains(start.castling, right) && std::ranges::any_of(start.men, is_its_rook))
        rights += right;
    }
  }
  return rights;
}

Setup read_piece_list(const Variant& variant, std::string_view text, Unstated unstated) {
  std::vector<std::string_view> words = words_of(text, list_separators);
  const std::optional<Colour> to_move = colour_called(words.back(), "w", "b");
  if (to_move) words.pop_back();
  Setup setup{.to_move = to_move.value_or(unstated.to_move)};
  Colour colour = Colour::white;
  for (const std::string_view word : words) {
    const std::optional<Colour> named = colour_called(word, "white", "black");
    colour = named.value_or(colour);
    if (!named) add_men(variant, word, colour, setup);
  }
  if (unstated.allows_castling) setup.castling = rights_at_home(variant, setup);
  if (variant.end.counts_checks) setup.checks_left = checks_at_the_start(variant);
  return setup;
}

}  // namespace

bool is_piece_list(std::string_view text) {
  const std::string bare = without_wrapping(text);
  const std::vector<std::string_view> words = words_of(bare, list_separators);
  return !words.empty() && colour_called(words.front(), "white", "black");
}

std::string as_fen(const Variant& variant, std::string_view text, Unstated unstated) {
  const std::string bare = without_wrapping(text);
  if (!is_piece_list(text)) {
    const bool lacks_side = unstated.to_move == Colour::black && words_of(bare, " _\t\r\n").size() == 1;
    return lacks_side ? fmt::format("{} b", trimmed(bare)) : std::string(text);
  }
  try {
    return write_fen(variant, read_piece_list(variant, bare, unstated));
  } catch (const InputError& error) {
    Fault fault = fault_in(error).within("position " + in_quotes(trimmed(bare)));
    fault.option = "fen";
    throw OptionError(fault);
  }
}

std::vector<PlacedMan> read_placed_men(const Variant& variant, std::string_view word) {
  const Board board = variant.board();
  const bool has_letter = word.size() > 1 && is_letter(word[0]) && is_letter(word[1]);
  const Man man = man_of(has_letter ? word.front() : 'P');
  const std::string squares = lower_case(word.substr(has_letter ? 1 : 0));
  std::vector<PlacedMan> men;
  for (std::size_t at = 0, end = 0; at < squares.size(); at = end) {
    end = std::min(squares.find_first_not_of("0123456789", at + 1), squares.size());
    const std::optional<Square> square = board.parse_square(squares.substr(at, end - at));
    if (!square)
      throw InputError(fmt::format("{} is no man on a square of the {} board, such as Kc2", in_quotes(word),
                                   board.name()));
    if (variant.holes.has(board, *square)) throw InputError(board.square_name(*square) + " is a hole");
    men.push_back({man, *square});
  }
  if (variant.slot_of(man.letter) != no_slot) return men;
  if (variant.is_named) throw InputError(fmt::format("'{}' is no piece of this variant", man.letter));
  throw OptionError(undefined_letter(man.letter, variant.letters()));
}

}  // namespace ashta
