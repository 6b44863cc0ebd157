// A stop token that is set after some seconds, or as soon as another is.
#pragma once

#include <chrono>
#include <thread>

#include "support/stopping.hpp"

namespace ashta {

class TimeLimit {
 public:
  /// `seconds` may be infinite, or have passed already.
  TimeLimit(const std::stop_token& outer, double seconds);
  TimeLimit(const TimeLimit&) = delete;
  TimeLimit& operator=(const TimeLimit&) = delete;
  ~TimeLimit();

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

 private:
  friend void ring_time_limits();

  struct Relay {
    void operator()() const { source.request_stop(); }
    std::stop_source& source;
  };

  std::stop_source source_;
  std::stop_callback<Relay> relay_;
  std::chrono::steady_clock::time_point end_;
  std::jthread timer_;
};

}  // namespace ashta
