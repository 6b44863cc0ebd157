#include "words/counting.hpp"

#include <algorithm>

namespace ashta::words {
namespace {

using Coefficients = std::array<std::uint64_t, largest_board + 1>;

constexpr auto binomials = [] {
  std::array<Coefficients, largest_board + 1> rows{};
  for (std::size_t n = 0; n < rows.size(); ++n) {
    rows.at(n)[0] = 1;
    for (std::size_t k = 1; k <= n; ++k) rows.at(n).at(k) = rows.at(n - 1).at(k - 1) + rows.at(n - 1).at(k);
  }
  return rows;
}();

/// The ways to make at most `blanks` of the `tiles` blanks.
std::uint64_t free_choices(int tiles, int blanks) {
  const Coefficients& row = binomials[tiles];
  return std::accumulate(row.begin(), row.begin() + std::min(tiles, blanks) + 1, std::uint64_t{0});
}

/// Counts an open stretch's moves. Words that need no blank all have the same number of moves, so only the
/// others are visited one by one.
std::uint64_t moves_in(const OpenStretch& open, const Grid& grid, const Hand& hand, const Shelf& shelf,
                       Finder& finder, std::vector<Limb>& needy) {
  if (hand[blank] == 0) return open.placements;
  const std::span<const Limb> all = finder.words_in(open.stretch, hand[blank]);
  needy.assign(all.begin(), all.end());
  const std::span<const Limb> plain = finder.words_in(open.stretch, 0);
  for (std::size_t limb = 0; limb < plain.size(); ++limb) needy[limb] &= ~plain[limb];
  std::uint64_t moves = 0;
  std::uint64_t plain_count = open.placements;
  for_each_member(needy, [&](std::size_t number) {
    moves += moves_of(grid, {open.stretch, shelf.word(number)}, hand);
    --plain_count;
  });
  return moves + (plain_count * free_choices(open.tiles, hand[blank]));
}

}  // namespace

std::uint64_t moves_of(const Grid& grid, const Placement& placement, const Hand& hand) {
  Hand needed{};
  LetterSet lacking = 0;
  int free_tiles = 0;
  for (int place = 0; place < placement.stretch.length; ++place) {
    if (!grid[placement.stretch.start + place].is_empty()) continue;
    const Letter letter = placement.word[place];
    lacking |= ++needed[letter] > hand[letter] ? only_letter(letter) : 0;
    ++free_tiles;
  }
  // Item n: the ways to put n blanks on the letters that the hand lacks.
  Coefficients ways{1};
  const int blanks = std::min<int>(hand[blank], free_tiles);
  for (; lacking != 0; lacking &= lacking - 1) {
    const int letter = std::countr_zero(lacking);
    free_tiles -= needed[letter];
    for (int total = blanks; total >= 0; --total) {
      std::uint64_t sum = 0;
      for (int here = needed[letter] - hand[letter]; here <= total; ++here)
        sum += ways[total - here] * binomials[needed[letter]][here];
      ways[total] = sum;
    }
  }
  std::uint64_t moves = 0;
  for (int used = 0; used <= blanks; ++used) moves += ways[used] * free_choices(free_tiles, blanks - used);
  return moves;
}

WordCount count_plays(const Grid& grid, const Hand& hand, const Lexicon& lexicon, Finder& finder) {
  const auto size = static_cast<std::size_t>(grid.size());
  WordCount count{.all = {.placements = finder.survey(grid, hand)},
                  .by_length = std::vector<PlayCount>(size + 1),
                  .by_square = std::vector(size, std::vector<std::uint64_t>(size))};
  std::vector<Limb> needy;
  for (const OpenStretch& open : finder.open_stretches()) {
    const std::uint64_t moves = moves_in(open, grid, hand, lexicon.shelf(open.stretch.length), finder, needy);
    count.all.moves += moves;
    count.by_length[open.stretch.length].placements += open.placements;
    count.by_length[open.stretch.length].moves += moves;
    for (int place = 0; place < open.stretch.length; ++place) {
      const Spot spot = open.stretch.start + place;
      if (grid[spot].is_empty()) count.by_square[spot.row()][spot.column()] += open.placements;
    }
  }
  return count;
}

}  // namespace ashta::words
