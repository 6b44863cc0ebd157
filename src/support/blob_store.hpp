// Bytes that are written once and kept in memory while an allowance lasts, then in a working file.
#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "support/allowance.hpp"
#include "support/bytes.hpp"
#include "support/file.hpp"
#include "support/pages.hpp"

namespace ashta {

/// Where a store keeps some bytes. Its start is aligned for 64-bit words.
struct Blob {
  /// Null if the bytes are in the file.
  const std::uint8_t* memory = nullptr;
  std::uint64_t offset = 0;
  std::size_t size = 0;

  [[nodiscard]] Blob part(std::size_t first, std::size_t bytes) const {
    return {memory, offset + first, bytes};
  }
};

/// Safe to use from several threads.
class BlobStore {
 public:
  /// Without a `path`, the file has no name. With one, it keeps what an earlier store left there.
  explicit BlobStore(Allowance& allowance, std::filesystem::path path = {});
  BlobStore(const BlobStore&) = delete;
  BlobStore& operator=(const BlobStore&) = delete;
  ~BlobStore() { free_chunks(); }

  template <typename T>
  [[nodiscard]] Blob put(std::span<T> items) {
    return put_joined(std::array{bytes_of_items(items)});
  }
  [[nodiscard]] Blob put_joined(std::span<const ByteView> parts);

  /// The items in place, or read into `buffer`.
  template <typename T = std::uint8_t>
  [[nodiscard]] std::span<const T> get(Blob blob, std::vector<std::uint8_t>& buffer) const {
    if (blob.memory == nullptr && blob.size > 0) {
      if (buffer.size() < blob.size) buffer.resize(blob.size);
      copy(blob, buffer.data());
    }
    const std::uint8_t* bytes = blob.memory == nullptr ? buffer.data() : blob.memory + blob.offset;
    return {reinterpret_cast<const T*>(bytes), blob.size / sizeof(T)};
  }

  void copy(Blob blob, void* to) const;

  /// The blob itself if it is in the file, and otherwise a copy that is.
  [[nodiscard]] Blob copy_in_file(Blob blob);
  /// Call this and `cut_file` only before any thread puts a blob.
  [[nodiscard]] std::uint64_t file_size() const { return file_size_; }
  void cut_file(std::uint64_t size);
  /// Drops every blob. No other thread may be using the store.
  void clear();

 private:
  [[nodiscard]] Blob put_in_file(ByteView bytes);
  [[nodiscard]] bool grow(std::size_t bytes);
  void free_chunks();

  Allowance& allowance_;
  std::filesystem::path path_;
  std::mutex mutex_;
  std::vector<PageArray<std::uint8_t>> chunks_;

  std::size_t held_ = 0;
  std::size_t last_chunk_used_ = 0;
  std::optional<File> file_;
  std::uint64_t file_size_ = 0;
};

}  // namespace ashta
