// The threads, the stop token and the progress sink of one call.
#pragma once

#include <algorithm>
#include <functional>
#include <mutex>
#include <vector>

#include "ashta/job.hpp"

namespace ashta {

/// Throws InputError unless a time limit is above 0 and at most a day.
void check_seconds(double seconds);

/// The cores that this process is bound to, or fewer if its control group has a quota of processor time.
[[nodiscard]] int available_cores();

class Job {
 public:
  explicit Job(const JobOptions& options);

  [[nodiscard]] int threads() const { return threads_; }
  /// For later calls of `run`.
  void limit_threads(int most) { threads_ = std::min(threads_, most); }
  /// The bytes that it may still take.
  [[nodiscard]] std::uint64_t memory() const;

  [[nodiscard]] const JobOptions& options() const { return options_; }
  /// Throws Cancelled if a stop was requested.
  void check_stop() const;
  void notify(const std::string& notice) const;

  /// Runs `work` with this job's threads. The loops below belong inside it.
  void run(const std::function<void()>& work) const;

  /// Calls `body(0..count)` in any order, on all threads or just this one. Throws Cancelled.
  void for_each(int count, const std::function<void(int)>& body, bool in_parallel = true) const;

  /// The same for very many small items, of which a thread takes some hundreds at a time. It calls `run`
  /// itself.
  void for_many(std::size_t count, const std::function<void(std::size_t)>& body) const;

  /// Has all threads add to `results` while `wants(number)` holds for the next one. Each thread gets from
  /// `make_worker` a function from a number to its result. An item that has been started is always finished,
  /// since dropping the slow ones would bias a sample.
  template <typename Result>
  void gather(std::vector<Result>& results, const auto& wants, const auto& make_worker) const {
    std::mutex mutex;
    run([&] {
      for_each(threads_, [&](int /*thread*/) {
        auto worker = make_worker();
        for (std::unique_lock lock(mutex); wants(results.size());) {
          const std::size_t number = results.size();
          results.emplace_back();
          lock.unlock();
          Result result = worker(number);
          lock.lock();
          results[number] = std::move(result);
        }
      });
    });
  }

  /// Later reports are of progress from `from` to `to` of the whole job.
  void begin_part(double from, double to);
  void report(const std::function<std::string()>& step, double share_of_part) const;

 private:
  JobOptions options_;
  int threads_;
  double from_ = 0;
  double to_ = 1;
  mutable std::mutex reporting_;
};

}  // namespace ashta
