#include "game/count_table.hpp"

#include <algorithm>
#include <atomic>

namespace ashta::game {
namespace {

/// With the map's node and the number's digits.
constexpr std::size_t large_entry_bytes = 128;

std::uint64_t load(std::uint64_t& word) { return std::atomic_ref(word).load(std::memory_order_relaxed); }
void save(std::uint64_t& word, std::uint64_t value) {
  std::atomic_ref(word).store(value, std::memory_order_relaxed);
}

/// One position at many depths must not crowd one bucket.
Key at_depth(Key key, int depth) {
  return {key.index + (static_cast<std::uint64_t>(depth) * 0x9E3779B97F4A7C15), key.check};
}

}  // namespace

CountTable::CountTable(std::uint64_t bytes) : most_large_(bytes / 2 / large_entry_bytes) {
  if (bytes >= sizeof(Bucket)) buckets_ = PageArray<Bucket>(bytes / sizeof(Bucket));
}

std::optional<std::uint64_t> CountTable::find_small(Key key, int depth) const {
  for (Entry& entry : bucket_of(at_depth(key, depth))) {
    const std::uint64_t data = load(entry.data);
    if ((load(entry.check) ^ data) == key.check && data / small_limit == static_cast<std::uint64_t>(depth))
      return data % small_limit;
  }
  return std::nullopt;
}

void CountTable::store_small(Key key, int depth, std::uint64_t count) const {
  Entry& cheapest = *std::ranges::min_element(bucket_of(at_depth(key, depth)), {},
                                              [](Entry& entry) { return load(entry.data); });
  const std::uint64_t data = (static_cast<std::uint64_t>(depth) * small_limit) + count;
  save(cheapest.data, data);
  save(cheapest.check, key.check ^ data);
}

std::optional<mpz_class> CountTable::find(Key key, int depth) {
  if (!is_on()) return std::nullopt;
  if (const auto small = find_small(key, depth)) return mpz_class(*small);
  const std::scoped_lock lock(large_mutex_);
  const auto found = large_.find({key, depth});
  return found == large_.end() ? std::nullopt : std::optional(found->second);
}

void CountTable::store(Key key, int depth, const mpz_class& count) {
  if (!is_on()) return;
  if (count < small_limit) {
    store_small(key, depth, count.get_ui());
    return;
  }
  const std::scoped_lock lock(large_mutex_);
  // Keys are random, so this drops a random entry.
  if (large_.size() > most_large_)
    large_.erase(large_.lower_bound({key, 0}) == large_.end() ? large_.begin()
                                                              : large_.lower_bound({key, 0}));
  large_.emplace(std::pair(key, depth), count);
}

}  // namespace ashta::game
