#include "endgame/store/table_file.hpp"

#include <fmt/core.h>

#include <cassert>

#include "ashta/errors.hpp"
#include "support/decoding.hpp"

namespace ashta {
namespace {

constexpr std::array<char, 8> magic{'A', 'S', 'H', 'T', 'A', 'T', 'B', '\n'};
/// Every earlier version is a special case of this one.
constexpr std::uint32_t format_version = 2;
constexpr std::uint32_t longest_header = 1U << 23U;
constexpr std::uint64_t longest_block = 1U << 24U;
constexpr std::size_t offset_size = sizeof(std::uint64_t);

/// Every version of the format starts so, which lets a later one be told from a damaged one.
struct Prefix {
  std::array<char, 8> magic;
  std::uint32_t version;
  std::uint32_t header_size;
  std::uint64_t header_checksum;
};

}  // namespace

std::optional<TableFile> TableFile::open(const std::filesystem::path& path) {
  std::optional<File> file = File::open_to_read(path);
  if (!file) return std::nullopt;
  return TableFile(std::move(*file), path);
}

void TableFile::fail(std::string_view cause) const {
  throw DamagedTable(fmt::format("{} is damaged: {}", path_text(path_), cause));
}

TableFile::TableFile(File file, std::filesystem::path path)
    : file_(std::move(file)), path_(std::move(path)), size_(file_.size()) {
  const auto read = [&](std::uint64_t offset, std::uint64_t size) {
    if (offset + size > size_) fail(size_ == 0 ? "it is empty" : "it is cut short");
    Bytes bytes(size);
    file_.read(offset, bytes);
    return bytes;
  };
  const auto prefix = ByteReader(read(0, sizeof(Prefix))).take<Prefix>();
  if (prefix.magic != magic || prefix.header_size > longest_header) fail("it does not start like a table");
  const Bytes json = read(sizeof(Prefix), prefix.header_size);
  header_checksum_ = checksum(json, prefix.version);
  if (header_checksum_ != prefix.header_checksum) fail("its header fails its checksum");
  if (prefix.version == 0 || prefix.version > format_version) {
    throw ResourceError(
        fmt::format("{} has format version {}, and this ashta reads up to {}; use a later one",
                    path_text(path_), prefix.version, format_version));
  }
  try {
    header_ = parse_header(std::string(json.begin(), json.end()));
  } catch (const std::exception& error) {
    fail(fmt::format("its header is malformed ({})", error.what()));
  }
  index_start_ = sizeof(Prefix) + prefix.header_size;
  if (header_.blocks > size_ / offset_size) fail("it is cut short");
  const auto end =
      ByteReader(read(index_start_ + (header_.blocks * offset_size), offset_size)).take<std::uint64_t>();
  if (end != size_) fail(fmt::format("it has {} bytes, and its index says {}", size_, end));
}

Bytes TableFile::read_block(std::uint64_t block) const {
  assert(block < header_.blocks);
  std::array<std::uint8_t, 2 * offset_size> bounds{};
  file_.read(index_start_ + (block * offset_size), bounds);
  const auto [start, end] = std::bit_cast<std::array<std::uint64_t, 2>>(bounds);
  if (end > size_ || start > end || end - start < sizeof(std::uint64_t) || end - start > longest_block) {
    fail(fmt::format("its index is wrong at block {}", block));
  }
  Bytes bytes(end - start);
  file_.read(start, bytes);
  const auto expected = ByteReader(std::span(bytes).last(sizeof(std::uint64_t))).take<std::uint64_t>();
  bytes.resize(bytes.size() - sizeof expected);
  // The seed ties a block to its place and its table, so the index needs no checksum of its own.
  if (checksum(bytes, header_checksum_ + block) != expected)
    fail(fmt::format("block {} fails its checksum", block));
  return bytes;
}

TableFileWriter::TableFileWriter(std::filesystem::path draft, const TableHeader& header)
    : TableFileWriter(File::open_to_write(draft), header) {
  draft_ = std::move(draft);
}

TableFileWriter::TableFileWriter(File file, const TableHeader& header) : file_(std::move(file)) {
  file_.resize(0);
  const std::string json = header_json(header);
  header_checksum_ = checksum(bytes_of(json), format_version);
  append(front_, Prefix{magic, format_version, static_cast<std::uint32_t>(json.size()), header_checksum_});
  append_bytes(front_, bytes_of(json));
  end_ = front_.size() + ((header.blocks + 1) * offset_size);
  append(front_, end_);
}

TableFileWriter::~TableFileWriter() {
  std::error_code ignored;
  std::filesystem::remove(draft_, ignored);
}

void TableFileWriter::add_block(ByteView compressed) {
  append_bytes(pending_, compressed);
  append(pending_, checksum(compressed, header_checksum_ + blocks_++));
  end_ += compressed.size() + sizeof(std::uint64_t);
  append(front_, end_);
  if (pending_.size() < (std::size_t{2} << 20U)) return;
  write_pending();
  if (!draft_.empty()) file_.start_flush();
}

void TableFileWriter::write_pending() {
  file_.write(end_ - pending_.size(), pending_);
  pending_.clear();
}

TableFile TableFileWriter::finish(std::filesystem::path name) && {
  write_pending();
  file_.write(0, front_);
  return {std::move(file_), std::move(name)};
}

void TableFileWriter::commit(const std::filesystem::path& path) {
  write_pending();
  file_.write(0, front_);
  file_.flush();
  rename_durably(draft_, path);
}

}  // namespace ashta
