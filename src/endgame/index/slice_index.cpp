#include "endgame/index/slice_index.hpp"

#include <algorithm>
#include <stdexcept>

namespace ashta {

SliceIndex::SliceIndex(const TableRules& rules, const Layout& layout) : layout_(layout) {
  for (const Symmetry symmetry : layout.symmetries) {
    auto& image = images_.emplace_back();
    for (Square square = 0; square < layout.board.squares(); ++square)
      image.push_back(symmetry(layout.board, square));
  }
  list_keys(rules);
  Squares squares{};
  list_stages(rules, squares, 0);
  std::ranges::stable_sort(stages_, std::greater{}, &Placement::advance);
  for (int stage = 0; stage < stages(); ++stage)
    stage_of_pawns_[pack_pawns(stages_[stage].squares, 0)] = stage;
}

void SliceIndex::list_keys(const TableRules& rules) {
  const Board& board = layout_.board;
  const int whites = layout_.is_keyed(Colour::white) ? board.squares() : 1;
  const int blacks = layout_.is_keyed(Colour::black) ? board.squares() : 1;
  const int symmetries = layout_.keyed_royals == 0 ? 1 : static_cast<int>(layout_.royal_symmetries().size());
  key_of_royals_.resize(static_cast<std::size_t>(whites) * static_cast<std::size_t>(blacks));
  const auto kings_clash = [&](Square white, Square black) {
    const Offset gap{board.file(black) - board.file(white), board.rank(black) - board.rank(white)};
    return white == black ||
           std::ranges::binary_search(rules.piece(royal_letter).behaviour.reaches(), gap, {}, &Reach::to);
  };

  for (int pair = 0; pair < whites * blacks; ++pair) {
    const Squares squares{pair / blacks, pair % blacks};
    if (layout_.keyed_royals == 2 && kings_clash(squares[0], squares[1])) continue;
    // Pairs come in rising order, so the least image of this one is already listed, or is this one.
    int least = 0;
    for (int symmetry = 1; symmetry < symmetries; ++symmetry) {
      if (pack_royals(squares, symmetry) < pack_royals(squares, least)) least = symmetry;
    }
    if (least == 0) keys_.push_back({.squares = squares, .weight = 0});
    const int key = key_of_royals_[pack_royals(squares, least)].value_or(Location{.slice = keys() - 1}).slice;
    key_of_royals_[pair] = {.slice = key, .symmetry = least};
    ++keys_[key].weight;
  }
}

void SliceIndex::list_stages(const TableRules& rules, Squares& squares, std::size_t placed) {
  const std::vector<int>& pawns = layout_.pawns;
  if (placed == pawns.size()) {
    const std::uint64_t own = pack_pawns(squares, 0);
    const std::uint64_t mirrored = pack_pawns(squares, static_cast<int>(images_.size()) - 1);
    if (own <= mirrored)
      stages_.push_back(
          {.squares = squares, .weight = own < mirrored ? 2 : 1, .advance = advance_of(squares)});
    return;
  }
  const int pawn = pawns[placed];
  const bool follows_like_pawn = placed > 0 && layout_.men[pawn - 1] == layout_.men[pawn];
  for (Square square = follows_like_pawn ? squares[pawn - 1] + 1 : 0; square < layout_.board.squares();
       ++square) {
    const auto stands_here = [&](int other) { return squares[other] == square; };
    if (!rules.pawn_may_stand(layout_.men[pawn].colour, square) ||
        std::ranges::any_of(std::span(pawns).first(placed), stands_here))
      continue;
    squares[pawn] = square;
    list_stages(rules, squares, placed + 1);
  }
}

int SliceIndex::advance_of(const Squares& squares) const {
  int ranks = 0;
  for (const int pawn : layout_.pawns)
    ranks += own_rank(layout_.board, layout_.men[pawn].colour, squares[pawn]);
  return ranks;
}

std::size_t SliceIndex::pack_royals(const Squares& squares, int symmetry) const {
  int packed = 0;
  for (int royal = 0; royal < layout_.keyed_royals; ++royal) {
    packed = (packed * layout_.board.squares()) + images_[symmetry][squares[royal]];
  }
  return static_cast<std::size_t>(packed);
}

std::uint64_t SliceIndex::pack_pawns(const Squares& squares, int symmetry) const {
  constexpr unsigned black_bit = 1U << 10U;
  constexpr unsigned code_bits = 11;
  std::array<unsigned, most_men - 2> codes{};
  std::ranges::transform(layout_.pawns, codes.begin(), [&](int pawn) {
    return static_cast<unsigned>(images_[symmetry][squares[pawn]]) |
           (layout_.men[pawn].colour == Colour::black ? black_bit : 0U);
  });
  std::ranges::sort(codes);
  std::uint64_t packed = 0;
  for (const unsigned code : codes) packed = (packed << code_bits) | code;
  return packed;
}

Placement SliceIndex::placement(int slice) const {
  Placement both = stages_[slice / keys()];
  const Placement& key = keys_[slice % keys()];
  std::copy_n(key.squares.begin(), layout_.keyed_royals, both.squares.begin());
  both.weight *= key.weight;
  return both;
}

std::optional<Location> SliceIndex::locate_key(const Squares& squares) const {
  return key_of_royals_[pack_royals(squares, 0)];
}

Location SliceIndex::locate_legal(const Squares& squares) const {
  const std::optional<Location> location = locate(squares);
  if (!location) throw std::logic_error("an illegal position was looked up");
  return *location;
}

std::optional<Location> SliceIndex::locate(const Squares& squares) const {
  if (layout_.pawns.empty()) return locate_key(squares);
  for (int symmetry = 0; symmetry < std::ssize(images_); ++symmetry) {
    const auto stage = stage_of_pawns_.find(pack_pawns(squares, symmetry));
    if (stage == stage_of_pawns_.end()) continue;
    const std::optional<Location>& key = key_of_royals_[pack_royals(squares, symmetry)];
    if (key) return Location{.slice = (stage->second * keys()) + key->slice, .symmetry = symmetry};
  }
  return std::nullopt;
}

}  // namespace ashta
