#include "endgame/bits/seats.hpp"

#include <algorithm>
#include <numeric>

namespace ashta {

std::vector<std::uint16_t> assign_seats(const Board& board, std::span<const Symmetry> group) {
  std::vector<std::vector<Square>> orbits;
  for (Square square = 0; square < board.squares(); ++square) {
    std::vector<Square> orbit;
    for (const Symmetry symmetry : group) {
      if (const Square image = symmetry(board, square); std::ranges::count(orbit, image) == 0)
        orbit.push_back(image);
    }
    if (std::ranges::min(orbit) == square) orbits.push_back(orbit);
  }
  // Sizes are powers of two, so with the largest first no orbit straddles a run of eight.
  std::ranges::stable_sort(orbits, std::greater{}, &std::vector<Square>::size);
  std::vector<std::uint16_t> seat_of(board.squares());
  std::uint16_t next = 0;
  for (const auto& orbit : orbits) {
    for (const Square square : orbit) seat_of[square] = next++;
  }
  return seat_of;
}

SliceMap::SliceMap(const Shape& shape, std::span<const std::uint16_t> seat_of, std::span<const Square> image)
    : image_of_row(shape.rows),
      row_of_image(shape.rows),
      image_of_lane(shape.groups),
      byte_maps(shape.words) {
  std::vector<std::size_t> image_of_seat(shape.seats);
  std::iota(image_of_seat.begin(), image_of_seat.end(), 0);
  for (std::size_t square = 0; square < shape.squares; ++square)
    image_of_seat[seat_of[square]] = seat_of[image[square]];

  for (std::size_t row = 0; row < shape.rows; ++row) {
    std::size_t mapped = 0;
    for (std::size_t stride = 1; stride < shape.rows; stride *= shape.seats) {
      mapped += image_of_seat[row / stride % shape.seats] * stride;
    }
    image_of_row[row] = static_cast<std::uint32_t>(mapped);
    row_of_image[mapped] = static_cast<std::uint32_t>(row);
  }
  for (std::size_t group = 0; group < shape.groups; ++group) {
    ByteMap map{};
    for (std::size_t lane = 0; lane < cell_lanes; ++lane) {
      const std::size_t to = image_of_seat[(group * cell_lanes) + lane] % cell_lanes;
      image_of_lane[group][lane] = static_cast<std::uint8_t>(to);
      auto& nibbles = to < 4 ? map.low_nibble : map.high_nibble;
      for (unsigned nibble = 0; nibble < nibbles.size(); ++nibble)
        nibbles[nibble] |= (nibble >> (to % 4) & 1U) << lane;
    }
    auto& rows = rows_of_byte.emplace_back();
    for (std::size_t byte = 0; byte < rows.size(); ++byte)
      rows[byte] = map.low_nibble[byte % 16] | map.high_nibble[byte / 16];
    std::vector<ByteMap>& word = byte_maps[group / sizeof(Word)];
    if (word.empty() || word.back().low_nibble != map.low_nibble ||
        word.back().high_nibble != map.high_nibble)
      word.push_back(map);
    word.back().bytes |= Word{0xFF} << (8 * (group % sizeof(Word)));
  }
}

}  // namespace ashta
