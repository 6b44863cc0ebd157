// The vector loops, in which the solver spends its time. Each works on sets of positions within one slice.
//
// They are written once with Highway, in the -inl headers of this folder, and compiled for several
// instruction sets. `best_kernels` picks the best that the processor has, and all give the same bits. A
// kernel that takes a mask touches only the cells that it selects.
#pragma once

#include <span>
#include <vector>

#include "endgame/bits/fold.hpp"
#include "endgame/bits/move_program.hpp"
#include "endgame/bits/row_steps.hpp"
#include "endgame/rules/position_value.hpp"

namespace ashta {

/// One thread's room for a line: a cell for each seat of the moving man.
struct LineBuffers {
  explicit LineBuffers(const Shape& shape)
      : vacant(shape.squares + 1), by_mode(shape.squares), occupants(vacant.size()) {
    std::size_t seats = shape.words * word_bits;
    for (const AxisId axis : IdRange<AxisId>(0, shape.row_axes + 1))
      seats = std::max(seats, shape.seats(axis));
    targets.resize(seats);
    predecessors.resize(seats);
  }

  std::vector<Cell> targets;
  /// For each spot.
  std::vector<Cell> vacant;
  std::vector<Cell> by_mode;
  /// All zero between calls.
  std::vector<Cell> predecessors;
  /// For `needs_two_moves`: some of the targets, and a line for each plane, all zero between calls.
  std::vector<Cell> some_targets;
  std::vector<Cell> planes;
  /// Working room for the bit axis's vacancies.
  std::vector<Word> occupants;
};

/// One man's moves within one slice.
struct AxisMoves {
  const Shape& shape;
  AxisId axis;
  const MoveProgram& program;
  const FixedMen& fixed;
  LineBuffers& buffers;
  /// For a janggi cannon: the same with no men but the other cannons, whom he may neither hop nor capture.
  const AxisMoves* among_cannons = nullptr;
  /// Only positions with two different moves into the targets are wanted.
  bool needs_two_moves = false;
};

struct PackedSet {
  std::size_t bytes = 0;
  std::uint64_t positions = 0;
};

/// Some positions within one word of a slice. Slices have many, so there is no padding.
struct [[gnu::packed, gnu::aligned(4)]] WordSet {
  Word bits;
  std::uint32_t word;
};

/// The same, with the worth of an exit that they all have.
struct GradedSet {
  WordSet positions;
  Worth worth;
};

/// The rows of a block of symbols, on their way into a file: see store/block.hpp.
struct SymbolRows {
  /// Each `any_symbol` is replaced by the one that costs least. There must be room for a strip past the end.
  std::uint8_t* symbols;
  std::size_t rows;
  std::size_t row_size;
  /// Rising.
  std::span<const std::uint32_t> rows_back;
  bool is_relative;
};

/// Where each of a block's four lists goes on. A kernel may write a word past the end of each.
struct StripWriters {
  std::uint8_t* rows;
  std::uint8_t* groups;
  std::uint8_t* masks;
  std::uint8_t* symbols;
};

struct Kernels {
  /// Adds to `predecessors` the positions from which the man has a move into `targets`. `lines` is spread
  /// along the man's axis. Bits at which two men share a square come out meaningless.
  void (*add_predecessors)(const AxisMoves& moves, const Cell* targets, ConstMask lines, Cell* predecessors);

  /// `to |= from`.
  void (*add)(const Shape& shape, const Cell* from, ConstMask mask, Cell* to);
  /// Counts up to two: `twice |= once & from` and `once |= from`. Then it empties `from`.
  void (*count_up)(const Shape& shape, Cell* from, ConstMask mask, Cell* once, Cell* twice);
  /// `to &= ~from`.
  void (*remove)(const Shape& shape, const Cell* from, ConstMask mask, Cell* to);
  /// `to |= from`, for the positions in which no axis has a man on `path`.
  void (*add_unblocked)(const Shape& shape, std::span<const Spot> path, const Cell* from, ConstMask mask,
                        Cell* to);
  /// Adds each position whose image is in `from`.
  void (*add_preimages)(const Shape& shape, const SliceMap& map, const Cell* from, ConstMask mask, Cell* to);
  void (*erase)(const Shape& shape, ConstMask mask, Cell* cells);

  /// Over the whole slice, turns a set into its complement among the positions with no shared square.
  void (*complement)(const Shape& shape, const FixedMen& fixed, Cell* cells);

  /// `found &= open`, less the shared squares; then `open &= ~found`. Empty cells leave the mask.
  void (*take_common)(const Shape& shape, const FixedMen& fixed, Cell* found, Mask mask, Cell* open);

  /// The loss step, in parts. A position is safe if it is decided already or has an escape. This starts
  /// with `safe = ~undecided | escapes...`, and drops from the mask the cells in which all are safe.
  void (*begin_escapes)(const Shape& shape, const Cell* undecided, std::span<const Cell* const> escapes,
                        Mask mask, Cell* safe);
  /// Drops such cells again, once more escapes are added.
  void (*drop_full_cells)(const Shape& shape, const Cell* safe, Mask mask);
  /// Adds the escapes of a man who only leaps, into `open`, and drops such cells.
  void (*add_leap_escapes)(const Shape& shape, const RowSteps& leaps, const Cell* open, Mask mask,
                           Cell* safe);
  /// What is still not safe is lost: `lost = ~safe` and `undecided &= safe`.
  void (*take_losses)(const Shape& shape, const Cell* safe, ConstMask mask, Cell* undecided, Cell* lost);

  /// Fills whole tiles from the kept ones of `half`, which may be `whole` itself.
  void (*unfold)(const Fold& fold, const Cell* half, ConstMask mask, Cell* whole);
  /// Adds each position to its twin, in whole tiles, and empties those that are not kept.
  void (*fold_up)(const Fold& fold, ConstMask mask, Cell* cells);
  /// The positions in tiles that are their own mirrors.
  std::uint64_t (*count_unpaired)(const Fold& fold, const Cell* cells, ConstMask mask);

  /// Writes a record (see record.hpp).
  PackedSet (*pack)(const Shape& shape, const Cell* cells, ConstMask mask, std::uint8_t* record);
  /// Over the whole slice, the size of `cells & ~except`. `except` may be null.
  std::uint64_t (*count)(const Shape& shape, const Cell* cells, const Cell* except);

  /// Groups the positions of `cells` that have a legal worth by word and by that worth. `worths` has one for
  /// each bit of some words, from `first_word` on. Null `cells` stands for all positions.
  void (*split_by_worth)(const Cell* cells, std::uint32_t first_word, std::span<const Worth> worths,
                         std::vector<GradedSet>& sets);

  /// Over the whole slice, writes the positions whose worths lie between two, or are one of them.
  void (*find_between)(const Shape& shape, const Worth* worths, Worth least, Worth most, Cell* cells);

  /// For each bit of a slice: its symbol's item of `palette`, which has at most 256, if the position is
  /// `legal`. Unless `wanted` is null, it may skip the positions outside that.
  void (*look_up_worths)(const Shape& shape, const std::uint8_t* symbols, std::span<const Worth> palette,
                         const Cell* legal, const Cell* wanted, Worth* worths);
  /// Gives 0 to the `legal` positions, and `any_symbol` to the others.
  void (*mark_illegal_symbols)(const Shape& shape, const Cell* legal, std::uint8_t* symbols);
  /// Returns the ends of the lists.
  StripWriters (*code_strips)(const SymbolRows& block, StripWriters lists);

  /// The instruction set, such as "AVX2".
  const char* target;
};

[[nodiscard]] Kernels best_kernels();

}  // namespace ashta
