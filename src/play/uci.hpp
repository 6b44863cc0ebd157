// The engine behind the Universal Chess Interface, with Fairy-Stockfish's options for variants.
#pragma once

#include <mutex>
#include <span>
#include <thread>

#include "ashta/engine.hpp"
#include "variant/catalogue.hpp"

namespace ashta::play {

using Words = std::span<const std::string_view>;

class UciSession {
 public:
  /// `say` gets one line at a time, from any thread but never twice at once. Throws InputError if the rules
  /// are bad.
  UciSession(RuleOptions rules, EngineOptions options, std::function<void(const std::string&)> say);
  UciSession(const UciSession&) = delete;
  UciSession& operator=(const UciSession&) = delete;
  ~UciSession() { halt(); }

  /// False after "quit".
  bool hear(std::string_view line);
  /// At the end of the input: lets a search with a limit run out, and stops any other.
  void finish();
  void say(const std::string& line);

 private:
  bool obey(std::string_view command, Words words);
  void introduce();
  void set_option(Words words);
  void set_engine_option(const std::string& name, const std::string& value);
  void change_rules(const RuleOptions& rules, const Catalogue& catalogue, bool shuffled);
  void set_position(Words words);
  void go(Words words);
  void count_games(int depth, const std::stop_token& stop);
  void think(const SearchLimits& limits, const std::stop_token& stop);
  void get_ready();
  void halt();

  std::function<void(const std::string&)> say_;
  std::mutex saying_;
  RuleOptions rules_;
  /// The variants file is read when it is named, and not again for each choice of variant.
  Catalogue catalogue_;
  bool shuffled_ = false;
  EngineOptions options_;
  double overhead_seconds_ = 0.01;
  Game start_;
  Game game_;
  Engine engine_;
  bool is_ready_ = false;
  /// The search has no limit, or is `infinite` or `ponder`, so it sends `bestmove` only once it is stopped.
  bool is_endless_ = false;
  bool is_counting_ = false;
  std::jthread thinker_;
};

}  // namespace ashta::play
