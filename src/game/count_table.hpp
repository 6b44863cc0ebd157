// Remembers the counts below positions, for all threads at once.
//
// An entry is found by one hash and confirmed by another of 64 bits, so a look-up goes wrong about once in
// 2^62. Its two words are stored exclusive-ored, which makes a torn entry a miss and needs no lock (Hyatt and
// Mann).
#pragma once

#include <gmpxx.h>

#include <map>
#include <mutex>

#include "game/compiled_rules.hpp"
#include "support/pages.hpp"

namespace ashta::game {

class CountTable {
 public:
  /// With no bytes it remembers nothing. Throws ResourceError.
  explicit CountTable(std::uint64_t bytes);

  [[nodiscard]] bool is_on() const { return buckets_.size() > 0; }

  /// Counts below this fit an entry. Larger ones are few, and go in a map.
  static constexpr std::uint64_t small_limit = std::uint64_t{1} << 56U;

  [[nodiscard]] std::optional<std::uint64_t> find_small(Key key, int depth) const;
  void store_small(Key key, int depth, std::uint64_t count) const;

  [[nodiscard]] std::optional<mpz_class> find(Key key, int depth);
  void store(Key key, int depth, const mpz_class& count);

 private:
  struct Entry {
    std::uint64_t check;
    /// The depth in the top byte, and the count.
    std::uint64_t data;
  };
  using Bucket = std::array<Entry, 4>;

  [[nodiscard]] Bucket& bucket_of(Key key) const {
    return buckets_[high_half(Wide{key.index} * buckets_.size())];
  }

  PageArray<Bucket> buckets_;
  std::size_t most_large_;
  std::map<std::pair<Key, int>, mpz_class> large_;
  std::mutex large_mutex_;
};

}  // namespace ashta::game
