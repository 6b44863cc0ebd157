// The options that choose a position of a whole game.
#pragma once

#include "ashta/game.hpp"
#include "operations/operation.hpp"

namespace ashta::operations {

struct GameStart {
  RuleOptions rules;
  std::string fen;
  std::vector<std::string> moves;

  void declare_rules_and_fen(Options& table);
  /// Those, and the moves.
  void declare(Options& table);

  /// Resolves the rules and plays the moves. Adds each move's SAN to `record`, if there is one.
  [[nodiscard]] Game game(const Context& context, std::vector<std::string>* record = nullptr) const;
};

}  // namespace ashta::operations
