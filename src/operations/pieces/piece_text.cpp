#include <fmt/core.h>

#include "operations/common/diagram.hpp"
#include "operations/pieces/card_sentences.hpp"
#include "operations/pieces/move_legend.hpp"
#include "operations/pieces/piece_text.hpp"
#include "piece/orbits.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

std::string reason_text(const PieceCard& card) {
  if (!card.bare_king) return paragraph("Not solved: " + card.unsolved + ".");
  if (std::string steps = joined(no_mate_steps(card), " "); !steps.empty()) {
    steps.front() = to_lower(steps.front());
    return paragraph("Proved: no mate even exists, since " + steps);
  }
  const std::string caveat = move_limit_caveat(*card.bare_king);
  return caveat.empty() ? caveat : paragraph(caveat);
}

/// That of the first card that has one, as a line.
std::string any_move_limit_caveat(const std::vector<PieceCard>& cards) {
  for (const PieceCard& card : cards) {
    const std::string caveat = move_limit_caveat(card.bare_king.value_or(BareKingResult()));
    if (!caveat.empty()) return caveat + '\n';
  }
  return {};
}

std::string orbit_phrase(const OrbitUse& use) {
  const auto all = std::ssize(use.orbit.members);
  return fmt::format("({},{}) {}{}{}{}{}", use.orbit.leap.x, use.orbit.leap.y, kind_name(use.orbit.kind),
                     use.rides ? ", ridden" : "",
                     use.range > 0 ? fmt::format(" up to {} steps", use.range) : "",
                     use.hops ? ", with hops" : "",
                     use.directions < all ? fmt::format(", {} of {} ways", use.directions, all) : "");
}

std::string facts_text(const PieceCard& card, const Board& board) {
  std::vector<Row> rows;
  for (const OrbitUse& use : card.orbits) rows.push_back({rows.empty() ? "Orbits" : "", orbit_phrase(use)});
  const bool has_all = card.symmetries.size() == symmetries_of(board).size();
  rows.push_back({"Symmetries", has_all ? fmt::format("all {} of the board", card.symmetries.size())
                                        : listed(card.symmetries)});
  rows.push_back({"Mobility", fmt::format("{:.2f} on average, from {} to {}", card.mobility.mean,
                                          card.mobility.min, card.mobility.max)});
  rows.push_back({"Regions", std::to_string(card.regions)});
  rows.push_back({"Diameter", counted(card.diameter, "move")});
  const std::string reach = reach_phrase(card);
  for (const std::string_view clause : split(reach, ";"))
    rows.push_back({clause.starts_with(' ') ? "" : "Reach", std::string(trimmed(clause))});
  rows.push_back({"Colour", colour_phrase(card)});
  if (card.bare_king)
    rows.push_back(
        {"Bare king", fmt::format("wins {} of {} positions with White to move",
                                  with_commas(card.bare_king->won), with_commas(card.bare_king->legal))});
  if (card.known_as) rows.push_back({"Games", joined(card.known_as->games, ", ")});
  if (card.known_as && !card.known_as->aliases.empty())
    rows.push_back({"Also called", joined(card.known_as->aliases, ", ")});
  return table_text("<<", rows);
}

}  // namespace

std::string piece_title(const PieceCard& card) {
  const std::string name = card.called.empty() ? card.known_as.value_or(AtlasEntry()).name : card.called;
  return printable(card.betza) + (name.empty() ? "" : fmt::format(" ({})", name));
}

std::string_view wins_name(Wins wins) {
  constexpr std::array names{"always", "sometimes", "never"};
  return names.at(static_cast<std::size_t>(wins));
}

std::string_view proof_name(NoMate proof) {
  constexpr std::array names{"keeps_colour", "changes_colour", "no_neighbours", "no_attacks"};
  return names.at(static_cast<std::size_t>(proof));
}

std::string_view colour_habit(const PieceCard& card) {
  if (card.colour_bound) return "bound";
  return card.colour_switching ? "switching" : "mixed";
}

std::string piece_text(const PieceCard& card, const MoveDiagram& diagram) {
  const Board& board = diagram.board;
  std::vector<Row> legend;
  for (const auto& [mark, meaning] : legend_of(diagram))
    legend.push_back({"", std::string(1, mark_symbol(mark)), meaning});
  const auto symbol = [&](Square square) { return std::string(1, mark_symbol(diagram.marks[square])); };
  const auto mobility = [&](Square square) {
    return std::to_string(card.mobility.by_square[board.rank(square)][board.file(square)]);
  };
  return fmt::format("{}{}\n{}\nFrom {}:\n\n{}\n{}\nMoves from each square of an empty board:\n\n{}",
                     paragraph(fmt::format("{} has {:.2f} moves on average on {}{}, and {}.",
                                           piece_title(card), card.mobility.mean, card.board,
                                           card.needs_other_men ? " when alone" : "", result_phrase(card))),
                     reason_text(card), facts_text(card, board), board.square_name(diagram.from),
                     grid_text(board, symbol), table_text("<<<", legend),
                     grid_text(board, mobility, card.mobility.max < 100 ? 2 : 3));
}

std::string comparison_table(const std::vector<PieceCard>& cards, const Row& last) {
  std::vector<Row> rows{
      {"Name", "Betza", "Mobility", "Regions", "Diameter", "Colour", "Won", "Longest", last.front()}};
  for (const PieceCard& card : cards) {
    const BareKingResult result = card.bare_king.value_or(BareKingResult());
    rows.push_back({card.known_as ? card.known_as->name : "-", printable(card.betza),
                    fmt::format("{:.2f}", card.mobility.mean), std::to_string(card.regions),
                    std::to_string(card.diameter), std::string(colour_habit(card)),
                    card.bare_king ? percentage(result.won, result.legal) : "?",
                    result.won > 0 ? std::to_string(result.longest_win) : "-", last.at(rows.size())});
  }
  return table_text("<<>>><>><", rows) +
         "\nWon and Longest are for king and piece against a bare king: the share of positions, and the "
         "moves.\n" +
         any_move_limit_caveat(cards);
}

std::string atlas_text(const std::vector<PieceCard>& cards, const std::string& board) {
  if (cards.empty()) return "No piece of the atlas fits that.\n";
  Row games{"Games"};
  for (const PieceCard& card : cards)
    games.push_back(joined(card.known_as.value_or(AtlasEntry()).games, ", "));
  return fmt::format("{} of the atlas, on {}.\n\n{}", counted(cards.size(), "piece"), board,
                     comparison_table(cards, games));
}

}  // namespace ashta::operations
