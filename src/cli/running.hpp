#pragma once

#include "cli/commands.hpp"

namespace ashta::cli {

/// Runs a call whose options are set, with a progress line, Ctrl-C and any MPI ranks. Prints its result in
/// the format that was asked for, and returns the exit code.
[[nodiscard]] int run_command(const operations::About& about, operations::Call& call);

}  // namespace ashta::cli
