#include "endgame/index/layout.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace ashta {
namespace {

/// All games that share an orthodox table must find the same symmetries, so there only the moves count.
bool is_unchanged_by(const TableRules& rules, const Material& men, Symmetry symmetry) {
  const Board& board = rules.board();
  const auto keeps = [&](const SquareSet& squares) { return image_of(squares, symmetry, board) == squares; };
  const bool only_moves_count = is_orthodox(rules, men);
  const auto keeps_piece = [&](char letter) {
    const PieceType& piece = rules.piece(letter);
    return piece.behaviour.is_unchanged_by(symmetry) && std::ranges::all_of(both_colours, [&](Colour colour) {
             return only_moves_count || piece.habits[colour].image(symmetry, board) == piece.habits[colour];
           });
  };
  const auto keeps_flag = [&](Colour colour) {
    return !rules.goal().has_flag() || keeps(squares_of(rules.variant().flag.region[colour], board));
  };
  return keeps(rules.holes()) && std::ranges::all_of(both_colours, keeps_flag) &&
         std::ranges::all_of(letters_in_play(rules, men), keeps_piece);
}

std::vector<Symmetry> shared_symmetries(const TableRules& rules, const Material& men) {
  const bool has_pawns = std::ranges::any_of(men, [&](Man man) { return rules.is_pawn(man); });
  std::vector<Symmetry> shared = symmetries_of(rules.board());
  std::erase_if(shared, [&](Symmetry symmetry) {
    return (has_pawns && (symmetry.mirrors_ranks || symmetry.swaps_axes)) ||
           !is_unchanged_by(rules, men, symmetry);
  });
  return shared;
}

double region_size(const TableRules& rules, Man man) {
  return static_cast<double>(rules.habits(man).region.count());
}

/// Like men are not told apart, and only they keep off each other's squares.
double placements_bound(const TableRules& rules, const Material& men, std::span<const ManId> some) {
  std::map<Man, int> earlier;
  double placements = 1;
  for (const ManId man : some) {
    const int nth = ++earlier[men[man]];
    placements *= std::max(region_size(rules, men[man]) + 1 - nth, 0.0) / nth;
  }
  return placements;
}

/// A keyed man's step reads a whole neighbouring slice, moves and captures alike.
bool can_be_keyed(const TableRules& rules, const Material& men, Man man) {
  const PieceType& piece = rules.piece(man.letter);
  const auto hops = [](const Reach& reach) { return reach.hop != Hop::none; };
  return piece.behaviour.captures_as_it_moves() && std::ranges::none_of(piece.behaviour.reaches(), hops) &&
         !piece.promotes(man.colour) && rules.habits(man).initial.none() &&
         !rules.habits(man).zeroes_by_moving &&
         (roams_freely(rules, man) || std::ranges::count(men, man) == 1);
}

/// Kings, and then those with the fewest moves. An orthodox table keys only its kings.
std::vector<ManId> men_to_key(const TableRules& rules, const Material& men, std::vector<ManId> others) {
  const bool only_kings = is_orthodox(rules, men);
  std::erase_if(others, [&](ManId man) {
    return !can_be_keyed(rules, men, men[man]) || (only_kings && men[man].letter != royal_letter);
  });
  std::ranges::stable_sort(others, {}, [&](ManId man) {
    return std::pair(!rules.goal().can_be_royal(men[man]), rules.piece(men[man].letter).behaviour.mobility());
  });
  others.resize(std::min<std::size_t>(others.size(), 2));
  return others;
}

/// The kernels work on 512 words at a time. Three plain axes always give them that; two do so only on a large
/// board, unless symmetry repays the waste.
bool is_worth_keying(const TableRules& rules, const Material& men, const std::vector<ManId>& left,
                     std::size_t symmetries) {
  constexpr std::size_t batch_words = 512;
  if (std::ranges::all_of(left, [&](ManId man) { return roams_freely(rules, men[man]); }))
    return left.size() >= 3 || (left.size() == 2 && rules.board().squares() * symmetries >= batch_words);
  return placements_bound(rules, men, left) * static_cast<double>(symmetries) >= 64.0 * batch_words;
}

/// Each side's men with small regions share an axis, as far as its tables stay small.
IdVector<AxisId, Axis> axes_for(const TableRules& rules, const Material& men, std::vector<ManId> left) {
  constexpr double largest_small_region = 16;
  constexpr double most_placements = 2048;
  constexpr double most_codes = 1 << 15;
  const auto fits = [&](const std::vector<ManId>& some) {
    double codes = 1;
    for (const ManId man : some) codes *= region_size(rules, men[man]);
    return codes <= most_codes && placements_bound(rules, men, some) <= most_placements;
  };
  IdVector<AxisId, Axis> axes;
  for (const Colour colour : both_colours) {
    std::vector<ManId> shared;
    for (const ManId man : left) {
      if (men[man].colour != colour || std::ranges::count(shared, man) > 0) continue;
      std::vector<ManId> more = shared;
      std::ranges::copy_if(left, std::back_inserter(more),
                           [&](ManId other) { return men[other] == men[man]; });
      if (!roams_freely(rules, men[man]) && region_size(rules, men[man]) <= largest_small_region &&
          fits(more)) {
        shared = more;
      } else {
        axes.emplace_back(rules, men, std::vector{man});
      }
    }
    if (!shared.empty()) axes.emplace_back(rules, men, shared);
  }
  return axes;
}

double rounded_up(int size, int unit) { return std::ceil(1.0 * size / unit) * unit; }

/// Black's men go innermost: a move on an inner axis touches the fewest cells, and the search spends most of
/// its time looking for escapes for the weaker side, which is Black. But the last axis is padded to whole
/// words, so one that would leave them much emptier gives way.
void choose_bit_axis(IdVector<AxisId, Axis>& axes) {
  const auto waste = [](const Axis& axis) {
    return rounded_up(axis.size(), 64) / rounded_up(axis.size(), 8);
  };
  const auto fullest = std::ranges::min_element(axes.rbegin(), axes.rend(), {}, waste).base() - 1;
  if (waste(axes.back()) > 1.25 * waste(*fullest)) std::rotate(fullest, fullest + 1, axes.end());
}

/// Two like men can be folded if just one axis follows theirs: see bits/fold.hpp. Of two pairs, White's is
/// taken.
void place_like_men(Layout& layout) {
  if (layout.axis_count() < 3) return;
  for (AxisId first(0); first.next().number() < layout.axis_count(); first = first.next()) {
    if (!layout.are_alike(first, first.next())) continue;
    const auto pair = layout.axes.begin() + first.number();
    const auto last = layout.axes.end() - 1;
    if (pair + 1 == last) {
      std::rotate(pair - 1, pair, layout.axes.end());
    } else {
      std::rotate(pair, pair + 2, last);
    }
    return;
  }
}

/// Burnside's count of orbits; it includes the pairs of kings that attack each other.
double count_keys(const TableRules& rules, const Layout& layout) {
  const std::vector<Symmetry> group = layout.key_symmetries();
  double fixed_keys = 0;
  for (const Symmetry symmetry : group) {
    SquareSet fixed;
    for (Square square = 0; square < layout.board.squares(); ++square)
      fixed[square] = symmetry(layout.board, square) == square;
    SquareSet shared = fixed;
    double keys = 1;
    for (const ManId man : layout.keyed) {
      keys *= static_cast<double>((fixed & rules.habits(layout.men[man]).region).count());
      shared &= rules.habits(layout.men[man]).region;
    }
    const bool has_two_royals = layout.keyed.size() == 2 && layout.royals.has(layout.keyed.back());
    fixed_keys += keys - (has_two_royals ? static_cast<double>(shared.count()) : 0);
  }
  return fixed_keys / static_cast<double>(group.size());
}

bool settles_positions(const TableRules& rules, const Material& men) {
  const Goal& goal = rules.goal();
  return rules.variant().must_capture || goal.has_flag() || goal.counts_checks() ||
         std::ranges::any_of(both_colours, [&](Colour side) {
           return rules.may_decline_promotion(side, men) || goal.by_extinction(men, side) != Fate::none ||
                  goal.without_moves(men, side, true) != Fate::loss ||
                  goal.without_moves(men, side, false) == Fate::win;
         });
}

}  // namespace

Layout::Layout(const TableRules& rules, Material material)
    : board(rules.board()),
      men(std::move(material)),
      royals(rules.goal(), men),
      symmetries(shared_symmetries(rules, men)),
      axis_by_man(men.size()),
      has_quiet_exits(rules.variant().pass.bikjang),
      has_settled_positions(settles_positions(rules, men)),
      keeps_parity(rules.goal().is_mate() && !rules.variant().must_capture &&
                   !rules.variant().promotion.takes_a_turn && !rules.metric().has_rule()) {
  assert(men.size() <= most_men && is_canonical(rules, men));
  std::vector<ManId> left;
  for (const ManId man : men.ids()) {
    (rules.is_pawn(men[man]) ? pawns : left).push_back(man);
    zeroes_within_stage =
        zeroes_within_stage || (!rules.is_pawn(men[man]) && rules.habits(men[man]).zeroes_by_moving);
    has_quiet_exits = has_quiet_exits || zeroes_within_stage || !pawns.empty() ||
                      rules.piece(men[man].letter).promotes(men[man].colour);
  }
  for (const ManId man : men_to_key(rules, men, left)) {
    std::vector<ManId> others = left;
    std::erase(others, man);
    if (!is_worth_keying(rules, men, others, keyed.empty() ? key_symmetries().size() : 1)) break;
    keyed.push_back(man);
    left = others;
  }
  axes = axes_for(rules, men, left);
  while (axis_count() < 2) axes.emplace(axes.begin());
  // The table that a promotion leads to keys the kings, and is read far faster if they are outermost here.
  if (!pawns.empty() && has_only_plain_axes())
    std::ranges::stable_partition(axes, [&](const Axis& axis) { return royals.has(axis.men().front()); });
  if (!has_quiet_exits && !has_settled_positions && has_only_plain_axes()) place_like_men(*this);
  choose_bit_axis(axes);
  for (const AxisId axis : axes.ids()) {
    for (const ManId man : axes[axis].men()) axis_by_man[man] = axis;
  }
  keys_bound = count_keys(rules, *this);
  // Placements that are their own mirror images are not halved.
  const double kept = pawns.empty() || symmetries.size() == 1 ? 1 : 0.5 + (0.5 / board.width());
  stages_bound = std::ceil(placements_bound(rules, men, pawns) * kept);
}

std::vector<Symmetry> Layout::key_symmetries() const {
  return pawns.empty() ? symmetries : std::vector{Symmetry{}};
}

bool Layout::are_alike(AxisId first, AxisId second) const {
  return axes[first].men().size() == 1 && axes[second].men().size() == 1 &&
         men[axes[first].men().front()] == men[axes[second].men().front()];
}

std::uint64_t Layout::orders_of_like_men() const {
  std::map<Man, std::uint64_t> told_apart;
  std::uint64_t orders = 1;
  for (const ManId man : men.ids()) {
    if (has_axis(man) ? axes[axis_of(man)].men().size() == 1 : std::ranges::count(keyed, man) > 0)
      orders *= ++told_apart[men[man]];
  }
  return orders;
}

std::uint64_t Layout::copies_of_a_placement(const Material& given) const {
  const auto orders_in = [](const Material& all) {
    std::uint64_t orders = 1;
    for (auto man = all.begin(); man != all.end(); ++man) orders *= 1 + std::count(all.begin(), man, *man);
    return orders;
  };
  return orders_of_like_men() / (orders_in(men) / orders_in(given));
}

double Layout::slice_positions() const {
  double positions = 1;
  for (const Axis& axis : axes) positions *= axis.size();
  return positions;
}

double Layout::slice_bits() const {
  double bits = 1;
  for (const Axis& axis : axes) bits *= rounded_up(axis.size(), &axis == &axes.back() ? 64 : 8);
  return bits;
}

}  // namespace ashta
