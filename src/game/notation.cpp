#include "game/notation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/legal.hpp"
#include "support/text.hpp"

namespace ashta::game {
namespace {

char san_letter(const Tables<Wide>& tables, Type type) {
  const PieceDefinition& piece = tables.piece(type);
  return piece.synonym == 0 ? piece.letter : piece.synonym;
}

/// Castling is written as the king's move, unless that could be taken for another.
Square castling_square_shown(const State<Wide>& state, Move move) {
  const Square to = state.castling_targets(move).first;
  const Wide steps =
      state.kind(state.turn, state.at(move.from).type).motion.targets(move.from, state.occupied()).moves;
  const bool is_unclear = to == move.from || (steps & ~state.occupied() & bit<Wide>(to)) != 0;
  return state.tables().variant.castling.shuffled || is_unclear ? move.to : to;
}

/// As much of the starting square as tells this move from those of like men.
std::string origin_shown(const State<Wide>& state, Move move, const Moves& legal) {
  const Board& board = state.tables().board;
  const Type type = state.at(move.from).type;
  const std::string name = board.square_name(move.from);
  if (type == state.tables().pawn && state.captures(move)) return name.substr(0, 1);
  Wide rivals = 0;
  for (const Move other : legal) {
    if (other.from != move.from && other.to == move.to && other.action == move.action &&
        other.gates() == move.gates() && state.at(other.from).type == type)
      rivals |= bit<Wide>(other.from);
  }
  if (rivals == 0) return {};
  if ((rivals & state.tables().files[move.from]) == 0) return name.substr(0, 1);
  const Square first = move.from - board.file(move.from);
  return (rivals & span<Wide>(first, first + board.width() - 1)) == 0 ? name.substr(1)
                                                                      : board.square_name(move.from);
}

std::string unmarked_san(const State<Wide>& state, Move move, const Moves& legal) {
  const Tables<Wide>& tables = state.tables();
  const std::string to = tables.board.square_name(move.to);
  if (move.drops()) {
    const Type type = move.action == Action::drop ? move.piece : state.kind(state.turn, move.piece).promoted;
    return fmt::format("{}@{}", san_letter(tables, type), to);
  }
  const std::string suffix =
      move.piece == no_type ? "" : std::string{move.gates() ? '/' : '=', tables.piece(move.piece).letter};
  if (move.castles())
    return (move.to > move.from ? "O-O" : "O-O-O") + suffix +
           (move.gates() ? tables.board.square_name(move.gate()) : "");
  const Type type = state.at(move.from).type;
  return fmt::format("{}{}{}{}{}", type == tables.pawn ? "" : std::string(1, san_letter(tables, type)),
                     origin_shown(state, move, legal), state.captures(move) ? "x" : "", to, suffix);
}

/// Without the marks that people add or leave out.
std::string bare_san(std::string_view text) {
  std::string bare(text.substr(0, text.find_last_not_of("+#!?") + 1));
  if (bare.starts_with("0-0")) std::ranges::replace(bare, '0', 'O');
  std::erase(bare, '=');
  return bare;
}

}  // namespace

std::string to_uci(const State<Wide>& state, Move move) {
  const Tables<Wide>& tables = state.tables();
  const std::string from = tables.board.square_name(move.from);
  const std::string to =
      tables.board.square_name(move.action == Action::castle ? castling_square_shown(state, move) : move.to);
  if (move.piece == no_type) return from + to;
  const char letter = tables.piece(move.piece).letter;
  if (move.drops()) return fmt::format("{}{}@{}", move.action == Action::drop ? "" : "+", letter, to);
  if (move.action == Action::promote || move.action == Action::demote)
    return from + to + (move.action == Action::promote ? '+' : '-');
  return (move.action == Action::castle_and_gate_rook ? to + from : from + to) + to_lower(letter);
}

std::string to_san(State<Wide> state, Move move, const Moves& legal) {
  std::string san = unmarked_san(state, move, legal);
  state.play(move);
  Moves replies;
  if (state.in_check(state.turn)) san += count_moves(state, replies) == 0 ? '#' : '+';
  return san;
}

Move read_move(const State<Wide>& state, std::string_view text, const Moves& legal) {
  for (const Move move : legal) {
    if (to_uci(state, move) == text) return move;
  }
  Moves meant;
  std::ranges::copy_if(legal, std::back_inserter(meant), [&](Move move) {
    return bare_san(unmarked_san(state, move, legal)) == bare_san(text);
  });
  if (meant.size() == 1) return meant.front();
  throw InputError(fmt::format("move {}: {}", in_quotes(text),
                               meant.empty()
                                   ? "no legal move is written so, in SAN or UCI"
                                   : "it could be several; write it as in " + to_uci(state, meant.front())));
}

}  // namespace ashta::game
