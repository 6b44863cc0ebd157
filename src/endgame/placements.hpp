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
    constexpr std::uint64_t share = 256;
    const std::uint64_t end = std::min(range.end, count_);
    for (std::uint64_t first = range.first; first < end && range.most > 0;) {
      std::vector<std::vector<Item>> parts(std::size_t{16} * job.threads());
      job.run([&] {
        job.for_each(static_cast<int>(parts.size()), [&](int part) {
          for (std::uint64_t number = first + (part * share);
               number < std::min(first + ((part + 1) * share), end); ++number) {
            if (const std::optional<Position> position = at(number))
              parts[part].push_back(item_of(*position));
          }
        });
      });
      std::vector<Item> items;
      for (std::vector<Item>& part : parts) std::ranges::move(part, std::back_inserter(items));
      items.resize(std::min<std::uint64_t>(items.size(), range.most));
      range.most -= items.size();
      first += share * parts.size();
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
