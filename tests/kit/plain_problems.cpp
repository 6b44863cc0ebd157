#include "kit/plain_problems.hpp"

#include <algorithm>

#include "game/move_text.hpp"
#include "support/random.hpp"

namespace ashta::test {
namespace {

bool has_met(const game::History& history, Aim aim) {
  const auto [fate, reason] = history.verdict();
  return fate == (history.state().turn == aim.side ? aim.fate : reversed(aim.fate)) &&
         reason != "repetition" && reason != "perpetual check";
}

}  // namespace

bool forces_after(game::History& history, game::Move move, Aim aim, int plies) {
  history.play(move);
  bool forces = has_met(history, aim);
  if (history.verdict().fate == Fate::none && plies > 1) {
    const game::Moves moves = history.legal_moves();
    const auto next_forces = [&](game::Move next) { return forces_after(history, next, aim, plies - 1); };
    forces = history.state().turn == aim.side ? std::ranges::any_of(moves, next_forces)
                                              : std::ranges::all_of(moves, next_forces);
  }
  history.take_back();
  return forces;
}

std::vector<std::string> plain_helpmates(game::History& history, int plies) {
  std::vector<std::string> lines;
  if (plies == 0 && has_met(history, {history.state().turn, Fate::loss})) lines.emplace_back();
  if (plies == 0 || history.verdict().fate != Fate::none) return lines;
  for (const game::Move move : game::Moves(history.legal_moves())) {
    history.play(move);
    const std::vector<std::string> rests = plain_helpmates(history, plies - 1);
    history.take_back();
    for (const std::string& rest : rests)
      lines.push_back(game::to_uci(history.state(), move) + (rest.empty() ? "" : " ") + rest);
  }
  return lines;
}

game::History random_game(const Game& start, int seed) {
  Random random(17, seed);
  game::History history = history_of(start);
  while (history.verdict().fate == Fate::none && history.plies() < 300)
    history.play(history.legal_moves()[random.below(history.legal_moves().size())]);
  return history;
}

}  // namespace ashta::test
