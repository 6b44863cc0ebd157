#include "endgame/solver/block_encoder.hpp"

namespace ashta {

ByList<ByteView> BlockEncoder::list(ByteView symbols, const Coding& coding) {
  const std::size_t rows = (symbols.size() + coding.row_size - 1) / coding.row_size;
  const std::size_t room = (rows + 1) * (coding.row_size + Block::strip_size);
  if (symbols_.size() < room) symbols_ = PageArray<std::uint8_t>(room);
  for (Bytes& list : lists_) list.resize(symbols_.size());
  std::fill_n(std::copy_n(symbols.data(), symbols.size(), symbols_.data()),
              (rows * coding.row_size) + Block::strip_size - symbols.size(), any_symbol);
  const StripWriters ends =
      kernels_.code_strips({symbols_.data(), rows, coding.row_size, coding.rows_back, coding.is_relative},
                           {lists_[0].data(), lists_[1].data(), lists_[2].data(), lists_[3].data()});
  return {{{lists_[0].data(), ends.rows},
           {lists_[1].data(), ends.groups},
           {lists_[2].data(), ends.masks},
           {lists_[3].data(), ends.symbols}}};
}

void BlockEncoder::add_plane(ByteView symbols, const Coding& coding, Bytes& block) {
  const ByList<ByteView> lists = list(symbols, coding);
  for (std::size_t nth = 0; nth < lists.size(); ++nth) coding.codes[nth]->encode(lists[nth], block);
}

}  // namespace ashta
