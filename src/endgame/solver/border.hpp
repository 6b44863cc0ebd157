// Copies of the slices that one side's king can step into, but another rank owns. They are kept up to date
// by sending only the positions that change.
#pragma once

#include <mutex>

#include "endgame/solver/slice_sets.hpp"
#include "endgame/solver/team.hpp"

namespace ashta {

class Border {
 public:
  Border(const Geometry& geometry, const Team& team, Colour side, Allowance& allowance);

  /// The mask has the cells that changed since `forget_changes`.
  SparseSet operator[](int key) const { return copies_[places_[key]]; }
  void release(int key) const { copies_.release(places_[key]); }

  void clear();
  /// For copies that hold nothing but their latest changes.
  void erase_changes(const Kernels& kernels);
  void forget_changes();

  /// Whether another rank has a copy of one of this rank's slices.
  [[nodiscard]] bool is_copied(int key) const { return !readers_[key].empty(); }
  /// Queues positions to be flipped in those copies. Safe from several threads.
  void publish(int key, SparseSet changes, SliceWorker& worker);
  /// Sends what is queued, and applies what the other ranks send. Every rank calls it together.
  void exchange();

 private:
  /// Fills `readers_` and `places_`, and returns the number of copies.
  std::size_t find_copies(const Geometry& geometry, Colour side);

  const Shape& shape_;
  const Team& team_;
  std::vector<std::vector<int>> readers_;
  std::vector<int> places_;
  std::size_t count_;
  SliceSets copies_;
  std::mutex mutex_;
  std::vector<Bytes> queued_;
};

}  // namespace ashta
