#include "play/player.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "play/same_moves.hpp"
#include "support/decoding.hpp"
#include "support/stopping.hpp"
#include "support/text.hpp"

namespace ashta::play {
namespace {

Colour mover_of(const Turn& turn) { return turn.game.white_to_move() ? Colour::white : Colour::black; }

class OwnPlayer final : public Player {
 public:
  OwnPlayer(const PlayerOptions& options, std::stop_token stop)
      : options_(options), engine_(options.engine), stop_(std::move(stop)) {}

  [[nodiscard]] std::string name() const override {
    return options_.name.empty() ? "Ashtapada" : options_.name;
  }
  void start(const Game& game) override { engine_.start(game); }

  [[nodiscard]] std::string choose(const Turn& turn) override {
    // A busy machine can hold a thread up for this long.
    constexpr double reserve = 0.05;
    SearchLimits limits =
        turn.seconds_left ? limits_for_clock((*turn.seconds_left)[mover_of(turn)] - reserve, turn.increment)
                          : SearchLimits();
    limits.depth = options_.depth;
    limits.nodes = options_.nodes;
    std::string move = engine_.search(turn.game, limits, stop_).line.front();
    if (stop_requested(stop_)) throw Cancelled();
    return move;
  }

 private:
  const PlayerOptions& options_;
  Engine engine_;
  std::stop_token stop_;
};

/// Before the match, a program that does not answer is bad input and no forfeit.
std::unique_ptr<UciProgram> launched(const PlayerOptions& options, const Game& game, double patience,
                                     const std::stop_token& stop) {
  try {
    return std::make_unique<UciProgram>(options, game, patience, stop);
  } catch (const Forfeit& failure) {
    throw InputError(
        fmt::format("{} is no UCI engine: {}", in_quotes(decoded(options.command.front())), failure.detail));
  }
}

class UciPlayer final : public Player {
 public:
  UciPlayer(const PlayerOptions& options, const Game& game, double patience, std::stop_token stop)
      : options_(options),
        patience_(patience),
        stop_(std::move(stop)),
        program_(launched(options, game, patience, stop_)),
        name_(program_->name()) {}

  [[nodiscard]] std::string name() const override { return name_; }

  void start(const Game& game) override {
    try {
      if (!program_) program_ = std::make_unique<UciProgram>(options_, game, patience_, stop_);
    } catch (const InputError& error) {
      throw Forfeit{"crash", error.what()};
    }
    program_->send("ucinewgame\nisready");
    await("readyok", patience_, "no answer");
  }

  [[nodiscard]] std::string choose(const Turn& turn) override {
    std::string go = "go";
    if (turn.seconds_left) {
      go += fmt::format(" wtime {0:.0f} btime {1:.0f} winc {2:.0f} binc {2:.0f}",
                        std::max(1000 * turn.seconds_left->white, 1.0),
                        std::max(1000 * turn.seconds_left->black, 1.0), 1000 * turn.increment);
    }
    if (options_.depth > 0) go += fmt::format(" depth {}", options_.depth);
    if (options_.nodes > 0) go += fmt::format(" nodes {}", options_.nodes);
    program_->send_position(turn.first_fen, turn.moves);
    program_->send(go);
    const std::string answer = turn.seconds_left
                                   ? await("bestmove", (*turn.seconds_left)[mover_of(turn)], "time")
                                   : await("bestmove", patience_, "no answer");
    const std::vector<std::string_view> words = words_of(answer);
    return std::string(words.size() > 1 ? words[1] : "");
  }

 private:
  /// A program that does not answer in time forfeits and is killed; the next game starts it again.
  std::string await(std::string_view word, double seconds, const std::string& reason_if_silent) {
    try {
      return program_->await({word}, seconds, reason_if_silent);
    } catch (const Forfeit&) {
      program_.reset();
      throw;
    }
  }

  const PlayerOptions& options_;
  double patience_;
  std::stop_token stop_;
  std::unique_ptr<UciProgram> program_;
  std::string name_;
};

}  // namespace

std::unique_ptr<Player> make_player(const PlayerOptions& options, const Game& game, double patience_seconds,
                                    const std::stop_token& stop) {
  if (options.command.empty()) return std::make_unique<OwnPlayer>(options, stop);
  return std::make_unique<UciPlayer>(options, game, patience_seconds, stop);
}

std::optional<std::string> vet_player(const PlayerOptions& options, const Game& game, double patience_seconds,
                                      const std::stop_token& stop) {
  const auto changes_rules = [](const auto& option) { return lower_case(option.first) == "uci_variant"; };
  if (options.command.empty() ||
      (is_plain_chess(game) && std::ranges::none_of(options.uci_options, changes_rules)))
    return std::nullopt;
  const std::unique_ptr<UciProgram> program = launched(options, game, patience_seconds, stop);
  if (check_same_moves(*program, game, patience_seconds)) return std::nullopt;
  return fmt::format("{} does not answer 'go perft', so its moves in {} were not compared with ours",
                     in_quotes(program->name()), game.variant());
}

}  // namespace ashta::play
