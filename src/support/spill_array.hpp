// A zeroed array whose start is in memory, as far as an allowance goes, and whose rest is a mapped file.
#pragma once

#include "support/allowance.hpp"
#include "support/pages.hpp"

namespace ashta {

class SpillBytes {
 public:
  /// The disk space is reserved at once, so a full disk throws ResourceError here and not later.
  SpillBytes(std::size_t size, Allowance& allowance);
  SpillBytes(const SpillBytes&) = delete;
  SpillBytes& operator=(const SpillBytes&) = delete;
  ~SpillBytes() { allowance_.give_back(resident_); }

  [[nodiscard]] std::uint8_t* data() const { return static_cast<std::uint8_t*>(pages_.get()); }

  [[nodiscard]] bool spills() const { return spills_; }

  /// Starts to read a range from the disk, if the kernel no longer has it cached.
  void fetch(std::size_t first, std::size_t size) const;
  /// Drops the file-backed pages of a range from this process's resident memory. They keep their contents,
  /// even if another thread is using them.
  void release(std::size_t first, std::size_t size) const;

 private:
  void advise(std::size_t first, std::size_t size, int advice) const;

  Allowance& allowance_;
  std::unique_ptr<void, PageRelease> pages_;
  std::size_t resident_;
  bool spills_ = false;
};

/// Equal slices of T, each released when its user is done with it.
template <typename T>
class SpillArray {
 public:
  SpillArray(std::size_t slices, std::size_t slice_size, Allowance& allowance)
      : slice_bytes_(staggered(slice_size * sizeof(T))), bytes_(slices * slice_bytes_, allowance) {}

  T* operator[](std::size_t slice) const {
    return reinterpret_cast<T*>(bytes_.data() + (slice * slice_bytes_));
  }
  [[nodiscard]] bool spills() const { return bytes_.spills(); }
  void fetch(std::size_t slice) const { bytes_.fetch(slice * slice_bytes_, slice_bytes_); }
  void release(std::size_t slice) const { bytes_.release(slice * slice_bytes_, slice_bytes_); }

 private:
  /// The same place in many slices is read at once. With sizes that are powers of two, they would all compete
  /// for one set of the cache.
  static std::size_t staggered(std::size_t bytes) {
    return bytes % 4096 == 0 ? bytes + (std::size_t{7} * 64) : bytes;
  }

  std::size_t slice_bytes_;
  SpillBytes bytes_;
};

}  // namespace ashta
