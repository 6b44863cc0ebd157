// The decoded blocks most recently read from any table. Safe to share between threads.
//
// Decoding a block costs far more than finding a position in it, so this sets the rate of probes. Each block
// of each table has its own number, a ticket. The tickets are spread over shards with a lock each, so threads
// seldom wait.
#pragma once

#include <array>
#include <atomic>
#include <list>
#include <mutex>
#include <unordered_map>

#include "endgame/store/block.hpp"

namespace ashta {

class BlockCache {
 public:
  explicit BlockCache(std::size_t bytes) : shard_bytes_(bytes / shard_count) {}

  /// Sets aside a range of tickets for one table's blocks, and returns the first.
  [[nodiscard]] std::uint64_t reserve_tickets(std::uint64_t blocks) { return next_ticket_.fetch_add(blocks); }

  /// Returns `use(block)`, first calling `load()` for the block if it is not here.
  auto visit(std::uint64_t ticket, auto load, auto use) {
    Shard& shard = shards_[ticket % shard_count];
    std::unique_lock lock(shard.mutex);
    auto found = shard.by_ticket.find(ticket);
    if (found == shard.by_ticket.end()) {
      lock.unlock();
      Block block = load();
      lock.lock();
      found = shard.insert(ticket, std::move(block), shard_bytes_);
    }
    found->second.was_used = true;
    return use(found->second.block);
  }

 private:
  static constexpr std::size_t shard_count = 61;

  struct Cached {
    Block block;
    bool was_used = false;
  };

  /// The oldest block goes first, but one that was used since it last came up gets another round.
  struct alignas(64) Shard {
    std::unordered_map<std::uint64_t, Cached>::iterator insert(std::uint64_t ticket, Block block,
                                                               std::size_t limit);

    std::mutex mutex;
    std::unordered_map<std::uint64_t, Cached> by_ticket;
    std::list<std::uint64_t> oldest_first;
    std::size_t bytes = 0;
  };

  std::array<Shard, shard_count> shards_;
  std::size_t shard_bytes_;
  std::atomic<std::uint64_t> next_ticket_ = 0;
};

}  // namespace ashta
