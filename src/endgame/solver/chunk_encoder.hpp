// Turns a solved table's slices into the blocks of its file.
#pragma once

#include <tbb/enumerable_thread_specific.h>

#include "endgame/solver/block_encoder.hpp"
#include "endgame/solver/code_making.hpp"
#include "endgame/solver/logged_table.hpp"
#include "endgame/store/file_order.hpp"

namespace ashta {

/// How one side's values, or its results, go into the file.
struct FilePlan {
  Colour to_move;
  FileOrder order;
  Coding coding;
  /// By Value::bucket, a value's place in the palette.
  std::vector<std::uint16_t> symbols;
  /// Into which each block is cut.
  std::uint32_t parts = 1;
};

/// For one thread.
class ChunkEncoder {
 public:
  explicit ChunkEncoder(const LoggedTable& table);

  /// A chunk's blocks, each with its length in front.
  [[nodiscard]] Bytes encode(const FilePlan& plan, int chunk);

  void read(const FilePlan& plan, SliceId slice);
  /// Counts the lists of at most so many blocks, spread over the slice that was last read.
  [[nodiscard]] std::vector<ByList<ByteCounts>> try_out(const FilePlan& plan, std::size_t most_blocks);

 private:
  const LoggedTable& table_;
  SliceWorker worker_;
  /// In the file's order.
  Symbols chunk_;
  BlockEncoder encoder_;
};

using ChunkEncoders = tbb::enumerable_thread_specific<ChunkEncoder>;

}  // namespace ashta
