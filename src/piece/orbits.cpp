#include "piece/orbits.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <numeric>
#include <tuple>

#include "grid/symmetry.hpp"
#include "piece/betza.hpp"
#include "piece/line_count.hpp"

namespace ashta {
namespace {

OrbitKind kind_of(Offset leap) {
  if (leap.x == 0 || leap.y == 0) return OrbitKind::straight;
  return leap.x == leap.y ? OrbitKind::diagonal : OrbitKind::oblique;
}

/// Every displacement that fits on the board, the zero vector included.
std::vector<Offset> vectors_on(const Board& board) {
  std::vector<Offset> vectors;
  for (int x = 1 - board.width(); x < board.width(); ++x) {
    for (int y = 1 - board.height(); y < board.height(); ++y) vectors.push_back({x, y});
  }
  return vectors;
}

int steps_that_fit(const Board& board, Offset leap) {
  int steps = 0;
  while (board.fits(leap * (steps + 1))) ++steps;
  return steps;
}

}  // namespace

Orbit orbit_of(const Board& board, Offset vector) {
  Orbit orbit;
  for (const Symmetry symmetry : symmetries_of(board)) orbit.members.push_back(symmetry(vector));
  std::ranges::sort(orbit.members, std::greater());
  orbit.members.erase(std::ranges::unique(orbit.members).begin(), orbit.members.end());
  orbit.leap = orbit.members.front();
  orbit.betza = betza_of_orbit(board, orbit.leap, false);
  orbit.kind = kind_of(orbit.leap);
  for (const Symmetry symmetry : symmetries_of(board)) {
    if (symmetry(orbit.leap) == orbit.leap) orbit.stabiliser.emplace_back(symmetry.name());
  }
  orbit.rideable = board.fits(orbit.leap * 2);
  return orbit;
}

std::vector<Orbit> orbits_on(const Board& board) {
  std::vector<Orbit> all;
  for (const Offset vector : vectors_on(board)) {
    if (vector == Offset{}) continue;
    if (Orbit orbit = orbit_of(board, vector); orbit.leap == vector) all.push_back(std::move(orbit));
  }
  std::ranges::sort(all, {}, [](const Orbit& orbit) {
    const auto [x, y] = orbit.leap;
    return std::tuple(std::max(x, y), std::min(x, y), y);
  });
  return all;
}

std::string betza_of_orbit(const Board& board, Offset leap, bool rides) {
  std::string atom = betza_of_leap({std::max(leap.x, leap.y), std::min(leap.x, leap.y)}, rides);
  if (board.width() == board.height() || leap.x == leap.y) return atom;
  return (leap.x > leap.y ? "s" : "v") + atom;
}

std::string_view kind_name(OrbitKind kind) {
  constexpr std::array names{"straight", "diagonal", "oblique"};
  return names.at(static_cast<std::size_t>(kind));
}

Orbits orbits(std::string_view board_name) {
  const Board board = Board::parse(board_name);
  const std::vector<Offset> vectors = vectors_on(board);
  Orbits result{
      .board = board.name(), .vectors = static_cast<int>(vectors.size()) - 1, .orbits = orbits_on(board)};
  for (const Symmetry symmetry : symmetries_of(board)) {
    const auto fixed =
        std::ranges::count_if(vectors, [&](Offset vector) { return symmetry(vector) == vector; });
    result.fixed.push_back({std::string(symmetry.name()), static_cast<int>(fixed)});
    result.burnside += static_cast<int>(fixed);
  }
  result.burnside /= static_cast<int>(result.fixed.size());

  mpz_class described = 1;
  mpz_class distinct = 1;
  for (const Orbit& orbit : result.orbits) {
    described *= orbit.rideable ? 3 : 2;
    // Only multiples of one primitive vector can duplicate each other's moves, so the counts for the lines
    // multiply.
    if (std::gcd(orbit.leap.x, orbit.leap.y) == 1)
      distinct *= distinct_pieces_on_a_line(steps_that_fit(board, orbit.leap));
  }
  result.symmetric_pieces = mpz_class(described - 1).get_str();
  result.distinct_pieces = mpz_class(distinct - 1).get_str();
  return result;
}

}  // namespace ashta
