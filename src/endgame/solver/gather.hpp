// Reads the worths of many moves at once from the table that they lead to.
//
// The two tables may differ in everything: which men are keyed, which share an axis, the order of the axes,
// the symmetry, and which side is called White. But in both, a position's offset is a sum of one term for
// each axis. So a selection is first split into parts that each lead into one slice of the other table.
// Within a part, the axes that have men in common form a bundle, whose pairs of terms are listed once. The
// loops then only add and load.
#pragma once

#include <functional>

#include "endgame/solver/selection.hpp"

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

/// Some of what `gather` finds: the position at `base + offsets[i]` has a move worth `worths[i]`.
struct WorthRun {
  BitOffset base;
  std::span<const BitOffset> offsets;
  const Worth* worths;
  /// The offsets are the 64 of one word. Positions that are not selected have no legal worth.
  bool is_dense = false;
};

using RunVisitor = std::function<void(const WorthRun&)>;

/// Calls `visit(location, part)` for the parts of a selection that each lead into one slice of another table.
void split_by_slice(const Geometry& destination, const Canonical& material, const Selection& moved,
                    const std::function<void(Location, const Selection&)>& visit);

/// Marks, in the slice that such a part leads into, at least the positions that it reaches.
void mark_arrivals(const Geometry& destination, const Canonical& material, Location location,
                   const Selection& part, Cell* cells);

/// For one thread.
class Gatherer {
 public:
  /// Calls `visit` until it has had the worth of every position of a selection, whose men stand as after the
  /// move. It may leave out those that are not legal.
  void gather(const Destination& destination, const Selection& moved, const RunVisitor& visit);
  /// The same for one part from `split_by_slice`, with the worths of its slice.
  void gather_part(const Geometry& destination, const Canonical& material, int symmetry,
                   const Selection& part, const Worth* worths, const RunVisitor& visit);

 private:
  /// For each placement of some men: its terms of the offset in the table that the move leaves, and in the
  /// other.
  struct Bundle {
    std::vector<BitOffset> sources;
    std::vector<BitOffset> targets;
  };
  class Lister;

  /// Whether all of a bundle's placements lie in one word of the table that the move leaves, and half fill
  /// it.
  [[nodiscard]] static bool fills_a_word(const Bundle& bundle);
  /// Prepares `visit_word` for such a bundle, and returns where the word starts.
  BitOffset spread_over_word(const Bundle& bundle);
  void visit_word(BitOffset base, const Worth* worths, const RunVisitor& visit);
  void visit_run(const Bundle& bundle, BitOffset base, const Worth* worths, const RunVisitor& visit);
  /// Calls `visit(base, worths)` for each choice of one placement from each bundle.
  static void for_each_choice(std::span<const Bundle> bundles, BitOffset base, const Worth* worths,
                              const auto& visit);

  std::array<Bundle, most_men> bundles_;
  std::vector<Worth> run_;
  /// For each bit of a word: its term in the other table. Those of `gaps_` are not selected.
  std::array<BitOffset, word_bits> word_targets_{};
  Word gaps_ = 0;
};

/// Takes the move of each position of the run `together` with its `best`.
void keep_best_move(const WorthRun& run, Metric metric, Worth* best);

}  // namespace ashta
