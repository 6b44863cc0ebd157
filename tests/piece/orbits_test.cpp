#include "piece/orbits.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "piece/behaviour.hpp"
#include "piece/betza.hpp"
#include "piece/line_count.hpp"

namespace ashta::test {
namespace {

using testing::ElementsAre;

/// The plain twin of the line count: every description is built, and told apart by what it does.
std::size_t plain_pieces_on_a_line(int length) {
  std::vector<Rays> descriptions{{}};
  for (int step = 1; step <= length; ++step) {
    for (const Rays& earlier : std::vector(descriptions)) {
      for (const int range : {1, Ray::unlimited}) {
        if (range > 1 && 2 * step > length) continue;
        descriptions.push_back(earlier);
        descriptions.back().push_back({.step = {step, 0}, .range = range, .captures = false});
      }
    }
  }
  std::set<Behaviour> distinct;
  for (const Rays& rays : descriptions) distinct.emplace(rays, Board(length + 1, 3));
  return distinct.size();
}

TEST(Orbits, OfTheChessBoard) {
  const Orbits result = orbits("8x8");
  EXPECT_EQ(result.vectors, 224);
  EXPECT_EQ(result.orbits.size(), 35);
  EXPECT_EQ(std::ranges::count(result.orbits, OrbitKind::straight, &Orbit::kind), 7);
  EXPECT_EQ(std::ranges::count(result.orbits, OrbitKind::diagonal, &Orbit::kind), 7);
  EXPECT_EQ(std::ranges::count(result.orbits, true, &Orbit::rideable), 9);
  EXPECT_EQ(result.burnside, 36);
  EXPECT_EQ(result.symmetric_pieces, "1320903770111");
  EXPECT_EQ(result.distinct_pieces, "487690649599");
  EXPECT_THAT(result.orbits[0].stabiliser, ElementsAre("identity", "front-back mirror"));
  EXPECT_THAT(result.orbits[1].stabiliser, ElementsAre("identity", "diagonal mirror"));
}

TEST(Orbits, PartitionEveryBoardAndAreSpeltInBetza) {
  for (const auto& [width, height] : {std::pair(3, 3), {3, 4}, {10, 8}, {5, 12}, {9, 9}, {26, 26}}) {
    const Orbits result = orbits(Board(width, height).name());
    const bool is_square = width == height;
    EXPECT_EQ(result.burnside, is_square ? width * (width + 1) / 2 : width * height);
    EXPECT_EQ(std::ssize(result.orbits), result.burnside - 1);
    std::set<Offset> all;
    for (const Orbit& orbit : result.orbits) {
      EXPECT_EQ(orbit.members.size() * orbit.stabiliser.size(), is_square ? 8 : 4);
      std::vector<Offset> steps;
      for (const Ray& ray : parse_betza(orbit.betza)) steps.push_back(ray.step);
      EXPECT_THAT(steps, testing::UnorderedElementsAreArray(orbit.members)) << orbit.betza;
      all.insert(orbit.members.begin(), orbit.members.end());
    }
    EXPECT_EQ(std::ssize(all), (((2 * width) - 1) * ((2 * height) - 1)) - 1);
  }
}

TEST(Orbits, TellTheTwoTurnsApart) {
  for (const Symmetry symmetry : symmetries_of(Board(8, 8))) {
    const Offset right = symmetry(Offset{1, 0});
    const Offset forward = symmetry(Offset{0, 1});
    EXPECT_EQ(symmetry.name() == "left turn", (right == Offset{0, 1} && forward == Offset{-1, 0}));
    EXPECT_EQ(symmetry.name() == "right turn", (right == Offset{0, -1} && forward == Offset{1, 0}));
  }
}

TEST(Orbits, DistinctPiecesMatchAListOfThemAll) {
  for (int length = 2; length <= 10; ++length)
    EXPECT_EQ(distinct_pieces_on_a_line(length), plain_pieces_on_a_line(length)) << length;
}

TEST(LargeOrbits, DistinctPiecesMatchWhereTwoRidersShareALength) {
  EXPECT_EQ(distinct_pieces_on_a_line(12), plain_pieces_on_a_line(12));
}

}  // namespace
}  // namespace ashta::test
