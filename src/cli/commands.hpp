// Each function adds one command, which runs when the command line has been parsed.
#pragma once

#include "cli/options.hpp"

namespace ashta {

void add_solve_command(CLI::App& app);

}  // namespace ashta
