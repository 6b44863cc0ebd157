// The little that the library uses of oneTBB, for a worker that has one thread.
#pragma once

#include <functional>
#include <memory>
#include <utility>

namespace tbb {

namespace info {
inline int default_concurrency() { return 1; }
}  // namespace info

struct task_arena {
  explicit task_arena(int /*threads*/) {}
  void execute(const auto& work) const { work(); }
};

void parallel_for(int first, int end, const auto& body) {
  for (; first < end; ++first) body(first);
}

struct collaborative_once_flag {
  bool is_done = false;
};

void collaborative_call_once(collaborative_once_flag& flag, const auto& work) {
  if (!flag.is_done) work();
  flag.is_done = true;
}

/// Its one value is made from the arguments, or by the one function among them, when it is first wanted.
template <typename Value>
class enumerable_thread_specific {
 public:
  explicit enumerable_thread_specific(auto... arguments)
      : make_([arguments...] {
          if constexpr (sizeof...(arguments) == 1 && (std::invocable<decltype(arguments)> && ...) &&
                        !std::constructible_from<Value, decltype(arguments)...>) {
            return std::unique_ptr<Value>(new Value(arguments()...));
          } else {
            return std::unique_ptr<Value>(new Value(arguments...));
          }
        }) {}

  Value& local() {
    if (!value_) value_ = make_();
    return *value_;
  }
  Value* begin() const { return value_.get(); }
  Value* end() const { return value_ ? begin() + 1 : nullptr; }

 private:
  std::function<std::unique_ptr<Value>()> make_;
  std::unique_ptr<Value> value_;
};

}  // namespace tbb
