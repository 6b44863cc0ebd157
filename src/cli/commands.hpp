// The commands: the operations that the command line has, and the few that are the program's own.
#pragma once

#include "operations/operation.hpp"

namespace ashta::cli {

using operations::Operation;
using operations::Options;

inline constexpr int exit_check_failed = 1;
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_no_room_or_damage = 3;
inline constexpr int exit_internal_fault = 70;
inline constexpr int exit_interrupted = 130;

/// In the order of the help.
[[nodiscard]] std::vector<Operation> all_commands();

// These need stdin, a socket, or the list above, and so no other front end has them.
[[nodiscard]] Operation uci_command();
[[nodiscard]] Operation serve_command();
[[nodiscard]] Operation completion_command();
[[nodiscard]] Operation manual_command();
[[nodiscard]] Operation types_command();

/// For a command whose `run` gives the text to print.
struct PrintsText {
  static std::string text(const std::string& result) { return result; }
};

}  // namespace ashta::cli
