// A record is a set of positions in one slice, packed by leaving out its zero bytes. The log is made of
// records, and ranks send them to each other. A lone position takes about four bytes, and a full cell 74 for
// its 512.
//
// For each cell that has a position, a record holds: the gap from the cell before as a varint, a byte that
// says which lanes are not zero, for each such lane a byte that says which of its bytes are not zero, and
// then those bytes.
#pragma once

#include <bit>
#include <span>

#include "endgame/bits/shape.hpp"

namespace ashta {

using Record = std::span<const std::uint8_t>;

/// Room for any set in a slice, and for the writer to run a word past its end.
[[nodiscard]] inline std::size_t largest_record(const Shape& shape) {
  constexpr std::size_t longest_varint = 5;
  return (shape.cells() * (longest_varint + 1 + cell_lanes + sizeof(Cell))) + sizeof(Word);
}

/// Calls `visit(offset, byte)` for each byte that is not zero, in order, with the offset of its first bit.
template <typename Visit>
void for_each_byte(Record record, Visit visit) {
  const std::uint8_t* next = record.data();
  const std::uint8_t* const end = next + record.size();
  BitOffset cell = 0;
  while (next != end) {
    for (unsigned shift = 0, more = 1; more != 0; shift += 7, more = *next++ & 0x80U)
      cell += (*next & 0x7FU) << shift;
    Word bytes = 0;
    for (unsigned lanes = *next++; lanes != 0; lanes &= lanes - 1)
      bytes |= Word{*next++} << (8 * std::countr_zero(lanes));
    for (; bytes != 0; bytes &= bytes - 1) visit((cell * cell_bits) + (8 * std::countr_zero(bytes)), *next++);
  }
}

}  // namespace ashta
