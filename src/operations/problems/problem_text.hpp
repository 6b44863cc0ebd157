// A problem's solution as problemists write it, and as plain lists.
#pragma once

#include "operations/common/letters.hpp"
#include "problem/solution.hpp"

namespace ashta::operations {

struct ProblemReport {
  problem::Stipulation stipulation;
  Game game;
  Letters letters;
  problem::Solution solution;
};

/// From the key to the end. A threat follows a pass, which is "0000" in UCI and "--" in SAN.
struct Variation {
  std::vector<problem::NamedMove> moves;
  /// The attacker had a choice somewhere after the key.
  bool has_dual = false;
};

struct KeyPlay {
  problem::NamedMove move;
  /// Of its shortest solution. A helpmate's may have a half.
  double moves = 0;

  std::vector<Variation> variations;
};

/// For a helpmate, the variations are its listed solutions.
[[nodiscard]] std::vector<KeyPlay> play_by_key(const problem::Solution& solution);
[[nodiscard]] std::vector<std::string> san_of(std::span<const problem::NamedMove> moves);
/// Each once.
[[nodiscard]] std::string letters_on_board(const Game& game);

[[nodiscard]] std::string solution_sentence(const ProblemReport& report);
/// The keys with their play, and the tries.
[[nodiscard]] std::string play_text(const ProblemReport& report);
[[nodiscard]] std::string problem_text(const ProblemReport& report);

}  // namespace ashta::operations
