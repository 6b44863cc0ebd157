// Walks a problem's play one move at a time, to list it. Every fact in it is the answer of an exact search.
#pragma once

#include "problem/search.hpp"
#include "problem/solution.hpp"

namespace ashta::problem {

/// For one thread.
class Variations {
 public:
  Variations(const game::History& history, Stipulation stipulation, const SolvingOptions& options,
             std::unique_ptr<Search> search);

  [[nodiscard]] Search& search() const { return *search_; }

  /// For a direct mate or a selfmate: whether an attacker's move fulfils it within so many, itself included.
  [[nodiscard]] bool succeeds(game::Move attack, int moves);
  /// For a move that takes just so many.
  [[nodiscard]] Attack play_after(game::Move attack, int moves);
  /// For a first move that fails: nothing if it has too many refutations, or ends the game.
  [[nodiscard]] std::optional<Try> as_try(game::Move attack);

  /// The legal moves after some, unless those have ended the game.
  [[nodiscard]] game::Moves moves_after(std::span<const game::Move> line);
  /// For a helpmate: adds the solutions that start with `line` and take `plies` more, until there are `most`.
  void add_lines(game::Moves line, int plies, std::size_t most, std::vector<game::Moves>& lines);
  [[nodiscard]] std::vector<NamedMove> named(std::span<const game::Move> line);

 private:
  struct Answers {
    game::Moves quickest;
    int moves = 0;
  };

  void enter(game::Move move);
  void leave();
  [[nodiscard]] game::Moves legal_moves();
  [[nodiscard]] NamedMove named(game::Move move);
  /// Those that are left after an attacker's move, if he has so many with it.
  [[nodiscard]] int plies_after_attack(int moves) const {
    return (2 * moves) - (defender_may_end_it_ ? 1 : 2);
  }
  /// The attacker's, within so many moves.
  [[nodiscard]] Answers answers(int moves);
  void add_defences(Attack& attack, const game::Moves& defences);
  void add_longest_defence(Attack& attack, const game::Moves& defences);
  [[nodiscard]] Defence defence_with(game::Move defence, const Answers& found);

  const SolvingOptions& options_;
  int moves_;
  bool defender_may_end_it_;
  std::unique_ptr<Search> search_;
  Course<game::Huge> course_;
  /// What the course has played.
  game::Moves line_;
};

}  // namespace ashta::problem
