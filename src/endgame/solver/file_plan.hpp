// How one side's values go into a table's file: the order of the axes, and the coding of the blocks.
//
// The order can change a file's size by half, so each is tried on a sample of the slices.
#pragma once

#include "endgame/solver/chunk_encoder.hpp"
#include "endgame/solver/team.hpp"
#include "support/job.hpp"

namespace ashta {

/// All ranks call it together, and get the same plan.
[[nodiscard]] FilePlan plan_file(const LoggedTable& table, Colour to_move, ChunkEncoders& encoders,
                                 const Job& job, const Team& team);
/// The same for result blocks, which keep the order of the values.
[[nodiscard]] FilePlan plan_results(const LoggedTable& table, const FilePlan& of_values,
                                    ChunkEncoders& encoders, const Job& job, const Team& team);

}  // namespace ashta
