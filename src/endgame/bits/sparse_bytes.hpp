// Runs of 64 bytes of which only some are listed, as in the log's records and a file's blocks.
//
// A run has eight groups of eight bytes. One byte says which groups have a listed byte, and for each of those
// a mask says which. Nested loops over those bits would mispredict several times a run. So a batch of runs is
// first turned into flat lists of places, with no branch that depends on a bit.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <span>

namespace ashta {

/// For each byte, the places of its bits, lowest first.
template <typename Place>
alignas(64) inline constexpr auto places_of_bits = [] {
  std::array<std::array<Place, 8>, 256> places{};
  for (unsigned byte = 0; byte < places.size(); ++byte) {
    for (unsigned left = byte, n = 0; left != 0; left &= left - 1)
      places[byte][n++] = static_cast<Place>(std::countr_zero(left));
  }
  return places;
}();

/// Plain x86-64 has no instruction for this.
inline constexpr auto bits_in_byte = [] {
  std::array<std::uint8_t, 256> counts{};
  for (unsigned byte = 0; byte < counts.size(); ++byte)
    counts[byte] = static_cast<std::uint8_t>(std::popcount(byte));
  return counts;
}();

/// Lists `8 * index` plus the place of each set bit, and returns the end. It may write eight.
[[gnu::always_inline]] inline std::uint16_t* list_bits(std::uint8_t bits, std::size_t index,
                                                       std::uint16_t* to) {
  using Eight = std::uint16_t __attribute__((vector_size(16)));
  Eight places;
  std::memcpy(&places, places_of_bits<std::uint16_t>[bits].data(), sizeof places);
  places += static_cast<std::uint16_t>(8 * index);
  std::memcpy(to, &places, sizeof places);
  return to + bits_in_byte[bits];
}

/// The places of one batch's groups and bytes, counted from its start.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): it is 9 kB, and made for each record
class SparseBytes {
 public:
  static constexpr std::size_t most_runs = 64;

  /// `runs` has a byte for each. A mask must follow at `masks` for each of their bits.
  void list(std::span<const std::uint8_t> runs, const std::uint8_t* masks) {
    assert(runs.size() <= most_runs);
    std::uint16_t* end = groups_.data();
    for (std::size_t run = 0; run < runs.size(); ++run) end = list_bits(runs[run], run, end);
    group_count_ = static_cast<std::size_t>(end - groups_.data());
    end = bytes_.data();
    for (const std::uint16_t group : groups()) end = list_bits(*masks++, group, end);
    byte_count_ = static_cast<std::size_t>(end - bytes_.data());
  }

  [[nodiscard]] std::span<const std::uint16_t> groups() const { return {groups_.data(), group_count_}; }
  [[nodiscard]] std::span<const std::uint16_t> bytes() const { return {bytes_.data(), byte_count_}; }

 private:
  std::array<std::uint16_t, (most_runs + 1) * 8> groups_;
  std::array<std::uint16_t, (most_runs * 64) + 8> bytes_;
  std::size_t group_count_ = 0;
  std::size_t byte_count_ = 0;
};

}  // namespace ashta
