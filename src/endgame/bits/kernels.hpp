// The vector loops. Each is compiled for several instruction sets, and the best is chosen at run time.
// Every kernel touches only the cells that its mask selects.
#pragma once

#include <span>
#include <vector>

#include "endgame/bits/fold.hpp"
#include "endgame/bits/move_program.hpp"
#include "endgame/value.hpp"

namespace ashta {

/// One thread's room for a line: a cell for each slot of the moving man.
struct LineBuffers {
  explicit LineBuffers(const Shape& shape)
      : targets(shape.words * word_bits),
        vacant(targets.size()),
        by_mode(targets.size()),
        origins(targets.size()),
        tallies(shape.slots + shape.groups) {}

  std::vector<Cell> targets;
  std::vector<Cell> vacant;
  std::vector<Cell> by_mode;
  /// All zero between calls.
  std::vector<Cell> origins;
  std::vector<Word> tallies;
};

/// One man's moves within one slice.
struct AxisMoves {
  const Shape& shape;
  int axis;
  const MoveProgram& program;
  const FixedMen& fixed;
  LineBuffers& buffers;
};

struct PackedSet {
  std::size_t bytes = 0;
  std::uint64_t positions = 0;
};

/// Some positions within one word of a slice.
struct WordSet {
  Word bits;
  std::uint32_t word;
  Value value;
};

struct Kernels {
  /// Adds to `origins` the positions from which the man has a move into `targets`. `lines` is spread along
  /// the man's axis. Bits at which two men share a square come out meaningless.
  void (*add_origins)(const AxisMoves& moves, const Cell* targets, ConstMask lines, Cell* origins);

  /// `to |= from`.
  void (*add)(const Shape& shape, const Cell* from, ConstMask mask, Cell* to);
  /// Adds each position whose image is in `from`.
  void (*add_preimages)(const Shape& shape, const SliceMap& map, const Cell* from, ConstMask mask, Cell* to);
  void (*erase)(const Shape& shape, ConstMask mask, Cell* cells);

  /// Over the whole slice, turns a set into its complement among the positions with no shared square.
  void (*complement)(const Shape& shape, const FixedMen& fixed, Cell* cells);

  /// `found &= open`, less the shared squares; then `open &= ~found`. Empty cells leave the mask.
  void (*take_common)(const Shape& shape, const FixedMen& fixed, Cell* found, Mask mask, Cell* open);

  /// `safe = ~undecided | escapes...`. Full cells leave the mask.
  void (*begin_escapes)(const Shape& shape, const Cell* undecided, std::span<const Cell* const> escapes,
                        Mask mask, Cell* safe);
  void (*drop_full_cells)(const Shape& shape, const Cell* safe, Mask mask);
  /// `lost = ~safe` and `undecided &= safe`.
  void (*take_losses)(const Shape& shape, const Cell* safe, ConstMask mask, Cell* undecided, Cell* lost);

  /// Fills whole blocks from the kept ones of `half`, which may be `whole` itself.
  void (*unfold)(const Fold& fold, const Cell* half, ConstMask mask, Cell* whole);
  /// Adds each position to its twin, in whole blocks, and empties those that are not kept.
  void (*fold_up)(const Fold& fold, ConstMask mask, Cell* cells);
  /// The positions in blocks that are their own mirrors.
  std::uint64_t (*count_unpaired)(const Fold& fold, const Cell* cells, ConstMask mask);

  /// Writes a record (see record.hpp).
  PackedSet (*pack)(const Shape& shape, const Cell* cells, ConstMask mask, std::uint8_t* record);
  /// Over the whole slice, the size of `cells & ~except`. `except` may be null.
  std::uint64_t (*count)(const Shape& shape, const Cell* cells, const Cell* except);

  /// Groups the positions of `cells` that have a legal value by word and by that value. `values` has one for
  /// each bit of the slice.
  void (*split_by_value)(const Shape& shape, const Cell* cells, const Value* values,
                         std::vector<WordSet>& sets);

  /// Raises each of `best` to its counterpart in `values`, if that is better.
  void (*keep_best)(const Value* values, std::span<Value> best);

  /// The instruction set, such as "AVX2".
  const char* target;
};

[[nodiscard]] Kernels best_kernels();

}  // namespace ashta
