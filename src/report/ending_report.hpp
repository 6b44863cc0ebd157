// A solved ending as text and as JSON.
#pragma once

#include <string>

#include "ashta/solve.hpp"

namespace ashta {

[[nodiscard]] std::string ending_text(const Ending& ending, const RuleOptions& options);

/// One object on one line.
[[nodiscard]] std::string ending_json(const Ending& ending, const RuleOptions& options);

}  // namespace ashta
