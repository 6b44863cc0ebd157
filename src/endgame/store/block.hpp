// One block of a table's file: a symbol for each of some positions. Blocks are compressed separately, so a
// probe decodes only one. docs/format.md gives their bytes.
//
// Most rows of a table are much like an earlier one, in which some man stands elsewhere and makes as little
// difference. So each strip of up to 64 symbols names the earlier row that is most like it, and lists only
// the symbols that differ. Huffman codes then pack those lists. solver/block_encoder.hpp writes them.
#pragma once

#include <memory>
#include <optional>

#include "endgame/bits/symbols.hpp"
#include "endgame/store/huffman.hpp"

namespace ashta {

/// A block is four lists: each strip's row, its groups that differ, their masks, and the symbols.
template <typename T>
using ByList = std::array<T, 4>;

/// What one side's blocks of values, or of results, have in common.
struct Coding {
  std::shared_ptr<const Palette> palette;
  /// In symbols.
  std::uint32_t row_size = 0;
  /// How many rows before its own the one that a strip copies may be.
  std::vector<std::uint32_t> rows_back;
  /// A differing symbol is given less the one in that row, which suits some tables better.
  bool is_relative = false;
  ByList<std::shared_ptr<const CodeBook>> codes;
};

/// A palette's entry as a file has it. Nothing if no value has that number.
[[nodiscard]] std::uint16_t number_of(Value value);
[[nodiscard]] std::optional<Value> value_of_number(unsigned number);

class Block {
 public:
  static constexpr std::size_t strip_size = 64;

  /// Nothing unless the bytes are a block of that many positions.
  [[nodiscard]] static std::optional<Block> decode(ByteView compressed, std::size_t positions,
                                                   const Coding& coding);
  /// In format 1, a block is its own palette and then its symbols.
  [[nodiscard]] static std::optional<Block> decode_plain(ByteView compressed, std::size_t positions);

  [[nodiscard]] Value operator[](std::size_t position) const {
    const std::size_t symbol = low_[position] + (high_.empty() ? 0 : symbol_base * high_[position]);
    return symbol < palette_->size() ? (*palette_)[symbol] : Value::draw();
  }
  /// The high plane is empty if it is all zeros.
  [[nodiscard]] ByteView plane(int number) const { return number == 0 ? low_ : high_; }
  [[nodiscard]] std::size_t bytes() const { return low_.size() + high_.size(); }

 private:
  Block() = default;

  Bytes low_;
  Bytes high_;
  std::shared_ptr<const Palette> palette_;
};

}  // namespace ashta
