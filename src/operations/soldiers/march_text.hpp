// Armies of Conway's Soldiers and their jumps.
#pragma once

#include "ashta/soldiers.hpp"
#include "operations/output.hpp"

namespace ashta::operations {

[[nodiscard]] std::string men_phrase(std::uint64_t men);

[[nodiscard]] std::string soldier_solution_text(const SoldierSolution& solution);

[[nodiscard]] std::string army_reach_text(const ArmyReach& reach, std::optional<int> wanted);

/// Writes the start and each jump of a legal march, with a pause after each. `weights` are its
/// `march_weights`.
void step_through(const March& march, const std::vector<ExactWeight>& weights, Output& output);

}  // namespace ashta::operations
