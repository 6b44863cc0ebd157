#include "support/job.hpp"

#include <fmt/core.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <cmath>

#include "ashta/errors.hpp"
#include "support/control_group.hpp"
#include "support/memory.hpp"
#include "support/stopping.hpp"

namespace ashta {

void check_seconds(double seconds) {
  constexpr double most_seconds = 86'400;
  if (std::isnan(seconds) || seconds <= 0 || seconds > most_seconds)
    throw InputError(fmt::format("{} seconds: give more than 0, and at most {}", seconds, most_seconds));
}

int available_cores() {
  static const std::optional<std::uint64_t> quota = control_group_limits().cores;
  const auto bound = static_cast<std::uint64_t>(tbb::info::default_concurrency());
  return static_cast<int>(std::min(bound, quota.value_or(bound)));
}

Job::Job(const JobOptions& options) : options_(options), threads_(available_cores()) {
  if (std::isnan(options.checkpoint_seconds))
    throw InputError("the time between checkpoints is not a number");
  if (options.threads < 0) throw InputError(fmt::format("{} threads: give at least 1", options.threads));
  if (options.threads > 0) threads_ = std::min(threads_, options.threads);
}

std::uint64_t Job::memory() const {
  return options_.memory > 0 ? std::min(options_.memory, available_memory()) : available_memory();
}

void Job::check_stop() const {
  if (stop_requested(options_.stop)) throw Cancelled();
}

void Job::notify(const std::string& notice) const {
  if (options_.on_notice) options_.on_notice(notice);
}

void Job::run(const std::function<void()>& work) const { tbb::task_arena(threads_).execute(work); }

void Job::for_each(int count, const std::function<void(int)>& body, bool in_parallel) const {
  const auto run_one = [&](int item) {
    check_stop();
    body(item);
  };
  if (in_parallel && count > 1 && threads_ > 1) {
    tbb::parallel_for(0, count, run_one);
    return;
  }
  for (int item = 0; item < count; ++item) run_one(item);
}

void Job::for_many(std::size_t count, const std::function<void(std::size_t)>& body) const {
  constexpr std::size_t share = 256;
  run([&] {
    for_each(static_cast<int>((count + share - 1) / share), [&](int part) {
      for (std::size_t nth = part * share; nth < std::min((part + 1) * share, count); ++nth) body(nth);
    });
  });
}

void Job::begin_part(double from, double to) {
  from_ = from;
  to_ = to;
}

void Job::report(const std::function<std::string()>& step, double share_of_part) const {
  if (!options_.on_progress) return;
  const std::unique_lock lock(reporting_, std::try_to_lock);
  if (lock.owns_lock())
    options_.on_progress({.step = step(), .fraction = from_ + ((to_ - from_) * share_of_part)});
}

}  // namespace ashta
