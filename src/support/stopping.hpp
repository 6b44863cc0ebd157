#pragma once

#include <stop_token>

#include "support/platform.hpp"

namespace ashta {

/// Sets the token of each TimeLimit whose time has come.
void ring_time_limits();

/// Work asks this, and not its token: in a browser no other thread can ring a time limit.
[[nodiscard]] inline bool stop_requested(const std::stop_token& stop) {
  if constexpr (is_in_browser) ring_time_limits();
  return stop.stop_requested();
}

}  // namespace ashta
