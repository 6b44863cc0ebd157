// One slice's exits, sorted by the distance of their worths.
//
// The search decides positions in order of distance, so an exit that mates in 21 plies must wait until ply
// 21: a quicker win may turn up first. A bucket sort puts each ply's exits together, and the search reads one
// run a ply.
#pragma once

#include <cassert>
#include <vector>

#include "endgame/kernels/kernels.hpp"
#include "support/blob_store.hpp"

namespace ashta {

/// Every worth up to a distance.
[[nodiscard]] inline std::vector<Worth> best_first(int last_ply) {
  std::vector<Worth> worths;
  for (int ply = 1; ply <= last_ply; ++ply) worths.push_back(Worth::win_in(ply));
  worths.push_back(Worth::draw());
  for (int ply = last_ply; ply > 0; --ply) worths.push_back(Worth::loss_in(ply));
  return worths;
}

/// Collects exits by ply, before they become an ExitList.
template <typename Stored>
class ExitSorter {
 public:
  /// Adds `exit_at(i)` under `worth_at(i)` for each i below `count`. Those with no legal worth are dropped.
  template <typename WorthAt, typename ExitAt>
  void add(std::size_t count, WorthAt worth_at, ExitAt exit_at) {
    // Neighbouring worths follow no pattern, so the buckets are found first, in a loop without branches.
    if (chosen_.size() < count) chosen_.resize(count);
    std::uint16_t* chosen = chosen_.data();
    std::uint16_t highest = 0;
    for (std::size_t i = 0; i < count; ++i) {
      chosen[i] = worth_at(i).bucket();
      highest = std::max(highest, chosen[i]);
    }
    if (buckets_.size() <= highest) buckets_.resize(highest + 1);
    std::vector<Stored>* buckets = buckets_.data();
    for (std::size_t i = 0; i < count; ++i) buckets[chosen[i]].push_back(exit_at(i));
  }

  /// Adds the positions of `among`, or all if that is null, in the words from `first_word` on. Each has a
  /// worth.
  void add_words(const Kernels& kernels, const Cell* among, std::size_t first_word,
                 std::span<const Worth> worths) {
    constexpr std::size_t at_once = std::size_t{64} * word_bits;
    for (std::size_t first = 0; first < worths.size(); first += at_once) {
      graded_.clear();
      kernels.split_by_worth(among, static_cast<std::uint32_t>(first_word + (first / word_bits)),
                             worths.subspan(first, std::min(at_once, worths.size() - first)), graded_);
      const GradedSet* sets = graded_.data();
      add(
          graded_.size(), [=](std::size_t i) { return sets[i].worth; },
          [=](std::size_t i) { return sets[i].positions; });
    }
  }

  /// The exits of one worth so far.
  [[nodiscard]] std::vector<Stored>& bucket(Worth worth) {
    if (buckets_.size() <= worth.bucket()) buckets_.resize(worth.bucket() + 1);
    return buckets_[worth.bucket()];
  }

  /// Leaves each position of `left` its best exit alone, and takes it out of `left`. Others lose all theirs.
  void keep_best(Cell* left) {
    for (const Worth worth : best_first((static_cast<int>(buckets_.size()) - 3) / 2)) {
      std::vector<WordSet>& sets = bucket(worth);
      WordSet* kept = sets.data();
      for (const WordSet set : sets) {
        const Word bits = set.bits & word_at(left, set.word);
        word_at(left, set.word) ^= bits;
        *kept = {bits, set.word};
        kept += bits == 0 ? 0 : 1;
      }
      sets.resize(static_cast<std::size_t>(kept - sets.data()));
    }
  }

  /// Stores the legal buckets in order, and starts afresh. `ends` receives where each ends.
  [[nodiscard]] Blob flush(BlobStore& store, std::vector<std::uint32_t>& ends) {
    std::vector<ByteView> parts;
    std::uint32_t end = 0;
    for (std::size_t bucket = 1; bucket < buckets_.size(); ++bucket) {
      if (buckets_[bucket].empty()) continue;
      ends.resize(bucket - 1, end);
      ends.push_back(end += static_cast<std::uint32_t>(buckets_[bucket].size()));
      parts.push_back(bytes_of_items(std::span(buckets_[bucket])));
    }
    const Blob blob = store.put_joined(parts);
    for (std::vector<Stored>& bucket : buckets_) bucket.clear();
    return blob;
  }

 private:
  /// By Worth::bucket.
  std::vector<std::vector<Stored>> buckets_;
  std::vector<std::uint16_t> chosen_;
  std::vector<GradedSet> graded_;
};

/// `Stored` is a BitOffset for scattered positions, or a WordSet for dense ones.
template <typename Stored>
class ExitList {
 public:
  ExitList() = default;

  ExitList(ExitSorter<Stored>& sorter, BlobStore& store) : store_(&store) {
    blob_ = sorter.flush(store, ends_);
    assert(std::ranges::is_sorted(ends_) &&
           blob_.size == (ends_.empty() ? 0 : ends_.back()) * sizeof(Stored));
    // A worth counts the move itself, so no exit has distance 0.
    assert(!has(Worth::loss_in(0)) && !has(Worth::win_in(0)));
  }

  [[nodiscard]] bool empty() const { return ends_.empty(); }
  /// The greatest distance of a worth, or less than 0 if there are only draws.
  [[nodiscard]] int last_ply() const { return (static_cast<int>(ends_.size()) / 2) - 1; }
  [[nodiscard]] bool has(Worth worth) const { return part_for(worth).size > 0; }
  /// Calls `visit(worth)` for each that some exit has.
  void for_each_worth(auto visit) const {
    for (std::size_t place = 0; place < ends_.size(); ++place) {
      if (ends_[place] > (place == 0 ? 0 : ends_[place - 1]))
        visit(Worth::of_bucket(static_cast<int>(place) + 1));
    }
  }

  /// Calls `visit(word, bits)` for the positions of one worth.
  template <typename Visit>
  void for_each(Worth worth, std::vector<std::uint8_t>& buffer, Visit visit) const {
    visit_part(part_for(worth), buffer, visit);
  }

  /// The same for every worth.
  template <typename Visit>
  void for_all(std::vector<std::uint8_t>& buffer, Visit visit) const {
    visit_part(blob_, buffer, visit);
  }

 private:
  [[nodiscard]] Blob part_for(Worth worth) const {
    const std::size_t bucket = worth.bucket();
    if (bucket > ends_.size()) return {};
    const std::size_t first = bucket == 1 ? 0 : ends_[bucket - 2];
    return blob_.part(first * sizeof(Stored), (ends_[bucket - 1] - first) * sizeof(Stored));
  }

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
  /// Where each bucket ends, from the draws on.
  std::vector<std::uint32_t> ends_;
};

/// The positions just after a side's captures: those that share words, and the rest. See ExitList.
struct CaptureList {
  [[nodiscard]] bool empty() const { return words.empty() && singles.empty(); }
  [[nodiscard]] int last_ply() const { return std::max(words.last_ply(), singles.last_ply()); }
  [[nodiscard]] bool has(Worth worth) const { return words.has(worth) || singles.has(worth); }
  void for_each_worth(auto visit) const {
    words.for_each_worth(visit);
    singles.for_each_worth(visit);
  }
  void for_each(Worth worth, Bytes& buffer, auto visit) const {
    words.for_each(worth, buffer, visit);
    singles.for_each(worth, buffer, visit);
  }
  void for_all(Bytes& buffer, auto visit) const {
    words.for_all(buffer, visit);
    singles.for_all(buffer, visit);
  }

  ExitList<WordSet> words;
  ExitList<BitOffset> singles;
};

}  // namespace ashta
