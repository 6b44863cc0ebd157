// A rank's copies of the slices that one side's keyed king can step into, but that another rank owns.
//
// A king's step is the only move that joins two slices of a stage, so it is all that ranks must share. The
// owner sends only the positions that changed in a ply, as a record, and the reader flips them in its copy.
// The traffic is therefore about the size of the log, times the number of readers. With one rank there are no
// copies.
#pragma once

#include <cassert>
#include <mutex>

#include "endgame/solver/slice_sets.hpp"
#include "endgame/solver/team.hpp"

namespace ashta {

class Border {
 public:
  Border(const Geometry& geometry, const Team& team, Colour side, Allowance& allowance);

  /// The mask has the cells that changed since `forget_changes`.
  SparseSet operator[](KeyId key) const { return copies_[place_of(key)]; }
  void release(KeyId key) const { copies_.release(place_of(key)); }

  void clear();
  /// Empties copies that hold nothing but their latest changes, as those of `frontier` do.
  void erase_changes(const Kernels& kernels);
  void forget_changes();

  /// Whether another rank has a copy of one of this rank's slices.
  [[nodiscard]] bool is_copied(KeyId key) const { return !readers_[key].empty(); }
  /// Queues positions to be flipped in those copies. Safe from several threads.
  void publish(KeyId key, SparseSet changes, SliceWorker& worker);
  /// Sends what is queued, and applies what the other ranks send. Every rank calls it together.
  void exchange();

 private:
  [[nodiscard]] int place_of(KeyId key) const {
    assert(places_[key] >= 0);
    return places_[key];
  }

  /// Fills `readers_` and `places_`, and returns the number of copies.
  std::size_t find_copies(const Geometry& geometry, Colour side);

  const Shape& shape_;
  const Team& team_;
  /// The other ranks that copy each slice.
  IdVector<KeyId, std::vector<int>> readers_;
  /// Each slice's place in `copies_`, or -1.
  IdVector<KeyId, int> places_;
  std::size_t count_;
  SliceSets copies_;
  std::mutex mutex_;
  std::vector<Bytes> queued_;
};

}  // namespace ashta
