#include "endgame/solver/table.hpp"

#include <algorithm>
#include <cstring>

#include "endgame/bits/record.hpp"

namespace ashta {
namespace {

/// Eight values side by side, which the compiler keeps in one register.
using EightCodes = std::uint16_t __attribute__((vector_size(16)));

/// `code` where the byte has a bit, and zero elsewhere.
EightCodes where_set(std::uint8_t byte, std::uint16_t code) {
  constexpr EightCodes bits{1, 2, 4, 8, 16, 32, 64, 128};
  return std::bit_cast<EightCodes>((bits & byte) == bits) & code;
}

}  // namespace

Table::Table(const Rules& rules, const Layout& layout, Allowance& allowance)
    : geometry_(rules, layout), records_(allowance) {
  for (const Colour side : both_colours) logs_[side].resize(geometry_.index().slices());
}

void Table::append(Colour to_move, int slice, Value value, SparseSet positions, SliceWorker& worker) {
  if (is_empty(positions.mask)) return;
  const Shape& shape = geometry_.shape();
  if (worker.bytes.size() < largest_record(shape)) worker.bytes.resize(largest_record(shape));
  const PackedSet packed = worker.kernels().pack(shape, positions.cells, positions.mask, worker.bytes.data());
  if (packed.positions == 0) return;
  log(to_move, slice)
      .entries.push_back({.record = records_.put(std::span(worker.bytes).first(packed.bytes)),
                          .positions = static_cast<std::uint32_t>(packed.positions),
                          .value = value});
}

void Table::read_worths(Colour to_move, int slice, SliceWorker& worker, Value* values) const {
  worker.find_legal(to_move, slice, worker.scratch.data());
  const auto* legal = reinterpret_cast<const std::uint8_t*>(worker.scratch.data());
  for (std::size_t byte = 0; byte < geometry_.shape().bits() / 8; ++byte) {
    const EightCodes codes = where_set(legal[byte], Value::draw().code());
    std::memcpy(static_cast<void*>(values + (8 * byte)), &codes, sizeof codes);
  }
  for (const LogEntry& entry : log(to_move, slice).entries) {
    const auto change =
        static_cast<std::uint16_t>(entry.value.one_ply_earlier().code() ^ Value::draw().code());
    for_each_byte(records_.get(entry.record, worker.bytes), [&](BitOffset offset, std::uint8_t byte) {
      EightCodes codes;
      std::memcpy(&codes, values + offset, sizeof codes);
      codes ^= where_set(byte, change);
      std::memcpy(static_cast<void*>(values + offset), &codes, sizeof codes);
    });
  }
}

void Table::for_each_word(Colour to_move, int slice, Value value,
                          const std::function<void(std::size_t, Word)>& visit) const {
  const std::vector<LogEntry>& entries = log(to_move, slice).entries;
  const auto entry = std::ranges::find(entries, value, &LogEntry::value);
  if (entry == entries.end()) return;
  std::vector<std::uint8_t> buffer;
  for_each_byte(records_.get(entry->record, buffer), [&](BitOffset offset, std::uint8_t byte) {
    visit(offset / word_bits, Word{byte} << (offset % word_bits));
  });
}

bool Table::has_value(Colour to_move, Address address, Value value) const {
  bool held = false;
  for_each_word(to_move, address.slice, value, [&](std::size_t word, Word bits) {
    held = held || (word == address.offset / word_bits && (bits & bit_at(address.offset)) != 0);
  });
  return held;
}

Value Table::value(Colour to_move, Address address) const {
  for (const LogEntry& entry : log(to_move, address.slice).entries) {
    if (has_value(to_move, address, entry.value)) return entry.value;
  }
  return Value::draw();
}

}  // namespace ashta
