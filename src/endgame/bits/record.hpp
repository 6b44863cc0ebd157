// A record is a set of positions in one slice, packed by leaving out its zero bytes. The log is made of
// records, and ranks send them to each other. A lone position takes about four bytes, and a full cell 74 for
// its 512.
//
// The cells that have a position are taken in batches of up to 64. A batch is their number, and then four
// lists: each cell's gap from the one before as a varint, a byte for each that says which lanes are not zero,
// for each such lane a byte that says which of its bytes are not zero, and then those bytes.
#pragma once

#include "endgame/bits/shape.hpp"
#include "endgame/bits/sparse_bytes.hpp"

namespace ashta {

using Record = std::span<const std::uint8_t>;

/// Room for any set in a slice, and for the writer to run a word past its end.
[[nodiscard]] inline std::size_t largest_record(const Shape& shape) {
  constexpr std::size_t longest_varint = 5;
  return (shape.cells() * (longest_varint + 2 + cell_lanes + sizeof(Cell))) + sizeof(Word);
}

/// Reads a record a batch at a time, in order.
class RecordReader {
 public:
  explicit RecordReader(Record record) : next_(record.data()), end_(next_ + record.size()) {}

  [[nodiscard]] bool is_done() const { return next_ == end_; }
  /// The last that has been read.
  [[nodiscard]] std::size_t cell() const { return cell_; }

  /// Calls `visit(offset, byte)` for each byte that is not zero, with the offset of its first bit.
  void read_bytes(auto visit) {
    Batch batch;
    const std::uint8_t* byte = read_places(batch);
    for (const std::size_t place : batch.places.bytes())
      visit((batch.cells[place / sizeof(Cell)] * cell_bits) + (place % sizeof(Cell) * 8), *byte++);
  }

  /// Calls `visit(word, bits)` for each word that is not zero.
  void read_words(auto& visit) {
    Batch batch;
    const std::uint8_t* byte = read_places(batch);
    std::array<Word, SparseBytes::most_runs * cell_lanes> words;
    for (const std::size_t word : batch.places.groups()) words[word] = 0;
    for (const std::size_t place : batch.places.bytes())
      reinterpret_cast<std::uint8_t*>(words.data())[place] = *byte++;
    for (const std::size_t word : batch.places.groups())
      visit((batch.cells[word / cell_lanes] * cell_lanes) + (word % cell_lanes), words[word]);
  }

 private:
  struct Batch {
    std::array<std::size_t, SparseBytes::most_runs> cells;
    SparseBytes places;
  };

  /// Returns the batch's bytes.
  const std::uint8_t* read_places(Batch& batch) {
    const std::uint8_t* next = next_;
    const std::size_t count = *next++;
    std::size_t cell = cell_;
    for (std::size_t nth = 0; nth < count; ++nth) {
      for (unsigned shift = 0, more = 1; more != 0; shift += 7, more = *next++ & 0x80U)
        cell += (*next & 0x7FU) << shift;
      batch.cells[nth] = cell;
    }
    cell_ = cell;
    batch.places.list({next, count}, next + count);
    next += count + batch.places.groups().size();
    next_ = next + batch.places.bytes().size();
    return next;
  }

  const std::uint8_t* next_;
  const std::uint8_t* end_;
  std::size_t cell_ = 0;
};

/// Calls `visit(word, bits)` for each word that is not zero, in order.
void for_each_word(Record record, auto visit) {
  for (RecordReader reader(record); !reader.is_done();) reader.read_words(visit);
}

}  // namespace ashta
