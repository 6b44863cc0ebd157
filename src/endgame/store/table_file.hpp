// The container of a stored table: its prefix, header, index and checksummed blocks. See docs/format.md.
//
// It knows nothing of positions. Every byte is covered by a checksum or checked against one that is, so a cut
// or a flipped bit is reported and never read as a value.
#pragma once

#include <functional>

#include "endgame/store/header.hpp"
#include "support/bytes.hpp"
#include "support/file.hpp"

namespace ashta {

/// Safe to read from several threads. Any fault of the file throws DamagedTable.
class TableFile {
 public:
  /// Nothing if there is no such file. Throws ResourceError if it is of a later format.
  [[nodiscard]] static std::optional<TableFile> open(const std::filesystem::path& path);

  [[nodiscard]] const TableHeader& header() const { return header_; }

  /// Still compressed, and checked.
  [[nodiscard]] Bytes read_block(std::uint64_t block) const;

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  friend class TableFileWriter;

  TableFile(File file, std::filesystem::path path);

  File file_;
  std::filesystem::path path_;
  TableHeader header_;
  std::uint64_t size_;
  std::uint64_t header_checksum_ = 0;
  std::uint64_t index_start_ = 0;
};

/// The file takes its real name only once it is whole, so readers never see a part of it.
class TableFileWriter {
 public:
  /// `draft` must be on the same disk as the final file.
  TableFileWriter(std::filesystem::path draft, const TableHeader& header);
  /// For a file with no name.
  TableFileWriter(File file, const TableHeader& header);
  TableFileWriter(const TableFileWriter&) = delete;
  TableFileWriter& operator=(const TableFileWriter&) = delete;
  /// Removes the draft, unless it was committed.
  ~TableFileWriter();

  /// In order.
  void add_block(ByteView compressed);
  void commit(const std::filesystem::path& path);
  /// In place of `commit`, for a file with no name. Errors will call it `name`.
  [[nodiscard]] TableFile finish(std::filesystem::path name) &&;

 private:
  void write_pending();

  std::filesystem::path draft_;
  File file_;
  std::uint64_t header_checksum_;
  /// The prefix and the header, followed by the index as it grows.
  Bytes front_;
  Bytes pending_;
  std::uint64_t blocks_ = 0;
  std::uint64_t end_;
};

}  // namespace ashta
