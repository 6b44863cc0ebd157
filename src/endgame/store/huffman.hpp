// Huffman codes for the lists of a block. docs/format.md gives their bytes.
//
// A list has about a kilobyte, and a general compressor spends most of its time on making a code for each. So
// a table has a few codes for each kind of list, made once from a sample, and each list names the one it
// uses.
#pragma once

#include <array>
#include <memory>
#include <mutex>

#include "support/bytes.hpp"

namespace ashta {

/// For each byte from 0 up, the bits of its word in a canonical Huffman code.
using CodeLengths = std::vector<std::uint8_t>;

/// The codes for one kind of list. Safe to share between threads.
class CodeBook {
 public:
  static constexpr std::size_t most_codes = 8;
  static constexpr unsigned longest_word = 12;

  /// Throws std::out_of_range unless each is a prefix code within the limits.
  explicit CodeBook(std::vector<CodeLengths> codes);

  [[nodiscard]] const std::vector<CodeLengths>& lengths() const { return lengths_; }

  /// Appends a list, in the code that suits it. Every code must have a word for each of its bytes.
  void encode(ByteView list, Bytes& to) const;
  /// Fills `list` from the front of `from`. Throws std::out_of_range if that is no list of this size.
  void decode(ByteReader& from, std::span<std::uint8_t> list) const;

 private:
  /// For each byte, its word with the first bit lowest, and its length.
  struct Words {
    std::array<std::uint16_t, 256> bits;
    std::array<std::uint8_t, 256> lengths;
  };
  /// For each value of the next `longest_word` bits: the length of the word that they start with, and its
  /// byte above that.
  using Decoder = std::array<std::uint16_t, std::size_t{1} << longest_word>;

  [[nodiscard]] std::size_t best_code(ByteView list) const;
  /// Made when first needed, since a table may be opened for one probe.
  [[nodiscard]] const Decoder& decoder(std::size_t code) const;

  std::vector<CodeLengths> lengths_;
  std::vector<Words> words_;
  /// For each byte, its length in each code.
  std::array<std::array<std::uint16_t, most_codes>, 256> costs_{};
  mutable std::array<std::once_flag, most_codes> has_decoder_;
  mutable std::array<std::unique_ptr<Decoder>, most_codes> decoders_;
};

}  // namespace ashta
