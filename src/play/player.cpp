#include "play/player.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/history.hpp"
#include "support/child_process.hpp"
#include "support/decoding.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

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
    if (stop_.stop_requested()) throw Cancelled();
    return move;
  }

 private:
  const PlayerOptions& options_;
  Engine engine_;
  std::stop_token stop_;
};

class UciPlayer final : public Player {
 public:
  UciPlayer(const PlayerOptions& options, const Game& game, double patience, std::stop_token stop)
      : options_(options), name_(options.name), patience_(patience), stop_(std::move(stop)) {
    try {
      launch(game);
    } catch (const Forfeit& failure) {
      throw InputError(fmt::format("{} is no UCI engine: {}", in_quotes(decoded(options.command.front())),
                                   failure.detail));
    }
  }

  [[nodiscard]] std::string name() const override {
    return name_.empty() ? decoded(options_.command.front()) : name_;
  }

  void start(const Game& game) override {
    try {
      if (!process_) launch(game);
    } catch (const InputError& error) {
      process_.reset();
      throw Forfeit{"crash", error.what()};
    }
    process_->send("ucinewgame\nisready");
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
    process_->send(fmt::format("position fen {}{}{}\n{}", turn.first_fen, turn.moves.empty() ? "" : " moves",
                               turn.moves, go));
    const std::string answer = turn.seconds_left
                                   ? await("bestmove", (*turn.seconds_left)[mover_of(turn)], "time")
                                   : await("bestmove", patience_, "no answer");
    const std::vector<std::string_view> words = words_of(answer);
    return std::string(words.size() > 1 ? words[1] : "");
  }

 private:
  /// Waits for a line that starts with `word`, and returns it. A program that does not send one in time
  /// forfeits and is killed; the next game starts it again.
  std::string await(std::string_view word, double seconds, const std::string& reason_if_silent,
                    const std::function<void(const std::string&)>& on_other = {}) {
    const Stopwatch watch;
    std::string line;
    ChildProcess::Status status = ChildProcess::Status::line;
    while (watch.seconds() <= seconds && (status = process_->receive(line, seconds - watch.seconds(),
                                                                     stop_)) == ChildProcess::Status::line) {
      if (line.starts_with(word)) return line;
      if (on_other) on_other(line);
    }
    process_.reset();
    if (status == ChildProcess::Status::gone)
      throw Forfeit{"crash", fmt::format("it ended before its '{}'", word)};
    throw Forfeit{reason_if_silent, fmt::format("it gave no '{}' in {:.2f} s", word, seconds)};
  }

  void launch(const Game& game) {
    process_ = std::make_unique<ChildProcess>(options_.command);
    process_->send("uci");
    std::string variants;
    await("uciok", patience_, "no answer", [&](const std::string& line) {
      if (line.starts_with("id name ") && name_.empty())
        name_ = printable(first_characters(line.substr(8), 60));
      if (line.starts_with("option name UCI_Variant ")) variants = line + " ";
    });
    const auto set = [&](std::string_view option, std::string_view value) {
      process_->send(fmt::format("setoption name {} value {}", option, value));
    };
    const Variant& variant = variant_of(game);
    const bool is_chess =
        variant.source.empty() && (variant.info.name == "chess" || variant.info.name == "chess960");
    const RuleOptions usual;
    const RuleOptions& rules = game.rules();
    if (!rules.pieces.empty() || rules.board != usual.board || rules.promote != usual.promote ||
        rules.stalemate != usual.stalemate)
      throw InputError("a UCI program can be told only of a variant; put the rules in a variants file");
    if (!is_chess &&
        (variants.empty() ||
         (variant.source.empty() && variants.find(" " + variant.info.name + " ") == std::string::npos)))
      throw InputError(fmt::format("{} does not play {}", in_quotes(name()), variant.info.name));
    if (!variant.source.empty()) set("VariantPath", std::filesystem::absolute(rules.variants_file).string());
    if (!is_chess) set("UCI_Variant", variant.info.name);
    if (variant.castling.shuffled) set("UCI_Chess960", "true");
    for (const auto& [option, value] : options_.uci_options) set(option, value);
  }

  const PlayerOptions& options_;
  std::string name_;
  double patience_;
  std::stop_token stop_;
  std::unique_ptr<ChildProcess> process_;
};

}  // namespace

std::unique_ptr<Player> make_player(const PlayerOptions& options, const Game& game, double patience_seconds,
                                    const std::stop_token& stop) {
  if (options.command.empty()) return std::make_unique<OwnPlayer>(options, stop);
  return std::make_unique<UciPlayer>(options, game, patience_seconds, stop);
}

}  // namespace ashta::play
