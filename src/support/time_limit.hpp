// A stop token that is set after some seconds, or as soon as another is.
#pragma once

#include <algorithm>
#include <condition_variable>
#include <thread>

namespace ashta {

class TimeLimit {
 public:
  /// `seconds` may be infinite, or have passed already.
  TimeLimit(const std::stop_token& outer, double seconds) : relay_(outer, Relay{source_}) {
    constexpr double a_year = 3e7;
    if (seconds <= 0) source_.request_stop();
    timer_ = std::jthread([this, wait = std::chrono::duration<double>(std::clamp(seconds, 0.0, a_year))](
                              const std::stop_token& done) {
      std::mutex mutex;
      std::unique_lock lock(mutex);
      std::condition_variable_any().wait_for(lock, done, wait, [] { return false; });
      source_.request_stop();
    });
  }

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

 private:
  struct Relay {
    void operator()() const { source.request_stop(); }
    std::stop_source& source;
  };

  std::stop_source source_;
  std::stop_callback<Relay> relay_;
  std::jthread timer_;
};

}  // namespace ashta
