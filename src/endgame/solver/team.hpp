// The ranks that solve one table together, and which slices each of them owns.
#pragma once

#include "endgame/solver/geometry.hpp"
#include "support/peers.hpp"

namespace ashta {

/// A rank owns the same keys in every stage.
class Team : public Peers {
 public:
  Team(const Geometry& geometry, Peers peers);

  [[nodiscard]] int owner(int key) const { return owners_[key]; }
  [[nodiscard]] bool owns(int key) const { return owners_[key] == own(); }
  [[nodiscard]] const std::vector<int>& own_keys() const { return own_keys_; }
  /// A key's place among those of its owner.
  [[nodiscard]] int place(int key) const { return places_[key]; }
  /// The most keys that any rank owns.
  [[nodiscard]] int most_keys() const { return most_keys_; }

 private:
  std::vector<int> owners_;
  std::vector<int> places_;
  std::vector<int> own_keys_;
  int most_keys_ = 0;
};

}  // namespace ashta
