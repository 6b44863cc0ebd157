#pragma once

#include <cstdint>
#include <vector>

namespace ashta {

/// The processes that share one job, such as those of an MPI run. All of them make the same call with the
/// same arguments, and see the same tables folder.
class Ranks {
 public:
  using Message = std::vector<std::uint8_t>;

  Ranks() = default;
  Ranks(const Ranks&) = delete;
  Ranks& operator=(const Ranks&) = delete;
  virtual ~Ranks() = default;

  [[nodiscard]] virtual int count() const = 0;
  /// This process, from 0.
  [[nodiscard]] virtual int own() const = 0;
  /// Sends item r to rank r, and returns what each rank sent to this one. Every rank calls it together.
  [[nodiscard]] virtual std::vector<Message> exchange(std::vector<Message> to_each) = 0;
};

}  // namespace ashta
