// The ranks of an MPI run.
#pragma once

#include <memory>

#include "ashta/ranks.hpp"

namespace ashta {

class Cluster : public Ranks {
 public:
  /// What this rank has sent to the others.
  [[nodiscard]] virtual std::uint64_t bytes_sent() const = 0;
  /// Ends the run in good order. A process that exits without it makes the launcher stop the others.
  virtual void leave() = 0;
};

/// Null unless a launcher such as mpirun started this process as one of several. Throws InputError if one
/// did, but this build has no MPI. Call it at most once.
[[nodiscard]] std::unique_ptr<Cluster> join_cluster();

}  // namespace ashta
