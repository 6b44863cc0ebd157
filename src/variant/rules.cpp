#include "variant/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ashta/errors.hpp"
#include "piece/atlas.hpp"
#include "piece/betza.hpp"
#include "piece/letters.hpp"
#include "support/text.hpp"

namespace ashta {

std::string_view stalemate_name(Stalemate stalemate) {
  return stalemate == Stalemate::draw ? "draw" : "loss";
}

Stalemate parse_stalemate(std::string_view name) {
  for (const Stalemate stalemate : {Stalemate::draw, Stalemate::loss}) {
    if (name == stalemate_name(stalemate)) return stalemate;
  }
  throw InputError(fmt::format("stalemate {}: write draw or loss", in_quotes(name)));
}

Rules::Rules(const RuleOptions& options)
    : board_(Board::parse(options.board)), stalemate_(options.stalemate) {
  for (const NamedPiece& piece : standard_pieces) define(piece.letter, piece.betza);
  define_all(options.pieces);
  check_royal();
  set_promotions(options.promote);
}

void Rules::define(char letter, std::string_view betza) {
  const Rays rays = parse_betza(betza);
  pieces_.insert_or_assign(letter, PieceType{letter, std::string(betza), rays, Behaviour(rays, board_)});
}

void Rules::define_all(const std::vector<std::string>& definitions) {
  std::string seen;
  for (const std::string_view definition : definitions) {
    const std::size_t equals = definition.find_first_of("=:");
    const std::string_view name = trimmed(definition.substr(0, equals));
    if (equals == std::string_view::npos || name.size() != 1 || !is_letter(name.front())) {
      throw InputError(
          fmt::format("piece {}: write one letter, '=' and its moves, such as X=BN", in_quotes(definition)));
    }
    const char letter = to_upper(name.front());
    if (contains(seen, letter)) throw InputError(fmt::format("piece {} is defined twice; keep one", letter));
    seen += letter;
    const std::string_view moves = trimmed(definition.substr(equals + 1));
    try {
      define(letter, betza_for(moves));
    } catch (const InputError& error) {
      throw InputError(fmt::format("piece {}: {}", letter, error.what()));
    }
  }
}

void Rules::check_royal() const {
  const PieceType& royal = piece(royal_letter);
  const auto refuse = [&](std::string_view fault) {
    throw InputError(
        fmt::format("piece K: {} {}; the royal piece must be a fully symmetric leaper, such as N or WD",
                    in_quotes(royal.betza), fault));
  };
  const Board largest(Board::longest_side, Board::longest_side);
  const Behaviour anywhere(royal.rays, largest);
  if (!anywhere.is_leaper()) refuse("rides, hops or can be blocked");
  if (!std::ranges::all_of(symmetries_of(largest),
                           [&](Symmetry each) { return anywhere.is_unchanged_by(each); })) {
    refuse("does not move alike in every direction");
  }
}

void Rules::set_promotions(std::string_view letters) {
  const auto refuse = [&](std::string_view cause) {
    throw InputError(fmt::format("promotion list {}: {}", in_quotes(letters), cause));
  };
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const char letter = to_upper(letters[at]);
    if (is_space(letter) || letter == ',' || contains(promotions_, letter)) continue;
    if (!is_letter(letter)) refuse(character_at(letters, at) + " is not a piece's letter");
    if (letter == royal_letter || letter == pawn_letter) refuse("a pawn cannot become a king or a pawn");
    if (!defines(letter)) refuse(explain_undefined(letter));
    promotions_ += letter;
  }
  if (promotions_.empty()) refuse("name at least one piece, as in QRBN");
}

std::string Rules::explain_undefined(char letter) const {
  std::string known;
  for (const auto& [each, type] : pieces_) known += fmt::format(" {}", each);
  return fmt::format("no piece has the letter {0}; use one of{1}, or define it with --piece {0}=BETZA",
                     letter, known);
}

bool Rules::pawn_may_stand(Square square) const {
  return board_.rank(square) > 0 && board_.rank(square) < board_.height() - 1;
}

bool Rules::promotes(Colour colour, Square to) const {
  return own_rank(board_, colour, to) == board_.height() - 1;
}

bool Rules::in_double_step_region(Colour colour, Square square) const {
  return board_.height() >= 5 && own_rank(board_, colour, square) == 1;
}

}  // namespace ashta
