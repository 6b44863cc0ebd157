// Numbers the ways to put an ending's men on the board, so that threads can list them or draw a sample.
#pragma once

#include <limits>

#include "endgame/index/material.hpp"
#include "endgame/reference/position.hpp"
#include "support/job.hpp"

namespace ashta {

class Placements {
 public:
  /// `rules` must outlive it. With a seed, the numbers are in a random order. Throws InputError unless the
  /// men have a table.
  Placements(const TableRules& rules, const Material& men, std::optional<std::uint64_t> seed);

  /// White's first, which is their order in every position.
  [[nodiscard]] const std::vector<Man>& men() const { return men_; }
  [[nodiscard]] std::uint64_t count() const { return count_; }
  /// Each legal position, as `solve` counts them, has just one number. The other numbers give nothing.
  [[nodiscard]] std::optional<Position> at(std::uint64_t number) const;

  struct Range {
    std::uint64_t first = 0;
    std::uint64_t end = std::numeric_limits<std::uint64_t>::max();
    /// The most positions to give.
    std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
  };

  /// Makes `item_of(position)` on all threads, and gives them to `take` in order, a few thousand at a time.
  template <typename Item>
  void list(Range range, const Job& job, const std::function<Item(const Position&)>& item_of,
            const std::function<void(const std::vector<Item>&)>& take) const {
    const std::uint64_t end = std::min(range.end, count_);
    const std::uint64_t at_once = std::uint64_t{4096} * job.threads();
    for (std::uint64_t first = range.first; first < end && range.most > 0; first += at_once) {
      std::vector<std::optional<Item>> found(std::min(at_once, end - first));
      job.for_many(found.size(), [&](std::size_t nth) {
        if (const std::optional<Position> position = at(first + nth)) found[nth] = item_of(*position);
      });
      std::vector<Item> items;
      for (std::optional<Item>& item : found) {
        if (item && items.size() < range.most) items.push_back(std::move(*item));
      }
      range.most -= items.size();
      take(items);
    }
  }

 private:
  [[nodiscard]] std::uint64_t shuffled(std::uint64_t number) const;

  const TableRules& rules_;
  std::vector<Man> men_;
  Terms terms_;
  /// Where each man can stand.
  std::vector<std::vector<Square>> squares_;
  std::uint64_t count_ = 2;
  /// Empty without a seed.
  std::vector<std::uint64_t> keys_;
};

}  // namespace ashta
