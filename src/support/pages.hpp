// Large zeroed arrays taken straight from the kernel, so that freeing one really returns it.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

namespace ashta {

inline constexpr std::size_t huge_page = std::size_t{2} << 20U;

struct PageRelease {
  std::size_t bytes = 0;
  void operator()(void* pages) const;
};

/// Zeroed, aligned to a cache line, and on huge pages where that pays. Throws ResourceError.
[[nodiscard]] std::unique_ptr<void, PageRelease> allocate_pages(std::size_t bytes);

template <typename T>
class PageArray {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  PageArray() = default;
  explicit PageArray(std::size_t size) : pages_(allocate_pages(size * sizeof(T))), size_(size) {}

  [[nodiscard]] T* data() const { return static_cast<T*>(pages_.get()); }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::span<T> span() const { return {data(), size_}; }
  T& operator[](std::size_t index) const { return data()[index]; }

 private:
  std::unique_ptr<void, PageRelease> pages_;
  std::size_t size_ = 0;
};

}  // namespace ashta
