#include "game/rights.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "notation/fen.hpp"

namespace ashta::game {
namespace {

char in_case_of(Colour colour, int capital) {
  return colour == Colour::white ? static_cast<char>(capital) : to_lower(static_cast<char>(capital));
}

/// Reads one colour's letters.
class HomeRank {
 public:
  HomeRank(State<Huge>& state, Colour colour)
      : state_(state),
        compiled_(state.compiled()),
        rules_(compiled_.variant.castling),
        colour_(colour),
        width_(compiled_.board.width()),
        first_(compiled_.rank_start(colour, rules_.rank)),
        has_gates_(compiled_.variant.hand.gates
                       ? state.held(colour) != 0 || compiled_.variant.hand.takes_captures
                       : compiled_.variant.has_ouk_leaps) {
    const Huge rank = span<Huge>(first_, first_ + width_ - 1);
    for (const Square square : EachSquare(state.men(colour) & rank)) {
      if (rules_.allowed && rules_.rooks[colour][compiled_.slots[state.at(square).type]])
        rooks_ |= bit<Huge>(square);
    }
    king_ = rules_.allowed ? state.men(colour, compiled_.type_of(rules_.king[colour])) & rank : 0;
    if (count(king_) > 1)
      king_ &= rules_.shuffled ? -king_ : bit<Huge>(first_ + std::min(rules_.king_file, width_ - 1));
  }

  /// False if it gives no right.
  bool read(char capital) {
    const bool is_side = rules_.allowed && (capital == 'K' || capital == 'Q');
    const Huge named = (is_side ? outer_rook(capital == 'K') : on_file(capital - 'A')) & state_.men(colour_);
    if (has_gates_) state_.rights.gates |= named | (is_side ? king_ : 0);
    return has_gates_ && !is_side ? named != 0 : allow(named);
  }

  /// With gates, a shuffled rank has no letters of its own for castling.
  void finish() {
    if ((state_.rights.gates & king_) == 0 || (state_.rights.castling & king_) != 0) return;
    for (const Square rook : EachSquare(state_.rights.gates & rooks_)) allow(bit<Huge>(rook));
  }

  /// The rooks that K and Q stand for.
  [[nodiscard]] Huge outer_rooks() const { return outer_rook(true) | outer_rook(false); }

 private:
  [[nodiscard]] Huge on_file(int file) const { return file < width_ ? bit<Huge>(first_ + file) : 0; }

  [[nodiscard]] Huge outer_rook(bool kingside) const {
    const Square start =
        first_ + std::min(kingside ? rules_.rook_kingside_file : rules_.rook_queenside_file, width_ - 1);
    const Huge other_side = kingside ? king_ - 1 : -king_;
    const Huge found =
        rooks_ & span<Huge>(start, kingside ? first_ : first_ + width_ - 1) & ~(king_ == 0 ? 0 : other_side);
    return found == 0 ? 0 : bit<Huge>(kingside ? highest(found) : lowest(found));
  }

  bool allow(Huge rook) {
    if (king_ == 0 || (rook & rooks_ & ~king_) == 0) return false;
    const bool kingside = rook > king_;
    if (!compiled_.has_room_to_castle(colour_, kingside)) return false;
    const Huge same_side = kingside ? -king_ : king_ - 1;
    state_.rights.castling = (state_.rights.castling & ~(same_side & rooks_)) | king_ | rook;
    state_.castlers[colour_] = static_cast<std::uint8_t>(lowest(king_));
    return true;
  }

  State<Huge>& state_;
  const CompiledRules<Huge>& compiled_;
  const CastlingRules& rules_;
  Colour colour_;
  int width_;
  Square first_;
  bool has_gates_;
  Huge rooks_ = 0;
  Huge king_ = 0;
};

Huge set_of(const std::vector<Square>& squares) {
  Huge set = 0;
  for (const Square square : squares) set |= bit<Huge>(square);
  return set;
}

/// Where the man on `to` began an initial move over the named squares. Of two such moves it is the shorter,
/// since the longer would pass a square that was not named.
std::optional<Square> origin_of_trail(const State<Huge>& state, Square to, Huge named) {
  const CompiledRules<Huge>& compiled = state.compiled();
  const Variant& variant = compiled.variant;
  const Colour passer = opponent(state.turn);
  const Kind<Huge>& kind = state.kind(passer, state.at(to).type);
  std::optional<Square> nearest;
  for (const Square from : EachSquare(compiled.all_squares & ~state.occupied())) {
    if ((kind.first_moves[from] & bit<Huge>(to)) == 0) continue;
    if (!variant.allows_initial_move(passer, compiled.slots[state.at(to).type], compiled.board, from))
      continue;
    const Huge between = compiled.between(from, to);
    if ((named & ~(between | bit<Huge>(to))) != 0) continue;
    // A leap or a bent move may have passed a man.
    const auto [moves, captures] = kind.motion.targets(from, state.occupied() ^ bit<Huge>(to));
    if ((between & state.occupied() & named) != 0 && (moves & bit<Huge>(to)) == 0) continue;
    if (!nearest || count(between) < count(compiled.between(*nearest, to))) nearest = from;
  }
  return nearest;
}

}  // namespace

std::vector<Square> listed_squares(Huge squares) {
  std::vector<Square> list;
  for (const Square square : EachSquare(squares)) list.push_back(square);
  return list;
}

std::string grant_castling(State<Huge>& state, std::string_view letters) {
  std::string idle;
  for (const Colour colour : both_colours) {
    HomeRank rank(state, colour);
    for (const char letter : letters) {
      if (letter == in_case_of(colour, to_upper(letter)) && !rank.read(to_upper(letter))) idle += letter;
    }
    rank.finish();
  }
  return idle;
}

void grant_en_passant(State<Huge>& state, const std::vector<Square>& passed) {
  if (passed.empty()) return;
  const Huge named = set_of(passed);
  const Colour passer = opponent(state.turn);
  for (const Square to : EachSquare(state.men(passer))) {
    if (const std::optional<Square> from = origin_of_trail(state, to, named)) {
      state.leave_trail(make_move(*from, to));
      return;
    }
  }
}

std::string castling_letters(State<Huge> state) {
  const Board& board = state.compiled().board;

  std::string field;
  for (const Colour colour : both_colours) {
    const Huge castlers = state.rights.castling & state.men(colour);
    const Huge king = castlers & bit<Huge>(state.castlers[colour]);
    const bool by_file = state.compiled().variant.castling.shuffled ||
                         (castlers & ~king & ~HomeRank(state, colour).outer_rooks()) != 0;
    std::string sides;
    for (const Square rook : EachSquare(castlers ^ king)) {
      const char side = rook > state.castlers[colour] ? 'K' : 'Q';
      sides.insert(sides.begin(), in_case_of(colour, by_file ? 'A' + board.file(rook) : side));
    }
    field += sides;
    for (const Square gate :
         EachSquare(state.rights.gates & state.men(colour) & ~(by_file ? castlers ^ king : castlers)))
      field += in_case_of(colour, 'A' + board.file(gate));
  }
  return field;
}

void grant_bought_armies(State<Huge>& state, const Setup& setup) {
  const CompiledRules<Huge>& compiled = state.compiled();
  state.bought = setup.bought;
  Huge fresh = set_of(setup.unmoved_pawns);
  if (const Huge wrong = fresh & ~state.men(compiled.pawn); wrong != 0)
    throw InputError(fmt::format("no pawn stands on {}, which is listed as unmoved",
                                 squares_text(compiled.board, listed_squares(wrong))));
  for (const Colour colour : both_colours) {
    if (state.bought[colour]) {
      state.rights.castling &= ~state.men(colour);
      continue;
    }
    fresh &= ~state.men(colour);
    for (const Square square : EachSquare(state.men(colour, compiled.pawn)))
      fresh |=
          compiled.variant.double_step.region[colour].has(compiled.board, square) ? bit<Huge>(square) : 0;
  }
  state.rights.moved = ~fresh;
}

Huge unmoved_pawns(const State<Huge>& state) {
  const Huge bought = (state.bought.white ? state.men(Colour::white) : 0) |
                      (state.bought.black ? state.men(Colour::black) : 0);
  return bought & state.men(state.compiled().pawn) & ~state.rights.moved;
}

}  // namespace ashta::game
