// Reads the worths of many moves at once from the table that they lead to.
//
// The two tables may differ in everything: which kings are keyed, the order of the axes, the symmetry, and
// which side is called White. But in both, a position's offset is a sum of one term for each man. So a query
// is first split into parts that each lead into one slice of the other table, and within a part the loops
// only add and load.
#pragma once

#include <functional>

#include "endgame/table/geometry.hpp"

namespace ashta {

/// The table that a move leads to, seen from the table that it leaves.
struct Destination {
  const Geometry* geometry;
  Canonical material;
  /// The worth of a move into each position of a slice. They must last until the next call.
  std::function<const Worth*(SliceId slice)> worths;
  /// Called when a slice's worths have been used. May be empty.
  std::function<void(SliceId slice)> release;
};

/// A man who takes every square in turn.
struct FreeMan {
  ManId man;
  /// His term of the offset in the table that the move leaves, for each square.
  std::span<const BitOffset> offsets;
};

/// A set of positions just after a move: some men stand on given squares, and the others are free. Men are
/// numbered as in the table that the move leaves.
struct Query {
  /// For the men who are not free.
  ManSquares squares;
  std::vector<FreeMan> free;
  /// The terms of the men who are not free.
  BitOffset base = 0;
  /// The square that a double step passes. Positions with a man on it are left out, or given no legal worth.
  std::optional<Square> vacant;
};

/// What `gather` finds for all the squares of one free man: the position at `base + offsets[i]` has a
/// move worth `worths[i]`.
struct WorthRun {
  BitOffset base;
  std::span<const BitOffset> offsets;
  const Worth* worths;
};

/// A slice's positions before any move: its keyed men in place, and all its axes free.
[[nodiscard]] Query whole_slice(const Geometry& geometry, SliceId slice);

/// Keeps only the positions in which a man stands on a square. False if he is keyed and stands elsewhere.
[[nodiscard]] bool pin(Query& query, ManId man, Square square);

/// Calls `visit(slice, part)` for the parts of a query that each lead into one slice of another table.
void split_by_slice(const Geometry& destination, const Canonical& material, const Query& query,
                    const std::function<void(SliceId, const Query&)>& visit);

/// Calls `visit` until it has had the worth of every position of the query.
void gather(const Destination& destination, const Query& query,
            const std::function<void(const WorthRun&)>& visit);

}  // namespace ashta
