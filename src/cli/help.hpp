// What --help, the man page and the shells' completions all say of a command.
#pragma once

#include "cli/commands.hpp"

namespace ashta::cli {

/// Such as "ashta tables list".
[[nodiscard]] std::string command_name(const Operation& command);

/// Such as "ashta perft [OPTIONS] DEPTH".
[[nodiscard]] std::string usage_of(const Operation& command, const Options& options);

/// Its own, or else those of its group that name it.
[[nodiscard]] std::vector<std::string> examples_of(const Operation& command);
[[nodiscard]] std::vector<std::string> examples_of(const operations::Group& group);

}  // namespace ashta::cli
