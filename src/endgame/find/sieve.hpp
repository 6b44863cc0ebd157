// One thread's pass over some slices of a table, for a query.
//
// A slice's values become a bitmap of the positions that match, which the filters then thin out. They are
// counted as they stand. For the sample each gets a seeded random rank, and those of the least ranks are
// kept, so it does not depend on the threads.
#pragma once

#include <atomic>

#include "endgame/find/images.hpp"
#include "endgame/find/query.hpp"
#include "endgame/probe/tablebase.hpp"
#include "endgame/solver/slice_worker.hpp"

namespace ashta {

/// What all the threads share.
struct Sifting {
  const Query& query;
  /// It counts solutions if the query needs that.
  const Table& table;
  /// The mates or helpmates, from which a capture's worth is read.
  const Tablebase& play;
  const Images& images;
  /// For `Query::longest`: the greatest length that has been found so far.
  std::atomic<int> longest = 1;
};

struct Pick {
  std::uint64_t rank;
  Address address;
  Colour to_move;
};

struct Catch {
  /// Only for `Query::longest`.
  int length = 0;
  /// By the table's side to move. Each placement is counted once for each of `Images::count`.
  ByColour<std::uint64_t> counts{};
  std::uint64_t whole_point = 0;
  /// A heap of at most one more than the limit.
  std::vector<Pick> picks;
};

class Sieve {
 public:
  explicit Sieve(Sifting* sifting);

  void find_zugzwangs(SliceId slice);
  void find_mates(SliceId slice, Colour to_move);

  [[nodiscard]] const Catch& caught() const { return caught_; }

 private:
  /// 0 for a value that is not wanted, whatever its length.
  [[nodiscard]] int length_of(Value value) const;
  void select(Worth least, Worth most, Cell* cells) const;
  /// Filters `matches_`, and adds what is left to the catch.
  void take_mates(SliceId slice, Colour to_move, int length);
  /// Drops the matches in which `mover` has a legal capture that `matters`.
  void drop_captures(SliceId slice, Colour mover,
                     const std::function<bool(const Position& after, BitOffset)>& matters);
  /// Drops from `kept` those of which no image has the fixed men on their squares, and returns the count.
  [[nodiscard]] std::uint64_t count_fixed(SliceId slice, Cell* kept);
  void pick(SliceId slice, Colour to_move);

  Sifting& sifting_;
  const Query& query_;
  const Geometry& geometry_;
  SliceWorker worker_;
  /// For each bit of a slice.
  PageArray<Worth> worths_;
  /// Room for one slice each.
  PageArray<Cell> matches_;
  std::array<PageArray<Cell>, 3> room_;
  Catch caught_;
};

}  // namespace ashta
