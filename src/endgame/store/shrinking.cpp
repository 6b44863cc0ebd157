// `shrink_table`: empties the blocks of the side to move that takes more room.
#include <fmt/core.h>

#include "endgame/store/file_order.hpp"
#include "endgame/store/folder.hpp"
#include "endgame/store/work_folder.hpp"
#include "support/decoding.hpp"
#include "support/job.hpp"

namespace ashta {
namespace {

Colour side_of_block(const TableHeader& header, std::uint64_t block) {
  const std::uint64_t values = header.blocks / (header.result_codings ? 1 + FileOrder::result_parts : 1);
  const std::uint64_t of_values = block < values ? block : (block - values) / FileOrder::result_parts;
  return of_values < values / 2 ? Colour::white : Colour::black;
}

void write_shrunk(const TableFile& whole, const WorkFolder& work, const std::filesystem::path& file,
                  const Job& job) {
  TableHeader header = whole.header();
  const auto read = [&](std::uint64_t block) {
    job.check_stop();
    return whole.read_block(block);
  };
  job.report([&] { return material_name(header.men) + ", shrinking"; }, 0);
  ByColour<std::uint64_t> bytes{};
  for (std::uint64_t block = 0; block < header.blocks; ++block)
    bytes[side_of_block(header, block)] += read(block).size();
  header.left_out = bytes.white > bytes.black ? Colour::white : Colour::black;
  TableFileWriter writer(work.draft(), header);
  for (std::uint64_t block = 0; block < header.blocks; ++block)
    writer.add_block(side_of_block(header, block) == header.left_out ? Bytes() : read(block));
  writer.commit(file);
}

}  // namespace

TableInfo shrink_table(const std::filesystem::path& file, const JobOptions& job) {
  const std::optional<TableFile> table = TableFile::open(file);
  if (!table)
    throw ResourceError(
        fmt::format("{} is {}", path_text(file),
                    std::filesystem::exists(WorkFolder(file).path()) ? "unfinished" : "not stored"));
  if (!table->header().left_out) {
    WorkFolder work(file);
    const Lock lock = work.try_lock();
    if (lock == Lock::busy) throw ResourceError(fmt::format("another job is writing {}", path_text(file)));
    if (lock != Lock::taken) work.take_own_mark();
    write_shrunk(*table, work, file, Job(job));
  }
  return inspect_table(file, [](const TableFile& /*opened*/, TableInfo& /*info*/) {});
}

}  // namespace ashta
