#include "census/king_pairs.hpp"

#include <optional>

#include "grid/symmetry.hpp"
#include "piece/betza.hpp"

namespace ashta {
namespace {

/// By White's square, then Black's. Nothing where the kings touch.
using Places = std::vector<std::vector<std::optional<KingPairs::Step>>>;

bool touch(const Board& board, Square a, Square b) {
  return std::abs(board.file(a) - board.file(b)) <= 1 && std::abs(board.rank(a) - board.rank(b)) <= 1;
}

KingPairs::Step place_of(KingPairs& kings, const Places& earlier, Square white, Square black) {
  for (int symmetry = 1; symmetry < std::ssize(kings.images); ++symmetry) {
    const auto& known = earlier[kings.images[symmetry][white]][kings.images[symmetry][black]];
    if (known && known->symmetry == 0) return {known->pair, symmetry};
  }
  kings.pairs.push_back({.white = white, .black = black});
  return {static_cast<int>(kings.pairs.size()) - 1, 0};
}

void add_steps(const Board& board, const Places& places, const Rays& king, KingPairs::Pair& pair) {
  for (const Ray& ray : king) {
    const Square white = board.shifted(pair.white, ray.step).value_or(pair.black);
    const Square black = board.shifted(pair.black, ray.step).value_or(pair.white);
    if (const auto& step = places[white][pair.black]) pair.white_steps.push_back(*step);
    if (const auto& step = places[pair.white][black]) pair.black_steps.push_back(*step);
  }
}

}  // namespace

KingPairs king_pairs(const Board& board) {
  KingPairs kings;
  for (const Symmetry symmetry : symmetries_of(board)) {
    std::vector<std::uint16_t>& images = kings.images.emplace_back();
    for (Square square = 0; square < board.squares(); ++square)
      images.push_back(static_cast<std::uint16_t>(symmetry(board, square)));
  }
  Places places(board.squares(), Places::value_type(board.squares()));
  for (Square white = 0; white < board.squares(); ++white) {
    for (Square black = 0; black < board.squares(); ++black) {
      if (touch(board, white, black)) continue;
      const KingPairs::Step place = place_of(kings, places, white, black);
      places[white][black] = place;
      ++kings.pairs[place.pair].weight;
    }
  }
  const Rays king = parse_betza("K");
  for (KingPairs::Pair& pair : kings.pairs) add_steps(board, places, king, pair);
  return kings;
}

}  // namespace ashta
