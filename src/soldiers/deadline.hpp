#pragma once

#include <stop_token>

#include "support/job.hpp"
#include "support/stopping.hpp"
#include "support/stopwatch.hpp"

namespace ashta::soldiers {

class Deadline {
 public:
  /// Throws InputError.
  Deadline(double seconds, std::stop_token stop) : seconds_(seconds), stop_(std::move(stop)) {
    check_seconds(seconds);
  }

  /// The share of the time that has passed; 1 once a stop is requested.
  [[nodiscard]] double share_used() const { return stop_requested(stop_) ? 1 : watch_.seconds() / seconds_; }
  [[nodiscard]] double seconds_left() const { return seconds_ * (1 - share_used()); }
  [[nodiscard]] const std::stop_token& stop() const { return stop_; }

 private:
  Stopwatch watch_;
  double seconds_;
  std::stop_token stop_;
};

}  // namespace ashta::soldiers
