#include "endgame/index/layout.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace ashta {
namespace {

std::vector<Symmetry> shared_symmetries(const TableRules& rules, const Material& men) {
  const bool has_pawns = std::ranges::any_of(men, is_pawn);
  const std::string letters = letters_in_play(rules, men);
  std::vector<Symmetry> shared = symmetries_of(rules.board());
  std::erase_if(shared, [&](Symmetry symmetry) {
    if (has_pawns && (symmetry.mirrors_ranks || symmetry.swaps_axes)) return true;
    return !std::ranges::all_of(
        letters, [&](char letter) { return rules.piece(letter).behaviour.is_unchanged_by(symmetry); });
  });
  return shared;
}

/// The kernels work on 512 words at a time. Three axes always give them that; two do so only on a large
/// board, unless symmetry repays the waste.
bool is_worth_keying(int axes_left, int squares, std::size_t symmetries) {
  constexpr std::size_t batch_words = 512;
  return axes_left >= 3 || (axes_left == 2 && static_cast<std::size_t>(squares) * symmetries >= batch_words);
}

}  // namespace

Layout::Layout(const TableRules& rules, Material material)
    : board(rules.board()),
      men(std::move(material)),
      royals(rules.goal(), men),
      symmetries(shared_symmetries(rules, men)) {
  assert(men.size() <= most_men && is_canonical(rules, men));
  for (const ManId man : men.ids()) (is_pawn(men[man]) ? pawns : axes).push_back(man);

  // A keyed king's step reads a whole neighbouring slice, moves and captures alike. So a king that captures
  // otherwise than it moves must stay an axis.
  const bool can_key = rules.piece(men[royals.of(Colour::white)].letter).behaviour.captures_as_it_moves();
  while (
      can_key && keyed_royals < royals.count() &&
      is_worth_keying(axis_count() - 1, board.squares(), keyed_royals == 0 ? royal_symmetries().size() : 1)) {
    axes.erase(axes.begin());
    ++keyed_royals;
  }
  // Black's men go innermost. A move on an inner axis touches the fewest cells, and the search spends most of
  // its time looking for escapes for the weaker side, which is Black.
  std::ranges::stable_sort(axes, {}, [&](ManId man) { return men[man].colour; });
  assert(axis_count() >= 2);
}

std::vector<Symmetry> Layout::royal_symmetries() const {
  return pawns.empty() ? symmetries : std::vector{Symmetry{}};
}

AxisId Layout::axis_of(ManId man) const {
  assert(has_axis(man));
  return AxisId(static_cast<int>(std::ranges::find(axes, man) - axes.begin()));
}

double Layout::stages_bound() const {
  if (pawns.empty()) return 1;
  ByColour<int> like_pawns{};
  double free_squares = board.squares() - (2.0 * board.width());
  double placements = 1;
  for (const ManId pawn : pawns) placements *= std::max(free_squares--, 0.0) / ++like_pawns[men[pawn].colour];
  // Placements that are their own mirror images are not halved.
  return std::ceil(symmetries.size() == 1 ? placements : placements * (0.5 + (0.5 / board.width())));
}

double Layout::keys_bound() const {
  if (keyed_royals == 0) return 1;
  // Burnside's count of orbits; it includes the pairs of kings that attack each other.
  const std::vector<Symmetry> group = royal_symmetries();
  double fixed_keys = 0;
  for (const Symmetry symmetry : group) {
    int fixed = 0;
    for (Square square = 0; square < board.squares(); ++square)
      fixed += symmetry(board, square) == square ? 1 : 0;
    fixed_keys += keyed_royals == 1 ? fixed : fixed * (fixed - 1);
  }
  return fixed_keys / static_cast<double>(group.size());
}

}  // namespace ashta
