// Makes a table's Huffman codes from a sample of its lists. It uses only whole numbers, so that ranks on
// different machines make the same.
#pragma once

#include "endgame/store/huffman.hpp"

namespace ashta {

/// How often a list has each byte.
using ByteCounts = std::array<std::uint32_t, 256>;

/// What the lists would take in one code.
[[nodiscard]] std::uint64_t coded_bits(std::span<const ByteCounts> lists);

struct FittedCodes {
  std::vector<CodeLengths> codes;
  /// What the lists take, each in the code that suits it.
  std::uint64_t bits = 0;
};

/// Groups the lists that are alike, and gives each group a code for all the bytes below `alphabet`.
[[nodiscard]] FittedCodes codes_for(std::vector<ByteCounts> lists, std::size_t alphabet);

}  // namespace ashta
