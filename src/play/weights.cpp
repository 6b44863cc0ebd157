#include "play/weights.hpp"

#include <algorithm>
#include <cmath>

#include "piece/betza.hpp"
#include "play/profile.hpp"
#include "support/text.hpp"

namespace ashta::play {
namespace {

using game::bit;
using game::Huge;

Taper rounded(double early, double late) {
  return {static_cast<int>(std::lround(early)), static_cast<int>(std::lround(late))};
}

/// A square as one colour sees it.
struct View {
  View(const Board& board, Colour colour, Square square)
      : rank(own_rank(board, colour, square)),
        advance(static_cast<double>(rank) / (board.height() - 1)),
        off_centre(std::abs((2.0 * board.file(square) / (board.width() - 1)) - 1)),
        off_middle(std::abs((2 * advance) - 1)) {}

  int rank;
  /// Each from 0 to 1: from the home rank to the last, from the centre file to the edge, and from the middle
  /// rank to the edge.
  double advance;
  double off_centre;
  double off_middle;
};

int steps_to(const Board& board, Square square, Huge region) {
  int fewest = std::max(board.width(), board.height());
  for (const Square to : game::EachSquare(region))
    fewest = std::min(fewest, std::max(std::abs(board.file(to) - board.file(square)),
                                       std::abs(board.rank(to) - board.rank(square))));
  return fewest;
}

Taper king_placement(const View& view, bool is_confined) {
  if (is_confined) return rounded((-35.0 * view.rank) - (60 * view.off_centre), -8.0 * view.rank);
  return rounded((70 * std::min(view.off_centre, 0.7)) - (30.0 * std::min(view.rank, 4)),
                 (-45 * view.off_centre * view.off_centre) - (40 * view.off_middle * view.off_middle) +
                     (20 * view.advance));
}

Taper pawn_placement(const View& view) {
  const double centrality = std::pow(1 - view.off_centre, 2);
  return rounded((centrality * 75 * std::min(view.advance, 0.45)) - (8 * view.off_centre) - 8,
                 4 + (20 * view.advance * view.advance));
}

Taper piece_placement(const View& view, const PieceProfile& profile, Square square, int value) {
  const double activity = (profile.mobility[square] - profile.mean_mobility) * (profile.rides ? 2.5 : 7);
  if (profile.is_one_way) {
    // A piece that cannot retreat is rewarded for advancing, except onto the last rank, where nothing is left
    // ahead of it to attack.
    const double progress = view.advance > 0.95 ? 0 : view.advance * (1.6 - view.off_centre) * 35;
    return rounded((2.5 * activity) + progress, (3 * activity) + progress);
  }
  const double at_home = view.rank == 0 && value < 450 ? -14 : 0;
  const double forward =
      profile.rides ? 10 * view.advance : (40 * std::min(view.advance, 0.72) * (1.2 - view.off_centre)) - 10;
  // A strong piece gets no middlegame bonus for advancing, since weaker ones would chase it.
  return value > 700 ? rounded(activity / 4, activity + forward)
                     : rounded(activity + forward + at_home, activity + (forward / 2));
}

std::vector<Taper> mobility_curve(const PieceProfile& profile, int squares) {
  const double usual = std::max(profile.mean_mobility * 0.75, 1.0);
  std::vector<Taper> curve;
  for (int moves = 0; moves <= squares; ++moves) {
    const double gain = std::log((moves + 1.5) / (usual + 1.5));
    curve.push_back(profile.is_one_way
                        ? Taper{}
                        : rounded(gain * (profile.rides ? 27 : 20), gain * (profile.rides ? 42 : 28)));
  }
  return curve;
}

bool must_survive(const game::CompiledRules<Huge>& compiled, game::Type type) {
  const ExtinctionRules& rules = compiled.variant.extinction;
  return rules.fate == Fate::loss && rules.pieces == only_slot(compiled.slots[type]);
}

KindWeights kind_weights(const game::CompiledRules<Huge>& compiled, Colour colour, game::Type type,
                         const PieceValues& values) {
  const Board& board = compiled.board;
  const Variant& variant = compiled.variant;
  const game::Kind<Huge>& kind = compiled.armies[colour].kinds[type];
  const PieceProfile profile = profile_of(compiled, colour, type);
  const auto given = values.find(compiled.piece(type).letter);
  const bool is_king = type == compiled.king;
  const bool is_vital = must_survive(compiled, type) && !profile.is_pawn;
  KindWeights weights{
      .value = given == values.end() ? profile.value : static_cast<int>(std::lround(100 * given->second)),
      .is_pawn = profile.is_pawn,
      .is_colour_bound = profile.is_colour_bound && profile.rides,
      .by_mobility = mobility_curve(profile, board.squares())};
  if (is_king) weights.value = 0;
  weights.phase = profile.is_pawn || is_king ? 0 : profile.value;
  weights.king_attack = std::clamp(profile.value / 40, 8, 18);
  weights.rides_files = weights.value < 700 && std::ranges::any_of(
                                                   parse_betza(compiled.piece(type).betza),
                                                   [](const Ray& ray) {
                                                     return ray.is_straight() && ray.step == Offset{0, 1} &&
                                                            ray.range > 2 && ray.captures &&
                                                            ray.hop == Hop::none;
                                                   });
  const Slot racer = variant.flag.piece[colour];
  const Huge flag =
      racer == any_slot || racer == compiled.slots[type] ? compiled.armies[colour].flag_region : 0;
  for (Square square = 0; square < board.squares(); ++square) {
    const View view(board, colour, square);
    Taper worth =
        profile.is_pawn ? pawn_placement(view) : piece_placement(view, profile, square, weights.value);
    if (is_king || is_vital) worth = king_placement(view, kind.region != compiled.all_squares);
    worth += {weights.value, weights.value};
    if (flag != 0)
      worth +=
          Taper{1, 2} * (240 / (1 + steps_to(board, square, flag)) / (1 + steps_to(board, square, flag)));
    weights.by_square.push_back(worth);
  }
  return weights;
}

template <typename Bits>
PawnSquare<Bits> pawn_square(const game::CompiledRules<Huge>& compiled, Colour colour, Square square,
                             int prize) {
  const Board& board = compiled.board;
  PawnSquare<Bits> pawn{.stop = board.shifted(square, as_moved_by(colour, Offset{0, 1})).value_or(square)};
  for (Square other = 0; other < board.squares(); ++other) {
    const int files = std::abs(board.file(other) - board.file(square));
    const int ranks = own_rank(board, colour, other) - own_rank(board, colour, square);
    if (files == 0 && ranks > 0) pawn.ahead |= bit<Bits>(other);
    if (files <= 1 && ranks > 0) pawn.stoppers |= bit<Bits>(other);
    if (files == 1) pawn.neighbours |= bit<Bits>(other);
    if (files == 1 && ranks == 0) pawn.beside |= bit<Bits>(other);
  }
  constexpr std::array bonus{140, 140, 85, 45, 22, 10, 6};
  const int steps = std::min(steps_to(board, square, compiled.armies[colour].promotion_region), 6);
  const double stake = std::clamp((prize - 100) / 800.0, 0.1, 1.1);
  pawn.passed = rounded(stake * bonus.at(steps) / 2, stake * bonus.at(steps));
  pawn.urgency = static_cast<int>(std::lround(stake * std::max(5 - steps, 0)));
  return pawn;
}

/// A square and its neighbours.
template <typename Bits>
Bits ring_around(const Board& board, Square square) {
  Bits ring = 0;
  for (Square other = 0; other < board.squares(); ++other)
    ring |= steps_to(board, square, bit<Huge>(other)) <= 1 ? bit<Bits>(other) : 0;
  return ring;
}

}  // namespace

template <typename Bits>
Weights<Bits>::Weights(const game::CompiledRules<Huge>& compiled, const PieceValues& values) {
  const Board& board = compiled.board;
  const Variant& variant = compiled.variant;
  for (const Colour colour : both_colours) {
    kinds[colour].emplace_back();
    for (game::Type type = 1; type < compiled.type_count; ++type)
      kinds[colour].push_back(kind_weights(compiled, colour, type, values));
    int prize = 0;
    for (const game::Type choice : compiled.armies[colour].promotion_choices)
      prize = std::max(prize, kinds[colour][choice].value);
    for (Square square = 0; square < board.squares(); ++square)
      pawns[colour].push_back(pawn_square<Bits>(compiled, colour, square, prize));
  }
  for (game::Type type = 1; type < compiled.type_count; ++type) {
    if (type != compiled.king) by_value.push_back(type);
    if (must_survive(compiled, type)) vital = type;
  }
  std::ranges::stable_sort(by_value, {}, [&](game::Type type) { return kinds.white[type].value; });

  for (Square square = 0; square < board.squares(); ++square) {
    places.push_back({board.file(square), board.rank(square)});
    if (board.is_dark(square)) dark_squares |= bit<Bits>(square);
    rings.push_back(ring_around<Bits>(board, square));
  }
  int at_start = 0;
  for (const char symbol : variant.start_men())
    at_start += kinds.white[compiled.type_of(variant.slot_of(symbol))].phase;
  full_phase = variant.hand.takes_captures ? 1 : std::max(at_start == 0 ? 5600 : at_start * 9 / 10, 1);
  is_reversed = variant.extinction.fate == Fate::win && variant.extinction.pieces[any_slot];
  needs_mating_force = !compiled.has_goal && variant.end.stalemate == Fate::draw && !variant.hand.drops;
}

template struct Weights<game::Narrow>;
template struct Weights<game::Wide>;
template struct Weights<Huge>;

}  // namespace ashta::play
