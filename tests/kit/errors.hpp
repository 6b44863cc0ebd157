#pragma once

#include <gmock/gmock.h>

#include <string>

#include "ashta/errors.hpp"

namespace ashta::test {

/// Matches a call that throws InputError with `text` in its message.
inline auto refuses_with(const std::string& text) {
  return testing::ThrowsMessage<InputError>(testing::HasSubstr(text));
}

}  // namespace ashta::test
