#pragma once

#include <string>

#include "variant/position.hpp"
#include "variant/rules.hpp"

namespace ashta {

/// Why any arrangement of men is not a position under the rules, or an empty string if it is one.
[[nodiscard]] std::string fault_of(const Rules& rules, const Position& position);

}  // namespace ashta
