#include "endgame/store/block.hpp"

#include <zstd.h>

#include <algorithm>
#include <bit>
#include <new>

#include "endgame/bits/sparse_bytes.hpp"

namespace ashta {
namespace {

/// Added for a win in an even number of plies, or a loss in an odd one.
constexpr unsigned parity_flag = 0x8000;

/// Nothing unless it is one sound zstd frame of at most so many bytes.
std::optional<Bytes> decompressed(ByteView frame, std::size_t most_bytes) {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                  ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > most_bytes) return std::nullopt;
  Bytes plain(size);
  if (ZSTD_decompressDCtx(context.get(), plain.data(), size, frame.data(), frame.size()) != size)
    return std::nullopt;
  return plain;
}

/// This loop becomes vector code.
std::size_t bits_in(ByteView bytes) {
  unsigned bits = 0;
  for (const std::uint8_t byte : bytes) {
    const auto pairs = static_cast<std::uint8_t>(byte - (byte >> 1U & 0x55U));
    const auto fours = static_cast<std::uint8_t>((pairs & 0x33U) + (pairs >> 2U & 0x33U));
    bits += static_cast<std::uint8_t>((fours + (fours >> 4U)) & 0x0FU);
  }
  return bits;
}

/// They last until this thread's next call.
ByList<ByteView> decode_lists(ByteReader& from, std::size_t strips, const Coding& coding) {
  thread_local ByList<Bytes> room;
  ByList<ByteView> lists;
  for (std::size_t list = 0; list < lists.size(); ++list) {
    const std::size_t size = list < 2 ? strips : bits_in(lists[list - 1]);
    room[list].resize(std::max(room[list].size(), size));
    coding.codes[list]->decode(from, std::span(room[list]).first(size));
    lists[list] = ByteView(room[list]).first(size);
  }
  return lists;
}

/// It writes a whole strip even where a row has less, and later strips write over the rest.
void apply_changes(const std::uint8_t* like, const std::uint8_t* changes, bool is_relative,
                   std::uint8_t* strip) {
  using Sixteen = std::uint8_t __attribute__((vector_size(16)));
#pragma GCC unroll 4
  for (std::size_t first = 0; first < Block::strip_size; first += sizeof(Sixteen)) {
    Sixteen symbols;
    Sixteen changed;
    std::memcpy(&symbols, like + first, sizeof symbols);
    std::memcpy(&changed, changes + first, sizeof changed);
    const Sixteen replaced = changed == any_symbol ? symbols : changed;
    symbols = is_relative ? symbols + changed : replaced;
    std::memcpy(strip + first, &symbols, sizeof symbols);
  }
}

/// Throws std::out_of_range if it is malformed.
Bytes decode_plane(ByteReader& from, std::size_t positions, const Coding& coding) {
  static constexpr std::array<std::uint8_t, Block::strip_size> zeros{};
  const std::size_t width = coding.row_size;
  const bool is_relative = coding.is_relative;
  const std::size_t rows = (positions + width - 1) / width;
  const std::size_t strips = rows * ((width + Block::strip_size - 1) / Block::strip_size);
  auto [choices, groups, masks, listed] = decode_lists(from, strips, coding);
  std::array<std::size_t, 256> distances{};
  for (std::size_t choice = 1; choice < distances.size(); ++choice)
    distances[choice] = (choice <= coding.rows_back.size() ? coding.rows_back[choice - 1] : rows) * width;

  Bytes symbols((rows * width) + Block::strip_size);
  std::uint8_t* const start = symbols.data();
  SparseBytes places;
  std::array<std::uint8_t, SparseBytes::most_runs * Block::strip_size> changes;
  for (std::size_t first = 0, row = 0, column = 0; first < strips; first += SparseBytes::most_runs) {
    const std::size_t count = std::min(SparseBytes::most_runs, strips - first);
    places.list(groups.subspan(first, count), masks.data());
    changes.fill(is_relative ? 0 : any_symbol);
    const std::uint8_t* symbol = listed.data();
    for (const std::size_t place : places.bytes()) changes[place] = *symbol++;
    masks = masks.subspan(places.groups().size());
    listed = listed.subspan(places.bytes().size());
    for (std::size_t nth = 0; nth < count; ++nth) {
      const std::size_t distance = distances[choices[first + nth]];
      if (distance > row) throw std::out_of_range("no such row");
      const std::array likes{zeros.data(), static_cast<const std::uint8_t*>(start + row + column - distance)};
      apply_changes(likes[distance == 0 ? 0 : 1], &changes[nth * Block::strip_size], is_relative,
                    start + row + column);
      column += Block::strip_size;
      if (column < width) continue;
      row += width;
      column = 0;
    }
  }
  symbols.resize(positions);
  return symbols;
}

}  // namespace

std::uint16_t number_of(Value value) {
  if (value.is_draw()) return 0;
  return static_cast<std::uint16_t>(1 + value.plies() + (value.breaks_parity() ? parity_flag : 0));
}

std::optional<Value> value_of_number(unsigned number) {
  if (number == 0) return Value::draw();
  const int plies = static_cast<int>(number % parity_flag) - 1;
  if (plies < 0 || plies > Metric::most_plies) return std::nullopt;
  return Metric::is_win(plies) == (number < parity_flag) ? Value::win_in(plies) : Value::loss_in(plies);
}

std::optional<Block> Block::decode(ByteView compressed, std::size_t positions, const Coding& coding) {
  Block block;
  block.palette_ = coding.palette;
  ByteReader from(compressed);
  try {
    block.low_ = decode_plane(from, positions, coding);
    if (from.left() > 0) block.high_ = decode_plane(from, positions, coding);
  } catch (const std::out_of_range&) {
    return std::nullopt;
  }
  if (from.left() > 0) return std::nullopt;
  return block;
}

std::optional<Block> Block::decode_plain(ByteView compressed, std::size_t positions) {
  constexpr std::size_t most_entries = 0xFFFF;
  const std::optional<Bytes> plain =
      decompressed(compressed, (1 + most_entries + positions) * sizeof(std::uint16_t));
  if (!plain || plain->size() < sizeof(std::uint16_t)) return std::nullopt;
  ByteReader reader(*plain);
  const std::size_t count = reader.take<std::uint16_t>();
  const bool is_wide = count > 256;
  if (reader.left() != (count * sizeof(std::uint16_t)) + (positions * (is_wide ? 2 : 1))) return std::nullopt;
  Palette palette;
  while (palette.size() < count) {
    const std::optional<Value> value = value_of_number(reader.take<std::uint16_t>());
    if (!value) return std::nullopt;
    palette.push_back(*value);
  }
  Block block;
  block.palette_ = std::make_shared<Palette>(std::move(palette));
  if (!is_wide) block.low_.assign(plain->end() - static_cast<std::ptrdiff_t>(positions), plain->end());
  while (block.low_.size() < positions) {
    const unsigned symbol = reader.take<std::uint16_t>();
    block.low_.push_back(static_cast<std::uint8_t>(symbol % symbol_base));
    block.high_.push_back(static_cast<std::uint8_t>(symbol / symbol_base));
  }
  return block;
}

}  // namespace ashta
