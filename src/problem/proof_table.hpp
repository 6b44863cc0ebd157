// A hash table of what exact searches have proved, which threads may share.
//
// It needs no locks: an entry's check is mixed with its contents, so one that two threads wrote at once
// matches no position (Hyatt and Mann, "A lockless transposition table implementation for parallel search",
// 2002).
#pragma once

#include <algorithm>
#include <atomic>

#include "game/move.hpp"
#include "support/pages.hpp"

namespace ashta::problem {

class ProofTable {
 public:
  explicit ProofTable(std::uint64_t bytes) : buckets_(std::max<std::uint64_t>(bytes / sizeof(Bucket), 1)) {}

  /// A `Proof` has eight bytes, and the first is its `plies`. It is all zeros for a position of which nothing
  /// is known.
  template <typename Proof>
  [[nodiscard]] Proof find(game::Key key) const {
    for (Entry& entry : bucket_of(key)) {
      if (const std::uint64_t proof = read(entry.proof); (read(entry.check) ^ proof) == key.check)
        return std::bit_cast<Proof>(proof);
    }
    return {};
  }

  /// A new position takes the place of the one with the fewest plies, which is the cheapest to prove again.
  template <typename Proof>
  void store(game::Key key, Proof proof) {
    static_assert(std::endian::native == std::endian::little);
    Entry* const entry = &*std::ranges::min_element(bucket_of(key), {}, [&](Entry& each) {
      const std::uint64_t old = read(each.proof);
      return (read(each.check) ^ old) == key.check ? -1 : int{static_cast<std::uint8_t>(old)};
    });
    const auto bits = std::bit_cast<std::uint64_t>(proof);
    std::atomic_ref(entry->proof).store(bits, std::memory_order_relaxed);
    std::atomic_ref(entry->check).store(key.check ^ bits, std::memory_order_relaxed);
  }

 private:
  struct Entry {
    std::uint64_t check;
    std::uint64_t proof;
  };
  using Bucket = std::array<Entry, 4>;

  [[nodiscard]] static std::uint64_t read(std::uint64_t& word) {
    return std::atomic_ref(word).load(std::memory_order_relaxed);
  }
  [[nodiscard]] Bucket& bucket_of(game::Key key) const {
    return buckets_[game::high_half(game::Wide{key.index} * buckets_.size())];
  }

  PageArray<Bucket> buckets_;
};

}  // namespace ashta::problem
