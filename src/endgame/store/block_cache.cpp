#include "endgame/store/block_cache.hpp"

#include <utility>

namespace ashta {

std::unordered_map<std::uint64_t, BlockCache::Entry>::iterator BlockCache::Shard::insert(std::uint64_t key,
                                                                                         Block block,
                                                                                         std::size_t limit) {
  // Another thread may have loaded it meanwhile.
  if (const auto found = by_key.find(key); found != by_key.end()) return found;
  bytes += block.bytes();
  while (bytes > limit && !oldest_first.empty()) {
    const auto oldest = by_key.find(oldest_first.front());
    if (std::exchange(oldest->second.was_used, false)) {
      oldest_first.splice(oldest_first.end(), oldest_first, oldest_first.begin());
      continue;
    }
    bytes -= oldest->second.block.bytes();
    by_key.erase(oldest);
    oldest_first.pop_front();
  }
  oldest_first.push_back(key);
  return by_key.emplace(key, Entry{std::move(block)}).first;
}

}  // namespace ashta
