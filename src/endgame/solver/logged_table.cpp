#include "endgame/solver/logged_table.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <deque>

namespace ashta {
namespace {

/// For each byte, a word with a byte of 1 for each of its bits.
constexpr auto ones_for_bits = [] {
  std::array<std::uint64_t, 256> words{};
  for (unsigned byte = 0; byte < words.size(); ++byte) {
    for (unsigned bit = 0; bit < 8; ++bit) words[byte] |= std::uint64_t{byte >> bit & 1U} << (8 * bit);
  }
  return words;
}();

[[maybe_unused]] bool can_follow(const SliceLog& log, Value next) {
  if (log.entries.size() == log.counts.settled) return true;
  const Value last = log.entries.back().value;
  return last.is_draw() || next.is_draw() || last.is_win() != next.is_win() || last.plies() < next.plies();
}

}  // namespace

LoggedTable::LoggedTable(const TableRules& rules, const Layout& layout, Allowance& allowance,
                         std::filesystem::path file)
    : Table(rules, layout), records_(allowance, std::move(file)) {
  for (const Colour side : both_colours) logs_[side].resize(geometry().index().slice_count());
}

void LoggedTable::append(Colour to_move, SliceId slice, Value value, SparseSet positions,
                         SliceWorker& worker) {
  if (is_empty(positions.mask)) return;
  PackedSet packed = worker.pack(positions);
  if (packed.positions == 0) return;
  assert(value.is_legal() && can_follow(log(to_move, slice), value));
  // A folded position stands for its twin too, unless the twin is in the same tile and so counted already.
  if (const Fold* fold = geometry().fold())
    packed.positions +=
        packed.positions - worker.kernels().count_unpaired(*fold, positions.cells, positions.mask);
  log(to_move, slice)
      .entries.push_back({.record = records_.put(std::span(worker.bytes).first(packed.bytes)),
                          .positions = static_cast<std::uint32_t>(packed.positions),
                          .value = value});
}

void LoggedTable::append_settled(Colour to_move, SliceId slice, Value value, SparseSet positions,
                                 SliceWorker& worker) {
  SliceLog& own = log(to_move, slice);
  assert(own.counts.settled == own.entries.size());
  append(to_move, slice, value, positions, worker);
  own.counts.settled = static_cast<std::uint32_t>(own.entries.size());
}

void LoggedTable::load(std::span<const LogEntry> entries, Value value, SparseSet set, Bytes& buffer) const {
  const Shape& shape = geometry().shape();
  for (const LogEntry& entry : entries) {
    if (entry.value != value) continue;
    for_each_word(records_.get(entry.record, buffer),
                  [&](std::size_t word, Word bits) { add_word(shape, set, word, bits); });
  }
}

void LoggedTable::clear_where(Colour to_move, SliceId slice, const std::function<bool(Value)>& chosen,
                              Cell* cells) const {
  Bytes buffer;
  for (const LogEntry& entry : log(to_move, slice).entries) {
    if (!chosen(entry.value)) continue;
    for_each_word_of(entry, buffer, [=](std::size_t word, Word bits) { word_at(cells, word) &= ~bits; });
  }
}

bool LoggedTable::is_consistent(Colour to_move, SliceId slice, SliceWorker& worker) const {
  Cell* left = worker.scratch.data();
  worker.find_legal(to_move, slice, left);
  std::uint64_t expected = worker.count(left);
  for (const LogEntry& entry : log(to_move, slice).entries) expected -= entry.positions;
  clear_where(to_move, slice, &Value::is_legal, left);
  return worker.count(left) == expected;
}

void LoggedTable::begin_round(SliceId slice) {
  for (const Colour side : both_colours)
    log(side, slice) = {.last_round = std::move(log(side, slice).entries)};
}

// From round to round a result only moves away from a draw, so it is enough to count them.
bool LoggedTable::has_new_results(SliceId slice) const {
  const auto count_results = [&](std::span<const LogEntry> entries) {
    std::map<Value, std::uint64_t> counts;
    for (const LogEntry& entry : entries) counts[without_distance(entry.value, metric())] += entry.positions;
    return counts;
  };
  return std::ranges::any_of(both_colours, [&](Colour side) {
    const SliceLog& own = log(side, slice);
    return own.last_round && count_results(own.entries) != count_results(*own.last_round);
  });
}

void LoggedTable::end_rounds(SliceId slice) {
  for (const Colour side : both_colours) log(side, slice).last_round.reset();
}

Tally LoggedTable::tally(Colour to_move) const {
  Tally tally;
  const LogEntry* longest = nullptr;
  SliceId longest_slice;
  for (const SliceId slice : geometry().index().all_slices()) {
    const auto weight = static_cast<std::uint64_t>(geometry().index().placement(slice).weight);
    const SliceCounts& counts = log(to_move, slice).counts;
    tally.legal += weight * counts.legal;
    tally.quiet += weight * counts.quiet;
    tally.quiet_won += weight * counts.quiet_won;
    tally.quiet_lost += weight * counts.quiet_lost;
    const std::vector<CaseTally>& cases = log(to_move, slice).cases;
    tally.cases.resize(std::max(tally.cases.size(), cases.size()));
    for (std::size_t nth = 0; nth < cases.size(); ++nth) tally.cases[nth].add(cases[nth], weight);
    for (const LogEntry& entry : log(to_move, slice).entries) {
      if (entry.value.is_loss()) tally.lost += weight * entry.positions;
      if (wdl_of(entry.value, metric()) == Wdl::blessed_loss) tally.blessed += weight * entry.positions;
      if (!entry.value.is_win()) continue;
      const int length = metric().has_rule() || metric().counts_solutions() ? entry.value.plies()
                                                                            : full_moves(entry.value.plies());
      if (length >= std::ssize(tally.wins_by_length)) {
        tally.wins_by_length.resize(length + 1);
        longest = &entry;
        longest_slice = slice;
      }
      tally.wins_by_length[length] += weight * entry.positions;
    }
  }
  if (longest != nullptr)
    tally.longest_win = geometry().squares_at({longest_slice, first_position(*longest)});
  return tally;
}

std::map<Value, std::uint64_t> LoggedTable::count_values(Colour to_move) const {
  std::vector<std::uint64_t> by_bucket;
  for (const SliceLog& each : logs_[to_move]) {
    for (const LogEntry& entry : each.entries) {
      by_bucket.resize(std::max<std::size_t>(by_bucket.size(), entry.value.bucket() + 1));
      by_bucket[entry.value.bucket()] += entry.positions;
    }
  }
  std::map<Value, std::uint64_t> counts;
  for (int bucket = 0; bucket < std::ssize(by_bucket); ++bucket) {
    if (const Value value = Value::of_bucket(bucket); by_bucket[bucket] > 0 && !value.is_draw())
      counts[value] = by_bucket[bucket];
  }
  return counts;
}

void LoggedTable::add_symbols(Colour to_move, SliceId slice,
                              const std::function<std::size_t(Value)>& symbol_of, Symbols& symbols) const {
  struct Digit {
    RecordReader positions;
    int plane;
    std::uint64_t value;
  };
  const SliceLog& own = log(to_move, slice);
  std::deque<Bytes> buffers;
  std::vector<Digit> digits;
  for (const LogEntry& entry : own.last_round ? *own.last_round : own.entries) {
    const RecordReader positions(records_.get(entry.record, buffers.emplace_back()));
    const std::size_t symbol = symbol_of(entry.value);
    if (symbol % symbol_base > 0) digits.push_back({positions, 0, symbol % symbol_base});
    if (symbol < symbol_base) continue;
    symbols.widen();
    digits.push_back({positions, 1, symbol / symbol_base});
  }
  // All the records go through the slice together, so that the part being written stays in the cache.
  for (std::size_t end = 0; !digits.empty();) {
    end += SparseBytes::most_runs / 2;
    for (Digit& digit : digits) {
      const auto write = [plane = symbols.plane(digit.plane), value = digit.value](std::size_t offset,
                                                                                   std::uint8_t byte) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, plane + offset, sizeof eight);
        eight |= ones_for_bits[byte] * value;
        std::memcpy(plane + offset, &eight, sizeof eight);
      };
      while (!digit.positions.is_done() && digit.positions.cell() < end) digit.positions.read_bytes(write);
    }
    std::erase_if(digits, [](const Digit& digit) { return digit.positions.is_done(); });
  }
  for (int plane = 0; plane < symbols.planes() && geometry().fold() != nullptr; ++plane)
    geometry().fold()->unfold_bytes(symbols.plane(plane));
}

Palette LoggedTable::read_symbols(Colour to_move, SliceId slice, Clock clock, Symbols& symbols) const {
  Palette palette{Value::draw()};
  const auto symbol_of = [&](Value value) {
    if (clock == Clock::zeroed && !value.is_draw()) value = without_distance(value, metric());
    const auto symbol = static_cast<std::size_t>(
        clock == Clock::zeroed ? std::ranges::find(palette, value) - palette.begin() : std::ssize(palette));
    if (symbol == palette.size()) palette.push_back(value);
    return symbol;
  };
  symbols.clear();
  add_symbols(to_move, slice, symbol_of, symbols);
  return palette;
}

bool LoggedTable::holds(const LogEntry& entry, BitOffset offset) const {
  Bytes buffer;
  bool held = false;
  for_each_word_of(entry, buffer, [&](std::size_t word, Word bits) {
    if (word == offset / word_bits) held = (bits & bit_at(offset)) != 0;
  });
  return held;
}

BitOffset LoggedTable::first_position(const LogEntry& entry) const {
  Bytes buffer;
  BitOffset least = ~BitOffset{0};
  for_each_word_of(entry, buffer, [&](std::size_t word, Word bits) {
    least = std::min(least, static_cast<BitOffset>((word * word_bits) + std::countr_zero(bits)));
  });
  return least;
}

bool LoggedTable::has_value(Colour to_move, const ManSquares& squares, Value wanted) const {
  const Address address = geometry().address(squares);
  return std::ranges::any_of(log(to_move, address.slice).entries, [&](const LogEntry& entry) {
    return entry.value == wanted && holds(entry, address.offset);
  });
}

Value LoggedTable::value(Colour to_move, const ManSquares& squares) const {
  const Address address = geometry().address(squares);
  for (const LogEntry& entry : log(to_move, address.slice).entries) {
    if (!entry.value.is_draw() && holds(entry, address.offset)) return entry.value;
  }
  return Value::draw();
}

}  // namespace ashta
