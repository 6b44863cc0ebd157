// What passes between a call that runs without the GIL and the Python thread that waits for it. That thread
// asks from time to time, so no thread of the library ever calls Python.
#pragma once

#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "ashta/engine.hpp"
#include "ashta/job.hpp"

namespace ashta::python {

class Watch {
 public:
  struct News {
    /// Only the latest.
    std::optional<Progress> progress;
    std::vector<std::string> notices;
    std::vector<SearchResult> depths;
  };

  void stop() { stop_.request_stop(); }
  [[nodiscard]] std::stop_token token() const { return stop_.get_token(); }

  /// The watch must outlive the job.
  void attach(JobOptions& job) {
    job.stop = token();
    job.on_progress = [this](const Progress& progress) {
      const std::scoped_lock lock(mutex_);
      news_.progress = progress;
    };
    job.on_notice = [this](const std::string& notice) {
      const std::scoped_lock lock(mutex_);
      news_.notices.push_back(notice);
    };
  }

  void tell(const SearchResult& depth) {
    const std::scoped_lock lock(mutex_);
    news_.depths.push_back(depth);
  }

  /// What has come since it was last asked.
  [[nodiscard]] News news() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(news_, {});
  }

 private:
  std::stop_source stop_;
  std::mutex mutex_;
  News news_;
};

}  // namespace ashta::python
