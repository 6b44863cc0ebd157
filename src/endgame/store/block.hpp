// One block of a table's file: a palette of values, a symbol for each position, and zstd over both.
//
// A block seldom has more than 256 different values, so a symbol is usually one byte, however long the mates
// are. Blocks are compressed separately, so a probe decodes only one.
#pragma once

#include <memory>
#include <optional>

#include "endgame/rules/position_value.hpp"
#include "support/bytes.hpp"

struct ZSTD_CCtx_s;

namespace ashta {

/// For one thread.
class BlockEncoder {
 public:
  BlockEncoder();

  /// Takes the worth of a move into each position. One with no legal worth repeats the one before it, which
  /// compresses best. The result lasts until the next call.
  [[nodiscard]] ByteView encode(std::span<const Worth> worths);

 private:
  template <typename Symbol>
  void write_symbols();

  std::unique_ptr<ZSTD_CCtx_s, void (*)(ZSTD_CCtx_s*)> context_;
  /// These two are indexed by Worth::bucket.
  std::vector<std::uint8_t> seen_;
  std::vector<std::uint16_t> symbol_of_;
  std::vector<std::uint16_t> buckets_;
  Bytes plain_;
  Bytes compressed_;
};

class Block {
 public:
  /// Nothing unless the bytes are a block of that many positions.
  [[nodiscard]] static std::optional<Block> decode(ByteView compressed, std::size_t positions);

  [[nodiscard]] Value operator[](std::size_t position) const { return palette_[symbol(position)]; }
  /// The worth of a move into each position from `first` on.
  void copy_worths(std::size_t first, std::span<Worth> worths) const;
  [[nodiscard]] std::size_t bytes() const { return plain_.size() + (palette_.size() * sizeof(Value)); }

 private:
  Block() = default;

  [[nodiscard]] std::size_t symbol(std::size_t position) const {
    const std::uint8_t* symbols = &plain_[first_symbol_];
    return is_wide_ ? symbols[2 * position] | (symbols[(2 * position) + 1] << 8U) : symbols[position];
  }

  Bytes plain_;
  std::vector<Value> palette_;
  std::size_t first_symbol_ = 0;
  bool is_wide_ = false;
};

}  // namespace ashta
