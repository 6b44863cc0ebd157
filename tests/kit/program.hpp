// Runs the built program as a user would.
#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "kit/process.hpp"

namespace ashta::test {

inline Command ashta_command(std::vector<std::string> words) {
  words.insert(words.begin(), ASHTA_PROGRAM);
  return {.words = words};
}

inline Finished run_ashta(const std::vector<std::string>& words) { return run(ashta_command(words)); }

/// What a command printed. The test fails unless it succeeded and printed something.
inline std::string answer_of(const Finished& finished) {
  EXPECT_EQ(finished.code, 0) << finished.err;
  EXPECT_NE(finished.out, "");
  return finished.out;
}

inline nlohmann::json json_from(std::vector<std::string> words) {
  words.emplace_back("--json");
  return nlohmann::json::parse(run_ashta(words).out);
}

/// One line on stderr, nothing on stdout, and the exit code.
inline void expect_failure(const Finished& finished, int code, const std::string& cause) {
  EXPECT_EQ(finished.code, code) << cause;
  EXPECT_EQ(finished.out, "");
  EXPECT_THAT(finished.err, testing::HasSubstr(cause));
  EXPECT_EQ(std::ranges::count(finished.err, '\n'), 1) << finished.err;
}

}  // namespace ashta::test
