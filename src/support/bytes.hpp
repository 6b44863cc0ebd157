// Plain values to and from bytes, little-endian, and the checksum that guards them.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace ashta {

static_assert(std::endian::native == std::endian::little);

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// XXH3, 64 bits.
[[nodiscard]] std::uint64_t checksum(ByteView bytes, std::uint64_t seed = 0);

[[nodiscard]] inline ByteView bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

template <typename T>
[[nodiscard]] ByteView bytes_of_items(std::span<T> items) {
  return {reinterpret_cast<const std::uint8_t*>(items.data()), items.size_bytes()};
}

inline void append_bytes(Bytes& to, ByteView more) { to.insert(to.end(), more.begin(), more.end()); }

template <typename T>
  requires std::has_unique_object_representations_v<T>
void append(Bytes& to, const T& value) {
  to.resize(to.size() + sizeof value);
  std::memcpy(&to[to.size() - sizeof value], &value, sizeof value);
}

/// With its length in front.
inline void append_sized(Bytes& to, ByteView more) {
  append(to, std::uint64_t{more.size()});
  append_bytes(to, more);
}

/// Throws std::out_of_range rather than read past the end.
class ByteReader {
 public:
  explicit ByteReader(ByteView bytes) : left_(bytes) {}

  [[nodiscard]] std::size_t left() const { return left_.size(); }

  ByteView take_bytes(std::size_t count) {
    if (count > left_.size()) throw std::out_of_range("the data ends early");
    const ByteView taken = left_.first(count);
    left_ = left_.subspan(count);
    return taken;
  }

  template <typename T>
  T take() {
    T value{};
    std::memcpy(static_cast<void*>(&value), take_bytes(sizeof value).data(), sizeof value);
    return value;
  }

  ByteView take_sized() { return take_bytes(take<std::uint64_t>()); }

 private:
  ByteView left_;
};

}  // namespace ashta
