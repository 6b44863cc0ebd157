// A file read and written at given offsets, from any thread. Failures throw ResourceError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

namespace ashta {

class File {
 public:
  /// A file in `folder` that has no name, so that it goes away however the process ends.
  [[nodiscard]] static File temporary(const std::filesystem::path& folder);

  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  void read(std::uint64_t offset, std::span<std::uint8_t> bytes) const;
  void write(std::uint64_t offset, std::span<const std::uint8_t> bytes) const;

 private:
  File(int descriptor, std::filesystem::path path);
  [[noreturn]] void fail(std::string_view action) const;

  int descriptor_;
  std::filesystem::path path_;
};

/// $TMPDIR, else /var/tmp, which unlike /tmp is never kept in memory.
[[nodiscard]] std::filesystem::path temporary_folder();

/// 0 if the folder cannot be read.
[[nodiscard]] std::uint64_t free_disk_space(const std::filesystem::path& folder);

}  // namespace ashta
