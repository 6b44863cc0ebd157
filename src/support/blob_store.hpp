// Bytes that are written once and kept in memory while an allowance lasts, then in a working file.
#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "support/file.hpp"
#include "support/pages.hpp"

namespace ashta {

/// Memory that several stores share, and the folder for what does not fit.
class Allowance {
 public:
  explicit Allowance(std::filesystem::path folder) : folder_(std::move(folder)) {}

  void set_limit(std::uint64_t bytes) { limit_ = bytes; }
  [[nodiscard]] std::uint64_t used() const { return used_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  [[nodiscard]] bool take(std::uint64_t bytes);
  void give_back(std::uint64_t bytes) { used_ -= bytes; }

 private:
  std::filesystem::path folder_;
  std::uint64_t limit_ = 0;
  std::atomic<std::uint64_t> used_ = 0;
};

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
  explicit BlobStore(Allowance& allowance) : allowance_(allowance) {}
  BlobStore(const BlobStore&) = delete;
  BlobStore& operator=(const BlobStore&) = delete;
  ~BlobStore() { allowance_.give_back(held_); }

  template <typename T>
  [[nodiscard]] Blob put(std::span<T> items) {
    return put_bytes({reinterpret_cast<const std::uint8_t*>(items.data()), items.size_bytes()});
  }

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

 private:
  [[nodiscard]] Blob put_bytes(std::span<const std::uint8_t> bytes);
  [[nodiscard]] bool grow(std::size_t bytes);

  Allowance& allowance_;
  std::mutex mutex_;
  std::vector<PageArray<std::uint8_t>> chunks_;
  std::size_t held_ = 0;
  std::size_t last_chunk_used_ = 0;
  std::optional<File> file_;
  std::uint64_t file_size_ = 0;
};

}  // namespace ashta
