#include "play/uci_queue.hpp"

#include <algorithm>

namespace ashta::play {

UciQueue::UciQueue() : worker_([this](const std::stop_token& closing) { serve(closing); }) {}

UciQueue::~UciQueue() {
  stop(Kind::search);
  stop(Kind::count);
  finish();
}

void UciQueue::add(Kind kind, Work work) {
  const std::scoped_lock lock(mutex_);
  const auto is_stopped = [](const Job& job) { return job.stop.stop_requested(); };
  const bool follows_stop = (running_ && is_stopped(*running_)) || std::ranges::any_of(waiting_, is_stopped);
  waiting_.push_back({kind, std::move(work), {}, follows_stop});
  attend_to_waiting();
  changed_.notify_all();
}

void UciQueue::begin_long_work(bool is_endless) {
  const std::scoped_lock lock(mutex_);
  is_long_ = true;
  is_endless_ = is_endless;
  attend_to_waiting();
}

void UciQueue::attend_to_waiting() {
  if (!running_ || !is_long_) return;
  bool is_first = true;
  for (auto job = waiting_.begin(); job != waiting_.end();) {
    // After "stop", a GUI takes "readyok" to mean that the move has been sent.
    const bool must_wait = job->follows_stop && running_->stop.stop_requested();
    if (!must_wait && (job->kind == Kind::ping || (job->kind == Kind::question && is_first))) {
      job->work({});
      job = waiting_.erase(job);
    } else {
      is_first = false;
      ++job;
    }
  }
  if (is_endless_ && (is_finishing_ || !waiting_.empty())) running_->stop.request_stop();
}

void UciQueue::stop(Kind kind) {
  const std::scoped_lock lock(mutex_);
  if (running_ && running_->kind == kind) running_->stop.request_stop();
  for (const Job& job : waiting_) {
    if (job.kind == kind) std::stop_source(job.stop).request_stop();
  }
}

bool UciQueue::finish(std::optional<double> seconds) {
  std::unique_lock lock(mutex_);
  is_finishing_ = true;
  attend_to_waiting();
  const auto is_idle = [&] { return !running_ && waiting_.empty(); };
  if (seconds) {
    changed_.wait_for(lock, std::chrono::duration<double>(*seconds), is_idle);
  } else {
    changed_.wait(lock, is_idle);
  }
  is_finishing_ = false;
  return is_idle();
}

void UciQueue::serve(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, closing, [&] { return !waiting_.empty(); })) {
    const Job& job = running_.emplace(std::move(waiting_.front()));
    waiting_.pop_front();
    lock.unlock();
    job.work(job.stop.get_token());
    lock.lock();
    running_.reset();
    is_long_ = false;
    changed_.notify_all();
  }
}

}  // namespace ashta::play
