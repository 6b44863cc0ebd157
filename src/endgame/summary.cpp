#include "endgame/summary.hpp"

#include <bit>

#include "endgame/best_play.hpp"
#include "piece/names.hpp"
#include "support/text.hpp"
#include "variant/fen.hpp"

namespace ashta {
namespace {

/// A table tells like pieces apart, so it holds each placement this many times. Like pawns it holds once.
std::uint64_t orders_of_like_pieces(const Material& men) {
  std::uint64_t orders = 1;
  for (auto man = men.begin(); man != men.end(); ++man) {
    if (!is_pawn(*man)) orders *= static_cast<std::uint64_t>(std::count(men.begin(), man + 1, *man));
  }
  return orders;
}

SideToMove count_outcomes(const Table& table, Colour to_move, std::uint64_t orders) {
  SideToMove side;
  side.wins_by_moves = {0};
  const SliceIndex& index = table.geometry().index();
  for (int slice = 0; slice < index.slices(); ++slice) {
    const auto weight = static_cast<std::uint64_t>(index.placement(slice).weight);
    const SliceLog& log = table.log(to_move, slice);
    side.all.legal += weight * log.legal;
    side.quiet.legal += weight * log.quiet;
    side.quiet.won += weight * log.quiet_won;
    side.quiet.lost += weight * log.quiet_lost;
    for (const LogEntry& entry : log.entries) {
      if (entry.value.is_loss()) side.all.lost += weight * entry.positions;
      if (!entry.value.is_win()) continue;
      side.longest_win = std::max(side.longest_win, full_moves(entry.value.plies()));
      side.wins_by_moves.resize(side.longest_win + 1);
      side.wins_by_moves[full_moves(entry.value.plies())] += weight * entry.positions;
      side.all.won += weight * entry.positions;
    }
  }
  for (std::uint64_t& wins : side.wins_by_moves) wins /= orders;
  for (Outcomes* outcomes : {&side.all, &side.quiet}) {
    for (std::uint64_t* count : {&outcomes->legal, &outcomes->won, &outcomes->lost}) *count /= orders;
    outcomes->drawn = outcomes->legal - outcomes->won - outcomes->lost;
  }
  return side;
}

/// The first position with a value that is known to occur.
Squares first_with_value(const Table& table, Colour to_move, Value value) {
  std::optional<Address> first;
  for (int slice = 0; !first; ++slice) {
    table.for_each_word(to_move, slice, value, [&](std::size_t word, Word bits) {
      if (!first) first = {slice, static_cast<BitOffset>((word * word_bits) + std::countr_zero(bits))};
    });
  }
  return table.geometry().squares_at(*first);
}

std::vector<PieceMeaning> meanings(const Rules& rules, const Material& men) {
  std::string letters;
  for (const Man man : men) letters += man.letter;
  if (contains(letters, pawn_letter)) letters += rules.promotions();
  std::vector<PieceMeaning> pieces;
  for (const char letter : letters) {
    if (std::ranges::count(pieces, letter, &PieceMeaning::letter) > 0) continue;
    pieces.push_back({letter, rules.piece(letter).betza, std::string(name_of(rules.piece(letter).rays))});
  }
  return pieces;
}

}  // namespace

Ending solve_and_summarise(Tablebase& tables, const Material& men, const JobOptions& job) {
  const Table& table = tables.solve(men, job);
  const Board& board = tables.rules().board();
  const Canonical material = canonical(tables.rules(), men);
  const auto summarise = [&](Colour to_move) {
    SideToMove side = count_outcomes(table, material.side(to_move), orders_of_like_pieces(men));
    if (side.longest_win == 0) return side;
    const Squares squares =
        first_with_value(table, material.side(to_move), Value::mate_in((2 * side.longest_win) - 1));
    Position longest{.men = {}, .to_move = to_move, .en_passant = {}};
    for (std::size_t man = 0; man < men.size(); ++man) {
      longest.men.push_back(
          {men[material.origin[man]], material.flipped ? board.half_turned(squares[man]) : squares[man]});
    }
    side.longest_win_fen = to_fen(board, longest);
    side.longest_win_line = best_line(tables, longest);
    return side;
  };
  return {.material = material_name(men),
          .pieces = meanings(tables.rules(), men),
          .white = summarise(Colour::white),
          .black = summarise(Colour::black)};
}

Ending solve(std::string_view material, const RuleOptions& rules, const JobOptions& job) {
  Tablebase tables(rules);
  return solve_and_summarise(tables, parse_material(tables.rules(), material), job);
}

}  // namespace ashta
