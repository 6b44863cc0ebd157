#include "support/bytes.hpp"

#include <xxhash.h>

namespace ashta {

std::uint64_t checksum(ByteView bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

}  // namespace ashta
