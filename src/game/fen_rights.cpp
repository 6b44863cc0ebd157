#include "game/fen_rights.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.hpp"

namespace ashta::game {
namespace {

char in_case_of(Colour colour, int capital) {
  return colour == Colour::white ? static_cast<char>(capital) : to_lower(static_cast<char>(capital));
}

/// Reads one colour's letters.
class HomeRank {
 public:
  HomeRank(State<Wide>& state, Colour colour)
      : state_(state),
        tables_(state.tables()),
        rules_(tables_.variant.castling),
        colour_(colour),
        width_(tables_.board.width()),
        first_(tables_.rank_start(colour, rules_.rank)),
        has_gates_(tables_.variant.hand.gates &&
                   (state.held(colour) != 0 || tables_.variant.hand.takes_captures)) {
    const Wide rank = span<Wide>(first_, first_ + width_ - 1);
    for (const Square square : Squares(state.men(colour) & rank)) {
      if (rules_.allowed && rules_.rooks[colour][tables_.slots[state.at(square).type]])
        rooks_ |= bit<Wide>(square);
    }
    king_ = rules_.allowed ? state.men(colour, tables_.type_of(rules_.king[colour])) & rank : 0;
    if (count(king_) > 1)
      king_ &= rules_.shuffled ? -king_ : bit<Wide>(first_ + std::min(rules_.king_file, width_ - 1));
  }

  /// False if it gives no right.
  bool read(char capital) {
    const bool is_side = rules_.allowed && (capital == 'K' || capital == 'Q');
    const Wide named = (is_side ? outer_rook(capital == 'K') : on_file(capital - 'A')) & state_.men(colour_);
    if (has_gates_) state_.rights.gates |= named | (is_side ? king_ : 0);
    return has_gates_ && !is_side ? named != 0 : allow(named);
  }

  /// With gates, a shuffled rank has no letters of its own for castling.
  void finish() {
    if ((state_.rights.gates & king_) == 0 || (state_.rights.castling & king_) != 0) return;
    for (const Square rook : Squares(state_.rights.gates & rooks_)) allow(bit<Wide>(rook));
  }

  /// The rooks that K and Q stand for.
  [[nodiscard]] Wide outer_rooks() const { return outer_rook(true) | outer_rook(false); }

 private:
  [[nodiscard]] Wide on_file(int file) const { return file < width_ ? bit<Wide>(first_ + file) : 0; }

  [[nodiscard]] Wide outer_rook(bool kingside) const {
    const Square start =
        first_ + std::min(kingside ? rules_.rook_kingside_file : rules_.rook_queenside_file, width_ - 1);
    const Wide other_side = kingside ? king_ - 1 : -king_;
    const Wide found =
        rooks_ & span<Wide>(start, kingside ? first_ : first_ + width_ - 1) & ~(king_ == 0 ? 0 : other_side);
    return found == 0 ? 0 : bit<Wide>(kingside ? highest(found) : lowest(found));
  }

  bool allow(Wide rook) {
    if (king_ == 0 || (rook & rooks_ & ~king_) == 0) return false;
    const bool kingside = rook > king_;
    const auto [king_to, rook_to] = tables_.castling_targets(colour_, kingside);
    if (std::min(king_to, rook_to) < first_ || std::max(king_to, rook_to) >= first_ + width_) return false;
    const Wide same_side = kingside ? -king_ : king_ - 1;
    state_.rights.castling = (state_.rights.castling & ~(same_side & rooks_)) | king_ | rook;
    state_.castlers[colour_] = static_cast<std::uint8_t>(lowest(king_));
    return true;
  }

  State<Wide>& state_;
  const Tables<Wide>& tables_;
  const CastlingRules& rules_;
  Colour colour_;
  int width_;
  Square first_;
  bool has_gates_;
  Wide rooks_ = 0;
  Wide king_ = 0;
};

std::string names_of_squares(const Board& board, Wide squares) {
  std::string field;
  for (const Square square : Squares(squares)) field += board.square_name(square);
  return field.empty() ? "-" : field;
}

Wide squares_named(const Board& board, std::string_view field, std::string_view subject) {
  Wide squares = 0;
  for (std::size_t at = 0, end = 0; at < field.size(); at = end) {
    end = std::min(field.find_first_not_of("0123456789", at + 1), field.size());
    const auto square = board.parse_square(field.substr(at, end - at));
    if (!square)
      throw InputError(
          fmt::format("the {} field is - or squares of the board, not {}", subject, in_quotes(field)));
    squares |= bit<Wide>(*square);
  }
  return squares;
}

}  // namespace

std::string read_castling(State<Wide>& state, std::string_view field) {
  if (field == "-") return {};
  if (!std::ranges::all_of(field, is_letter))
    throw InputError(fmt::format("the castling field is - or letters, not {}", in_quotes(field)));
  std::string idle;
  for (const Colour colour : both_colours) {
    HomeRank rank(state, colour);
    for (const char letter : field) {
      if (letter == in_case_of(colour, to_upper(letter)) && !rank.read(to_upper(letter))) idle += letter;
    }
    rank.finish();
  }
  return idle;
}

void read_en_passant(State<Wide>& state, std::string_view field) {
  if (field == "-") return;
  const Wide named = squares_named(state.tables().board, field, "en passant");
  const Colour passer = opponent(state.turn);
  for (const Square to : Squares(state.men(passer))) {
    for (const Square from : Squares(state.tables().all_squares & ~state.occupied())) {
      if ((state.kind(passer, state.at(to).type).first_moves[from] & bit<Wide>(to)) == 0) continue;
      const Wide passed = state.tables().between(from, to);
      if ((passed & state.occupied() & named) != 0 || (named & ~(passed | bit<Wide>(to))) != 0) continue;
      state.leave_trail(make_move(from, to));
      return;
    }
  }
  throw InputError(
      fmt::format("no man of {} can have just passed {}", colour_name(passer), in_quotes(field)));
}

std::string write_castling(State<Wide> state) {
  const Board& board = state.tables().board;

  std::string field;
  for (const Colour colour : both_colours) {
    const Wide castlers = state.rights.castling & state.men(colour);
    const Wide king = castlers & bit<Wide>(state.castlers[colour]);
    const bool by_file = state.tables().variant.castling.shuffled ||
                         (castlers & ~king & ~HomeRank(state, colour).outer_rooks()) != 0;
    std::string sides;
    for (const Square rook : Squares(castlers ^ king)) {
      const char side = rook > state.castlers[colour] ? 'K' : 'Q';
      sides.insert(sides.begin(), in_case_of(colour, by_file ? 'A' + board.file(rook) : side));
    }
    field += sides;
    for (const Square gate :
         Squares(state.rights.gates & state.men(colour) & ~(by_file ? castlers ^ king : castlers)))
      field += in_case_of(colour, 'A' + board.file(gate));
  }
  return field.empty() ? "-" : field;
}

std::string write_en_passant(const State<Wide>& state) {
  return names_of_squares(state.tables().board, state.rights.passed);
}

void read_armies(State<Wide>& state, std::string_view sides, std::string_view unmoved) {
  const Tables<Wide>& tables = state.tables();
  if (sides != "-" && sides.find_first_not_of("Vv") != std::string_view::npos)
    throw InputError(fmt::format("the field for bought armies is V, v, Vv or -, not {}", in_quotes(sides)));
  state.bought = {contains(sides, 'V'), contains(sides, 'v')};
  Wide fresh = unmoved == "-" ? 0 : squares_named(tables.board, unmoved, "unmoved pawns");
  if (const Wide wrong = fresh & ~state.men(tables.pawn); wrong != 0)
    throw InputError(fmt::format("no pawn stands on {}, which is listed as unmoved",
                                 names_of_squares(tables.board, wrong)));
  for (const Colour colour : both_colours) {
    if (state.bought[colour]) {
      state.rights.castling &= ~state.men(colour);
      continue;
    }
    fresh &= ~state.men(colour);
    for (const Square square : Squares(state.men(colour, tables.pawn)))
      fresh |= tables.variant.double_step.region[colour].has(tables.board, square) ? bit<Wide>(square) : 0;
  }
  state.rights.moved = ~fresh;
}

std::string write_armies(const State<Wide>& state) {
  const Wide bought = (state.bought.white ? state.men(Colour::white) : 0) |
                      (state.bought.black ? state.men(Colour::black) : 0);
  const std::string sides = std::string(state.bought.white ? "V" : "") + (state.bought.black ? "v" : "");
  return fmt::format(
      "{} {}", sides.empty() ? "-" : sides,
      names_of_squares(state.tables().board, bought & state.men(state.tables().pawn) & ~state.rights.moved));
}

}  // namespace ashta::game
