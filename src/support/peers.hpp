#pragma once

#include "ashta/ranks.hpp"
#include "support/bytes.hpp"

namespace ashta {

/// Collective operations among the processes (ranks) of an MPI run, so every rank must make the same calls.
/// With no Ranks, this process is the only one.
class Peers {
 public:
  explicit Peers(Ranks* ranks = nullptr) : ranks_(ranks) {}

  [[nodiscard]] int count() const { return ranks_ == nullptr ? 1 : ranks_->count(); }
  [[nodiscard]] int own() const { return ranks_ == nullptr ? 0 : ranks_->own(); }
  [[nodiscard]] bool leads() const { return own() == 0; }

  [[nodiscard]] std::vector<Bytes> exchange(std::vector<Bytes> to_each) const;
  /// Every rank's message, in order.
  [[nodiscard]] std::vector<Bytes> share(const Bytes& message) const;
  [[nodiscard]] std::int64_t greatest(std::int64_t number) const;
  [[nodiscard]] std::int64_t sum(std::int64_t number) const;
  [[nodiscard]] bool any(bool flag) const { return count() == 1 ? flag : greatest(flag ? 1 : 0) > 0; }
  void wait_for_all() const { static_cast<void>(any(false)); }

 private:
  [[nodiscard]] std::vector<std::int64_t> share_number(std::int64_t number) const;

  Ranks* ranks_;
};

}  // namespace ashta
