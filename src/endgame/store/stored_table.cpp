#include "endgame/store/stored_table.hpp"

#include <fmt/core.h>

#include <utility>

#include "ashta/errors.hpp"
#include "endgame/store/identity.hpp"

namespace ashta {
namespace {

bool holds_table(const TableHeader& header, const TableRules& rules, const Layout& layout) {
  try {
    const TableRules own = rules_in(header);
    const auto is_defined = [&](Man man) { return own.defines(man.letter); };
    return header.men.size() == layout.men.size() && std::ranges::all_of(header.men, is_defined) &&
           signature_of(own, header.men) == signature_of(rules, layout.men) &&
           std::cmp_equal(header.keyed_men, layout.keyed.size()) &&
           (layout.has_only_plain_axes() || header.axes.white == header.axes.black) &&
           std::ranges::is_permutation(header.axes.white, FileOrder::axes_of(layout)) &&
           std::ranges::is_permutation(header.axes.black, FileOrder::axes_of(layout));
  } catch (const InputError&) {
    return false;
  }
}

/// One palette for a slice of format 1, whose blocks each have their own.
struct SharedPalette {
  void put(Value value, Symbols& symbols, std::size_t position) {
    const std::size_t bucket = value.bucket();
    if (bucket >= places.size()) places.resize(bucket + 1, -1);
    if (places[bucket] < 0) {
      places[bucket] = static_cast<int>(palette.size());
      palette.push_back(value);
    }
    symbols.plane(0)[position] = static_cast<std::uint8_t>(places[bucket] % symbol_base);
    if (places[bucket] < symbol_base) return;
    symbols.widen();
    symbols.plane(1)[position] = static_cast<std::uint8_t>(places[bucket] / symbol_base);
  }

  Palette palette;
  /// By Value::bucket.
  std::vector<int> places;
};

}  // namespace

std::unique_ptr<StoredTable> StoredTable::open(const TableRules& rules, const Material& men,
                                               const std::filesystem::path& path, BlockCache& cache) {
  std::optional<TableFile> file = TableFile::open(path);
  return file ? of_file(rules, men, *std::move(file), cache) : nullptr;
}

std::unique_ptr<StoredTable> StoredTable::of_file(const TableRules& rules, const Material& men,
                                                  TableFile file, BlockCache& cache) {
  const Layout layout(rules, men);
  const TableHeader& header = file.header();
  if (!holds_table(header, rules, layout)) file.fail("it holds another table than its name says");
  // The exact count needs the slices listed, which for an absurd header would never end.
  constexpr double largest_block = 1 << 20;
  const double positions = layout.stages_bound * layout.keys_bound * layout.slice_positions();
  if (header.block_positions > largest_block || layout.slice_bits() >= 0x1p32 ||
      positions > 8 * largest_block * static_cast<double>(header.blocks + 1)) {
    file.fail("its blocks do not fit its table");
  }
  return std::unique_ptr<StoredTable>(new StoredTable(rules, layout, std::move(file), cache));
}

StoredTable::StoredTable(const TableRules& rules, const Layout& layout, TableFile file, BlockCache& cache)
    : Table(rules, layout),
      file_(std::move(file)),
      orders_{FileOrder(geometry(), file_.header().axes.white, file_.header().block_positions),
              FileOrder(geometry(), file_.header().axes.black, file_.header().block_positions)},
      cache_(cache),
      first_ticket_(cache.reserve_tickets(file_.header().blocks)) {
  if (orders_.white.file_blocks(metric()) != file_.header().blocks)
    file_.fail("its blocks do not fit its table");
  if (metric().has_rule() && !(file_.header().codings && file_.header().result_codings))
    file_.fail("its header does not say how its blocks are coded");
}

void StoredTable::check_blocks(const Job& job) const {
  constexpr std::uint64_t run = 256;
  job.for_each(static_cast<int>((file_.header().blocks + run - 1) / run), [&](int item) {
    for (std::uint64_t block = item * run; block < std::min((item + 1) * run, file_.header().blocks); ++block)
      static_cast<void>(file_.read_block(block));
  });
}

const Coding* StoredTable::coding(Colour to_move, Kind kind) const {
  const std::optional<ByColour<Coding>>& codings =
      kind == Kind::results && metric().has_rule() ? file_.header().result_codings : file_.header().codings;
  return codings ? &(*codings)[to_move] : nullptr;
}

auto StoredTable::with_block(Colour to_move, FilePlace place, Kind kind, auto use) const {
  const FileOrder& order = orders_.white;
  const bool is_cut = kind == Kind::results && metric().has_rule();
  const std::uint32_t part_size = order.part_size(is_cut ? FileOrder::result_parts : 1);
  const std::uint32_t part = is_cut ? place.position / part_size : 0;
  const std::uint64_t number =
      is_cut ? order.blocks() + (place.block * FileOrder::result_parts) + part : place.block;
  const auto load = [&] {
    const Bytes bytes = file_.read_block(number);
    const std::size_t positions = std::min(order.positions_in(place.block) - (part * part_size), part_size);
    const Coding* rows = coding(to_move, kind);
    std::optional<Block> decoded =
        rows == nullptr ? Block::decode_plain(bytes, positions) : Block::decode(bytes, positions, *rows);
    if (!decoded) file_.fail(fmt::format("block {} is malformed", number));
    return std::move(*decoded);
  };
  return cache_.visit(first_ticket_ + number, load,
                      [&](const Block& block) { return use(block, place.position - (part * part_size)); });
}

Value StoredTable::read(Colour to_move, const ManSquares& squares, Kind kind) const {
  return with_block(to_move, orders_[to_move].place(to_move, squares), kind,
                    [](const Block& block, std::size_t position) { return block[position]; });
}

Value StoredTable::value(Colour to_move, const ManSquares& squares) const {
  return read(to_move, squares, Kind::values);
}

Wdl StoredTable::wdl(Colour to_move, const ManSquares& squares) const {
  return wdl_of(read(to_move, squares, Kind::results), metric());
}

Palette StoredTable::read_slice(Colour to_move, SliceId slice, Kind kind, Symbols& stored) const {
  const FileOrder& order = orders_[to_move];
  const Coding* rows = coding(to_move, kind);
  SharedPalette shared;
  stored.set_planes(1);
  for (std::uint32_t done = 0; done < order.slice_size();) {
    done += with_block(
        to_move, order.place(to_move, slice, done), kind, [&](const Block& block, std::size_t first) {
          const auto count =
              static_cast<std::uint32_t>(std::min(order.slice_size() - done, block.plane(0).size() - first));
          if (rows == nullptr) {
            for (std::uint32_t nth = 0; nth < count; ++nth)
              shared.put(block[first + nth], stored, done + nth);
            return count;
          }
          if (!block.plane(1).empty()) stored.widen();
          for (int plane = 0; plane < stored.planes() && !block.plane(plane).empty(); ++plane)
            std::memcpy(stored.plane(plane) + done, &block.plane(plane)[first], count);
          return count;
        });
  }
  return rows == nullptr ? shared.palette : *rows->palette;
}

Palette StoredTable::read_symbols(Colour to_move, SliceId slice, Clock clock, Symbols& symbols) const {
  Symbols& stored = symbols.spare();
  Palette palette = read_slice(to_move, slice, clock == Clock::zeroed ? Kind::results : Kind::values, stored);
  symbols.set_planes(stored.planes());
  for (int plane = 0; plane < stored.planes(); ++plane)
    orders_[to_move].from_file(stored.plane(plane), symbols.plane(plane));
  return palette;
}

}  // namespace ashta
