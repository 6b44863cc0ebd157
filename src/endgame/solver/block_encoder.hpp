// Writes the blocks that store/block.hpp reads.
#pragma once

#include "endgame/kernels/kernels.hpp"
#include "endgame/store/block.hpp"

namespace ashta {

/// For one thread.
class BlockEncoder {
 public:
  /// The lists for one plane of a block, which last until the next call. Each `any_symbol` is stored as
  /// whatever costs least. It does not use the coding's codes.
  [[nodiscard]] ByList<ByteView> list(ByteView symbols, const Coding& coding);
  /// Appends them in those codes.
  void add_plane(ByteView symbols, const Coding& coding, Bytes& block);

 private:
  Kernels kernels_ = best_kernels();
  PageArray<std::uint8_t> symbols_;
  ByList<Bytes> lists_;
};

}  // namespace ashta
