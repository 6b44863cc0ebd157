#include "ashta/game.hpp"

#include "game/history.hpp"
#include "game/legal.hpp"
#include "game/move_text.hpp"
#include "support/text.hpp"
#include "variant/resolve.hpp"

namespace ashta {

Game::Game(const RuleOptions& rules, std::string_view fen)
    : rules_(rules), history_(std::make_unique<game::History>(resolve(rules), fen)) {}
Game::Game(RuleOptions rules, const game::History& history)
    : rules_(std::move(rules)), history_(std::make_unique<game::History>(history)) {}
Game::Game(const Game& other) : Game(other.rules_, *other.history_) {}
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
  if (this == &other) return *this;
  rules_ = other.rules_;
  *history_ = *other.history_;
  return *this;
}

Game Game::from(std::string_view fen) const { return {rules_, game::History(history_->compiled(), fen)}; }

std::string Game::variant() const { return history_->state().compiled().variant.info.name; }

std::string Game::fen() const { return game::fen_of(history_->state(), history_->clocks()); }

std::vector<LegalMove> Game::legal_moves() const {
  std::vector<LegalMove> moves;
  for (const game::Move move : history_->legal_moves())
    moves.push_back({game::to_uci(history_->state(), move),
                     game::to_san(history_->state(), move, history_->legal_moves())});
  return moves;
}

bool Game::white_to_move() const { return history_->state().turn == Colour::white; }

bool Game::in_check() const { return game::is_threatened(history_->state()); }

Outcome Game::outcome() const {
  const auto [fate, reason] = history_->verdict();
  if (fate == Fate::none) return {};
  if (fate == Fate::draw) return {GameResult::draw, std::string(reason)};
  const bool white_wins = (fate == Fate::win) == (history_->state().turn == Colour::white);
  return {white_wins ? GameResult::white_wins : GameResult::black_wins, std::string(reason)};
}

void Game::play(std::string_view move) {
  history_->play(game::read_move(history_->state(), trimmed(move), history_->legal_moves()));
}

bool Game::take_back() {
  if (history_->plies() == 0) return false;
  history_->take_back();
  return true;
}

}  // namespace ashta
