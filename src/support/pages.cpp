#include "support/pages.hpp"

#include <fmt/core.h>
#include <sys/mman.h>

#include <cstdint>
#include <cstring>
#include <new>

#include "ashta/errors.hpp"
#include "support/memory.hpp"
#include "support/platform.hpp"

namespace ashta {
namespace {

/// Below this the heap is quicker than a system call.
constexpr std::size_t smallest_mapping = is_in_browser ? SIZE_MAX : huge_page / 2;
constexpr std::align_val_t cache_line{64};

}  // namespace

void PageRelease::operator()(void* pages) const {
  if (bytes < smallest_mapping) {
    operator delete(pages, cache_line);
  } else {
    munmap(pages, bytes);
  }
}

std::unique_ptr<void, PageRelease> allocate_pages(std::size_t bytes) {
  if (bytes < smallest_mapping) return {std::memset(operator new(bytes, cache_line), 0, bytes), {bytes}};
  bytes = (bytes + huge_page - 1) / huge_page * huge_page;
  void* mapping = mmap(nullptr, bytes + huge_page, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapping == MAP_FAILED) {
    throw ResourceError(
        fmt::format("the system refused {} of memory", format_byte_size(static_cast<double>(bytes))));
  }
  // Only whole, aligned huge pages are backed as such, so trim the mapping to them.
  const std::size_t lead = -reinterpret_cast<std::uintptr_t>(mapping) % huge_page;
  char* start = static_cast<char*>(mapping) + lead;
  if (lead > 0) munmap(mapping, lead);
  munmap(start + bytes, huge_page - lead);
  madvise(start, bytes, MADV_HUGEPAGE);
  return {start, {bytes}};
}

}  // namespace ashta
