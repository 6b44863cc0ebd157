// Positions of one slice whose values are known before its stage is solved, sorted by ply so that the
// solver can feed them in as it reaches each.
#pragma once

#include <algorithm>
#include <numeric>

#include "endgame/bits/kernels.hpp"
#include "support/blob_store.hpp"

namespace ashta {

/// One position with its value.
struct ValuedBit {
  BitOffset offset;
  Value value;
};

[[nodiscard]] inline BitOffset stored_form(const ValuedBit& exit) { return exit.offset; }
[[nodiscard]] inline const WordSet& stored_form(const WordSet& exit) { return exit; }

/// `Stored` is a BitOffset for scattered positions, or a WordSet for dense ones.
template <typename Stored>
class ExitList {
 public:
  /// Draws are listed under this ply.
  static constexpr int drawn = -1;

  ExitList() = default;

  template <typename Exit>
  ExitList(std::span<const Exit> exits, BlobStore& store, std::vector<Stored>& sorted) : store_(&store) {
    if (exits.empty()) return;
    const auto bucket = [](Value value) -> std::size_t { return value.is_draw() ? 0 : value.plies() + 1; };
    for (const Exit& exit : exits) {
      if (bucket(exit.value) >= ends_.size()) ends_.resize(bucket(exit.value) + 1);
      ++ends_[bucket(exit.value)];
    }
    std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), std::uint32_t{0});
    if (sorted.size() < exits.size()) sorted.resize(exits.size());
    for (const Exit& exit : exits) sorted[ends_[bucket(exit.value)]++] = stored_form(exit);
    blob_ = store.put(std::span(sorted).first(exits.size()));
  }

  [[nodiscard]] int last_ply() const { return static_cast<int>(ends_.size()) - 2; }

  /// Calls `visit(word, bits)` for the positions of one ply.
  template <typename Visit>
  void for_each(int ply, std::vector<std::uint8_t>& buffer, Visit visit) const {
    if (ply > last_ply()) return;
    const std::size_t first = ply == drawn ? 0 : ends_[ply];
    visit_part(blob_.part(first * sizeof(Stored), (ends_[ply + 1] - first) * sizeof(Stored)), buffer, visit);
  }

  /// The same for every ply, and the draws.
  template <typename Visit>
  void for_all(std::vector<std::uint8_t>& buffer, Visit visit) const {
    visit_part(blob_, buffer, visit);
  }

 private:
  template <typename Visit>
  void visit_part(Blob part, std::vector<std::uint8_t>& buffer, Visit visit) const {
    if (part.size == 0) return;
    for (const Stored& exit : store_->get<Stored>(part, buffer)) {
      if constexpr (std::is_same_v<Stored, WordSet>) {
        visit(exit.word, exit.bits);
      } else {
        visit(exit / word_bits, bit_at(exit));
      }
    }
  }

  const BlobStore* store_ = nullptr;
  Blob blob_;
  /// Where the draws end, then where each ply ends.
  std::vector<std::uint32_t> ends_;
};

}  // namespace ashta
