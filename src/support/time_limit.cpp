#include "support/time_limit.hpp"

#include <algorithm>
#include <condition_variable>
#include <vector>

namespace ashta {
namespace {

using LimitClock = std::chrono::steady_clock;

/// Those that have no thread to ring them.
std::vector<TimeLimit*> polled_limits;

}  // namespace

TimeLimit::TimeLimit(const std::stop_token& outer, double seconds) : relay_(outer, Relay{source_}) {
  constexpr double a_year = 3e7;
  const std::chrono::duration<double> wait(std::clamp(seconds, 0.0, a_year));
  end_ = LimitClock::now() + std::chrono::duration_cast<LimitClock::duration>(wait);
  if (seconds <= 0) source_.request_stop();
  if constexpr (is_in_browser) {
    polled_limits.push_back(this);
  } else {
    timer_ = std::jthread([this](const std::stop_token& done) {
      std::mutex mutex;
      std::unique_lock lock(mutex);
      std::condition_variable_any().wait_until(lock, done, end_, [] { return false; });
      source_.request_stop();
    });
  }
}

TimeLimit::~TimeLimit() {
  if constexpr (is_in_browser) std::erase(polled_limits, this);
}

void ring_time_limits() {
  for (const TimeLimit* limit : polled_limits) {
    if (LimitClock::now() >= limit->end_) std::stop_source(limit->source_).request_stop();
  }
}

}  // namespace ashta
