#pragma once

#include "ashta/value.hpp"
#include "variant/variant.hpp"

namespace ashta {

/// More time or games would mend it, unlike any other InputError.
struct TooFewGames : InputError {
  using InputError::InputError;
};

/// `measure_values`, for rules that are resolved already.
[[nodiscard]] Values value_pieces(const Variant& variant, const ValueOptions& options, const JobOptions& job);

}  // namespace ashta
