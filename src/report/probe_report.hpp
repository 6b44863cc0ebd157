// A probed position as text, which speaks in moves, and as JSON, which speaks in plies.
#pragma once

#include <string>

#include "ashta/probe.hpp"

namespace ashta {

[[nodiscard]] std::string probe_text(const Probe& probe, const RuleOptions& options);
[[nodiscard]] std::string probe_json(const Probe& probe);

}  // namespace ashta
