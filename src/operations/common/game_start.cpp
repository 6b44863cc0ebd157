#include "operations/common/game_start.hpp"

#include "game/history.hpp"
#include "notation/piece_list.hpp"
#include "operations/common/rule_warnings.hpp"
#include "operations/common/shared_options.hpp"
#include "support/option_error.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

/// Of a game as people write it, such as "1. e4 e5 2.Nf3".
std::vector<std::string> moves_in(std::string_view text) {
  std::vector<std::string> moves;
  for (std::string_view move : words_of(text, " ,\t\r\n")) {
    move.remove_prefix(move.rfind('.') + 1);
    if (!move.empty()) moves.emplace_back(move);
  }
  return moves;
}

}  // namespace

void GameStart::declare_rules_and_fen(Options& table) {
  add_rules(table, rules);
  table.add("--fen FEN", fen, "The position to start from (default: the variant's)");
}

void GameStart::declare(Options& table) {
  declare_rules_and_fen(table);
  table.add("--moves MOVES", moves, "Moves to play first, in SAN or UCI");
}

Game GameStart::game(const Context& context, std::vector<std::string>* record) const {
  const Variant variant = resolve_and_warn(rules, context);
  Game game =
      in_option("fen", [&] { return start_game(variant, as_fen(variant, fen, {.allows_castling = true})); });
  for (const std::string& text : context.front == Front::command ? moves_in(joined(moves, " ")) : moves) {
    context.check_stop();
    const std::vector<LegalMove> legal = record == nullptr ? std::vector<LegalMove>() : game.legal_moves();
    in_option("moves", [&] { game.play(text); });
    const auto found = std::ranges::find(legal, text, &LegalMove::uci);
    if (record != nullptr) record->push_back(found == legal.end() ? text : found->san);
  }
  return game;
}

}  // namespace ashta::operations
