#include "support/spill_array.hpp"

#include <sys/mman.h>

#include "support/file.hpp"
#include "support/platform.hpp"

namespace ashta {

SpillBytes::SpillBytes(std::size_t size, Allowance& allowance)
    : allowance_(allowance), pages_(allocate_pages(size)), resident_(allowance.take(size, huge_page)) {
  // An array too small to be mapped is too small to matter.
  if (resident_ == size || size < huge_page || is_in_browser) return;
  try {
    File::temporary(allowance.folder()).map_over({data() + resident_, size - resident_});
  } catch (...) {
    allowance.give_back(resident_);
    throw;
  }
  // Reading ahead makes the kernel join pages into runs of up to 2 MiB, and map each run whole at a touch.
  // `release` would then leave most of the file resident. `fetch` reads ahead instead, in single pages.
  madvise(data() + resident_, size - resident_, MADV_RANDOM);
  spills_ = true;
}

void SpillBytes::fetch(std::size_t first, std::size_t size) const { advise(first, size, MADV_WILLNEED); }

void SpillBytes::release(std::size_t first, std::size_t size) const { advise(first, size, MADV_DONTNEED); }

void SpillBytes::advise(std::size_t first, std::size_t size, int advice) const {
  if (!spills_ || first + size <= resident_) return;
  // The kernel maps a page's neighbours along with it, within aligned runs of this size.
  constexpr std::size_t run = std::size_t{64} << 10U;
  const std::size_t start = std::max(first / run * run, resident_);
  madvise(data() + start, ((first + size + run - 1) / run * run) - start, advice);
}

}  // namespace ashta
