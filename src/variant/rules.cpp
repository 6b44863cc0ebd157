#include "variant/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ashta/errors.hpp"
#include "piece/atlas.hpp"
#include "piece/betza.hpp"
#include "piece/letters.hpp"
#include "support/text.hpp"
#include "variant/catalogue.hpp"
#include "variant/table_rules.hpp"

namespace ashta {
namespace {

TableRules with_usual_letters(RuleOptions options) {
  const std::map<char, std::string> given = read_piece_options(options.pieces);
  for (const NamedPiece& piece : standard_pieces) {
    if (!given.contains(piece.letter))
      options.pieces.push_back(fmt::format("{}={}", piece.letter, piece.betza));
  }
  return {.options = options};
}

}  // namespace

std::string_view stalemate_name(Stalemate stalemate) {
  return stalemate == Stalemate::draw ? "draw" : "loss";
}

Stalemate parse_stalemate(std::string_view name) {
  for (const Stalemate stalemate : {Stalemate::draw, Stalemate::loss}) {
    if (name == stalemate_name(stalemate)) return stalemate;
  }
  throw InputError(fmt::format("stalemate {}: write draw or loss", in_quotes(name)));
}

std::map<char, std::string> read_piece_options(const std::vector<std::string>& definitions) {
  std::map<char, std::string> pieces;
  for (const std::string_view definition : definitions) {
    const std::size_t equals = definition.find_first_of("=:");
    const std::string_view name = trimmed(definition.substr(0, equals));
    if (equals == std::string_view::npos || name.size() != 1 || !is_letter(name.front())) {
      throw InputError(
          fmt::format("piece {}: write one letter, '=' and its moves, such as X=BN", in_quotes(definition)));
    }
    const char letter = to_upper(name.front());
    if (pieces.contains(letter)) throw InputError(fmt::format("piece {} is defined twice; keep one", letter));

    const std::string_view moves = trimmed(definition.substr(equals + 1));
    try {
      pieces[letter] = betza_for(moves);
    } catch (const InputError& error) {
      throw InputError(fmt::format("piece {}: {}", letter, error.what()));
    }
  }
  return pieces;
}

Rules::Rules(const RuleOptions& options)
    : Rules(Resolved(),
            names_a_variant(options) ? table_rules(variant_of(options)) : with_usual_letters(options)) {}

Rules::Rules(Resolved /*tag*/, const TableRules& given)
    : board_(Board::parse(given.options.board)),
      stalemate_(given.options.stalemate),
      variant_(given.variant),
      obstacles_(given.obstacles) {
  for (const auto& [letter, betza] : read_piece_options(given.options.pieces)) {
    const Rays rays = parse_betza(betza);
    pieces_.emplace(letter, PieceType{letter, betza, rays, Behaviour(rays, board_)});
  }
  if (!obstacles_.contains(royal_letter)) check_royal();
  if (defines(pawn_letter) && !obstacles_.contains(pawn_letter)) set_promotions(given.options.promote);
  set_pawn_ranks(given.options);
}

void Rules::set_pawn_ranks(const RuleOptions& options) {
  promotion_rank_ = options.promotion_rank == 0 ? board_.height() : options.promotion_rank;
  if (promotion_rank_ < 3 || promotion_rank_ > board_.height())
    throw InputError(
        fmt::format("promotion rank {}: give one from 3 to {}", promotion_rank_, board_.height()));
  if (options.double_step_rank < 0 || options.double_step_rank == 1)
    throw InputError(
        fmt::format("double step rank {}: give 0 for none, or one from 2", options.double_step_rank));
  double_step_rank_ = options.double_step_rank < promotion_rank_ - 2 ? options.double_step_rank : 0;
  if (double_step_rank_ > 0 && board_.height() - double_step_rank_ >= promotion_rank_)
    throw InputError(fmt::format("double step rank {}: a capture en passant would end on a promotion rank",
                                 double_step_rank_));
}

std::string Rules::obstacle(char letter) const {
  return obstacles_.contains(letter) ? obstacles_.at(letter) : "";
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

bool Rules::has_usual_pawn_ranks() const {
  return promotion_rank_ == board_.height() && double_step_rank_ == (board_.height() >= 5 ? 2 : 0);
}

bool Rules::pawn_may_stand(Colour colour, Square square) const {
  return own_rank(board_, colour, square) > 0 && !promotes(colour, square);
}

bool Rules::promotes(Colour colour, Square to) const {
  return own_rank(board_, colour, to) + 1 >= promotion_rank_;
}

bool Rules::in_double_step_region(Colour colour, Square square) const {
  return own_rank(board_, colour, square) + 1 == double_step_rank_;
}

}  // namespace ashta
