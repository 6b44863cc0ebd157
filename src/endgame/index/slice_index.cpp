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
  ManSquares squares{};
  list_stages(rules, squares, 0);
  std::ranges::stable_sort(stages_, std::greater{}, &Placement::advance);
  for (const StageId stage : stages_.ids()) stage_of_pawns_[pack_pawns(stages_[stage].squares, 0)] = stage;
}

void SliceIndex::list_keys(const TableRules& rules) {
  const Board& board = layout_.board;
  const int whites = layout_.is_keyed(Colour::white) ? board.squares() : 1;
  const int blacks = layout_.is_keyed(Colour::black) ? board.squares() : 1;
  const int symmetries = layout_.keyed_royals == 0 ? 1 : static_cast<int>(layout_.royal_symmetries().size());
  key_of_royals_.resize(static_cast<std::size_t>(whites) * static_cast<std::size_t>(blacks));
  const ManId white_king = layout_.royals.of(Colour::white);
  const ManId black_king = layout_.royals.of(Colour::black);
  const Behaviour& king = rules.piece(layout_.men[white_king].letter).behaviour;
  const auto kings_clash = [&](Square white, Square black) {
    const Offset gap{board.file(black) - board.file(white), board.rank(black) - board.rank(white)};
    return white == black || std::ranges::binary_search(king.reaches(), gap, {}, &Reach::to);
  };

  for (int pair = 0; pair < whites * blacks; ++pair) {
    ManSquares squares{};
    squares[white_king] = pair / blacks;
    squares[black_king] = pair % blacks;
    if (layout_.is_keyed(Colour::black) && kings_clash(squares[white_king], squares[black_king])) continue;
    // Pairs come in rising order, so the least image of this one is already listed, or is this one.
    int least = 0;
    for (int symmetry = 1; symmetry < symmetries; ++symmetry) {
      if (pack_royals(squares, symmetry) < pack_royals(squares, least)) least = symmetry;
    }
    if (least == 0) keys_.push_back({.squares = squares, .weight = 0});
    const KeyLocation newest{.key = KeyId(key_count() - 1)};
    const KeyId key = key_of_royals_[pack_royals(squares, least)].value_or(newest).key;
    key_of_royals_[pair] = {.key = key, .symmetry = least};
    ++keys_[key].weight;
  }
}

void SliceIndex::list_stages(const TableRules& rules, ManSquares& squares, std::size_t placed) {
  const std::vector<ManId>& pawns = layout_.pawns;
  if (placed == pawns.size()) {
    const std::uint64_t own = pack_pawns(squares, 0);
    const std::uint64_t mirrored = pack_pawns(squares, static_cast<int>(images_.size()) - 1);
    if (own <= mirrored)
      stages_.push_back(
          {.squares = squares, .weight = own < mirrored ? 2 : 1, .advance = advance_of(squares)});
    return;
  }
  const ManId pawn = pawns[placed];
  const bool follows_like_pawn = placed > 0 && layout_.men[pawn.previous()] == layout_.men[pawn];
  for (Square square = follows_like_pawn ? squares[pawn.previous()] + 1 : 0; square < layout_.board.squares();
       ++square) {
    const auto stands_here = [&](ManId other) { return squares[other] == square; };
    if (!rules.pawn_may_stand(layout_.men[pawn].colour, square) ||
        std::ranges::any_of(std::span(pawns).first(placed), stands_here))
      continue;
    squares[pawn] = square;
    list_stages(rules, squares, placed + 1);
  }
}

int SliceIndex::advance_of(const ManSquares& squares) const {
  int ranks = 0;
  for (const ManId pawn : layout_.pawns)
    ranks += own_rank(layout_.board, layout_.men[pawn].colour, squares[pawn]);
  return ranks;
}

std::size_t SliceIndex::pack_royals(const ManSquares& squares, int symmetry) const {
  int packed = 0;
  for (const ManId royal : layout_.keyed_men()) {
    packed = (packed * layout_.board.squares()) + images_[symmetry][squares[royal]];
  }
  return static_cast<std::size_t>(packed);
}

std::uint64_t SliceIndex::pack_pawns(const ManSquares& squares, int symmetry) const {
  constexpr unsigned black_bit = 1U << 10U;
  constexpr unsigned code_bits = 11;
  std::array<unsigned, most_men - Royals::most> codes{};
  std::ranges::transform(layout_.pawns, codes.begin(), [&](ManId pawn) {
    return static_cast<unsigned>(images_[symmetry][squares[pawn]]) |
           (layout_.men[pawn].colour == Colour::black ? black_bit : 0U);
  });
  std::ranges::sort(codes);
  std::uint64_t packed = 0;
  for (const unsigned code : codes) packed = (packed << code_bits) | code;
  return packed;
}

Placement SliceIndex::placement(SliceId slice) const {
  Placement both = stages_[stage_of(slice)];
  const Placement& key = keys_[key_of(slice)];
  std::copy_n(key.squares.begin(), layout_.keyed_royals, both.squares.begin());
  both.weight *= key.weight;
  return both;
}

std::optional<KeyLocation> SliceIndex::locate_key(const ManSquares& squares) const {
  return key_of_royals_[pack_royals(squares, 0)];
}

Location SliceIndex::locate_legal(const ManSquares& squares) const {
  const std::optional<Location> location = locate(squares);
  if (!location) throw std::logic_error("an illegal position was looked up");
  return *location;
}

std::optional<Location> SliceIndex::locate(const ManSquares& squares) const {
  if (layout_.pawns.empty()) {
    const std::optional<KeyLocation> key = locate_key(squares);
    if (!key) return std::nullopt;
    return Location{.slice = slice(StageId(0), key->key), .symmetry = key->symmetry};
  }
  for (int symmetry = 0; symmetry < std::ssize(images_); ++symmetry) {
    const auto stage = stage_of_pawns_.find(pack_pawns(squares, symmetry));
    if (stage == stage_of_pawns_.end()) continue;
    const std::optional<KeyLocation>& key = key_of_royals_[pack_royals(squares, symmetry)];
    if (key) return Location{.slice = slice(stage->second, key->key), .symmetry = symmetry};
  }
  return std::nullopt;
}

}  // namespace ashta
