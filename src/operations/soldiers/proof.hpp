// The arguments of Conway's Soldiers, step by step.
#pragma once

#include "ashta/soldiers.hpp"

namespace ashta::operations {

/// Such as "5 - 3φ".
[[nodiscard]] std::string weight_text(const ExactWeight& weight, std::string_view phi = "φ");
/// Such as "with orthogonal jumps in 3 dimensions".
[[nodiscard]] std::string soldier_game_phrase(const SoldierGame& game);

struct ProofStep {
  std::string text;
  std::vector<std::string> items;
};

/// What is proved.
[[nodiscard]] std::string bound_sentence(const SoldierBound& bound);
[[nodiscard]] std::vector<ProofStep> proof_in_plain_text(const SoldierBound& bound);

[[nodiscard]] std::string soldier_bound_text(const SoldierBound& bound);
/// A whole document.
[[nodiscard]] std::string soldier_bound_latex(const SoldierBound& bound);

}  // namespace ashta::operations
