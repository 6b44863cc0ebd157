#include "endgame/store/block_cache.hpp"

#include <utility>

namespace ashta {

std::unordered_map<std::uint64_t, BlockCache::Cached>::iterator BlockCache::Shard::insert(
    std::uint64_t ticket, Block block, std::size_t limit) {
  // Another thread may have loaded it meanwhile.
  if (const auto found = by_ticket.find(ticket); found != by_ticket.end()) return found;
  bytes += block.bytes();
  while (bytes > limit && !oldest_first.empty()) {
    const auto oldest = by_ticket.find(oldest_first.front());
    if (std::exchange(oldest->second.was_used, false)) {
      oldest_first.splice(oldest_first.end(), oldest_first, oldest_first.begin());
      continue;
    }
    bytes -= oldest->second.block.bytes();
    by_ticket.erase(oldest);
    oldest_first.pop_front();
  }
  oldest_first.push_back(ticket);
  return by_ticket.emplace(ticket, Cached{std::move(block)}).first;
}

}  // namespace ashta
