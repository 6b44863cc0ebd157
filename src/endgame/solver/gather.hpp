// Reads the values of many positions from the table that a move leads to, a row at a time.
//
// The two tables may differ in everything: which kings are keyed, the order of the axes, the symmetry, and
// which side is called White. In both, a position's offset is a sum of one term for each man, so once the
// other table's slice is known the inner loops only add and load.
#pragma once

#include <functional>

#include "endgame/solver/geometry.hpp"
#include "endgame/value.hpp"

namespace ashta {

/// The table that a move leads to, seen from the table that it leaves.
struct Destination {
  const Geometry* geometry;
  Canonical material;
  /// The worth of a move into each position of a slice. They must last until the next call.
  std::function<const Value*(int slice)> values;
  /// Called when a slice's values have been used. May be empty.
  std::function<void(int slice)> release;
};

/// A man who takes every square in turn.
struct FreeMan {
  int man;
  /// His term of the offset in the table that the move leaves, for each square.
  std::span<const BitOffset> offsets;
};

/// Positions after a move, in terms of the men before it.
struct Query {
  /// For the men who are not free.
  Squares squares;
  std::vector<FreeMan> free;
  /// The terms of the men who are not free.
  BitOffset base = 0;
  /// Positions with a man on this square are left out, or given no legal value.
  std::optional<Square> vacant;
};

/// The position at `base + offsets[i]` has a move worth `values[i]`.
struct Row {
  BitOffset base;
  std::span<const BitOffset> offsets;
  const Value* values;
};

/// A slice's positions before any move: its keyed men in place, and all its axes free.
[[nodiscard]] Query whole_slice(const Geometry& geometry, int slice);

/// Keeps only the positions in which a man stands on a square. False if he is keyed and stands elsewhere.
[[nodiscard]] bool pin(Query& query, int man, Square square);

/// Calls `visit(slice, part)` for the parts of a query that each lead into one slice of another table.
void split_by_slice(const Geometry& destination, const Canonical& material, const Query& query,
                    const std::function<void(int, const Query&)>& visit);

void gather(const Destination& destination, const Query& query, const std::function<void(const Row&)>& visit);

}  // namespace ashta
