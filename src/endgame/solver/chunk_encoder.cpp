#include "endgame/solver/chunk_encoder.hpp"

namespace ashta {

ChunkEncoder::ChunkEncoder(const LoggedTable& table)
    : table_(table),
      worker_(table.geometry()),
      chunk_(std::max<std::size_t>(table.geometry().shape().bits(), FileOrder::usual_block_positions)) {}

void ChunkEncoder::read(const FilePlan& plan, SliceId slice) {
  Symbols& symbols = worker_.symbols;
  worker_.find_legal(plan.to_move, slice, worker_.scratch.data());
  symbols.set_planes(1);
  worker_.kernels().mark_illegal_symbols(table_.geometry().shape(), worker_.scratch.data(), symbols.plane(0));
  table_.add_symbols(plan.to_move, slice, [&](Value value) { return plan.symbols[value.bucket()]; }, symbols);
}

Bytes ChunkEncoder::encode(const FilePlan& plan, int chunk) {
  const FileOrder& order = plan.order;
  const int end = std::min((chunk + 1) * order.chunk_slices(), table_.geometry().index().slice_count());
  std::size_t size = 0;
  chunk_.set_planes(1);
  for (const SliceId slice : IdRange<SliceId>(chunk * order.chunk_slices(), end)) {
    read(plan, slice);
    if (worker_.symbols.planes() > 1) chunk_.widen();
    for (int plane = 0; plane < worker_.symbols.planes(); ++plane)
      order.to_file(worker_.symbols.plane(plane), chunk_.plane(plane) + size);
    size += order.slice_size();
  }
  const std::size_t block_size = std::size_t{order.block_rows()} * order.row_size();
  const auto is_high = [](std::uint8_t high) { return high != 0 && high != any_symbol; };
  Bytes blocks;
  Bytes block;
  const auto add_block = [&](std::size_t first, std::size_t last) {
    block.clear();
    for (int plane = 0; plane < chunk_.planes(); ++plane) {
      const ByteView symbols(chunk_.plane(plane) + first, last - first);
      if (plane == 0 || std::ranges::count_if(symbols, is_high) > 0)
        encoder_.add_plane(symbols, plan.coding, block);
    }
    append_sized(blocks, block);
  };
  for (std::size_t first = 0; first < size; first += block_size) {
    const auto start_of = [&](std::size_t part) {
      return std::min({first + (part * order.part_size(plan.parts)), first + block_size, size});
    };
    for (std::size_t part = 0; part < plan.parts; ++part) add_block(start_of(part), start_of(part + 1));
  }
  return blocks;
}

std::vector<ByList<ByteCounts>> ChunkEncoder::try_out(const FilePlan& plan, std::size_t most_blocks) {
  const FileOrder& order = plan.order;
  chunk_.set_planes(1);
  order.to_file(worker_.symbols.plane(0), chunk_.plane(0));
  const std::size_t rows = std::min(order.part_size(plan.parts) / order.row_size(), order.slice_rows());
  std::vector<ByList<ByteCounts>> blocks(std::min(order.slice_rows() / rows, most_blocks));
  for (std::size_t nth = 0; nth < blocks.size(); ++nth) {
    const std::size_t first = (order.slice_rows() - rows) * ((2 * nth) + 1) / (2 * blocks.size());
    const ByList<ByteView> lists =
        encoder_.list({chunk_.plane(0) + (first * order.row_size()), rows * order.row_size()}, plan.coding);
    for (std::size_t list = 0; list < lists.size(); ++list) {
      for (const std::uint8_t byte : lists[list]) ++blocks[nth][list][byte];
    }
  }
  return blocks;
}

}  // namespace ashta
