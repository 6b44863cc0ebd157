#pragma once

namespace ashta::cli {

/// Reads the arguments, and runs the command or shows its help. Returns the exit code, or throws an Error.
[[nodiscard]] int run_command_line(int argc, char** argv);

}  // namespace ashta::cli
