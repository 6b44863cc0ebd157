#include "game/compiled_rules.hpp"

#include <algorithm>
#include <numeric>

#include "piece/betza.hpp"
#include "support/random.hpp"
#include "support/text.hpp"
#include "variant/moves.hpp"

namespace ashta::game {
namespace {

Key next_key(Random& random) { return {random.next(), random.next()}; }

template <typename Bits>
Bits bits_of(const Region& region, const Board& board) {
  Bits bits = 0;
  for (const Square square : region.on(board)) bits |= bit<Bits>(square);
  return bits;
}

template <typename Bits>
Bits with_neighbours(const Board& board, Square square) {
  Bits bits = 0;
  for (const int x : {-1, 0, 1}) {
    for (const int y : {-1, 0, 1}) {
      if (const auto near = board.shifted(square, {x, y})) bits |= bit<Bits>(*near);
    }
  }
  return bits;
}

template <typename Bits>
class KindBuilder {
 public:
  KindBuilder(const CompiledRules<Bits>& compiled, Colour colour, Type type)
      : compiled_(compiled),
        variant_(compiled.variant),
        board_(compiled.board),
        colour_(colour),
        slot_(compiled.slots[type]),
        piece_(compiled.piece(type)),
        rays_(rays_of(variant_, slot_)) {
    for (Ray& ray : rays_) ray = as_moved_by(colour, ray);
    kind_.type = type;
    kind_.is_plain_pawn = variant_.is_plain_pawn(slot_);
    kind_.takes_en_passant = kind_.is_plain_pawn || variant_.double_step.en_passant_pieces[colour][slot_];
    kind_.region = compiled.all_squares;
    if (!piece_.mobility[colour].empty()) kind_.region &= bits_of<Bits>(piece_.mobility[colour], board_);
    const RayFilter filter = std::bind_front(&KindBuilder::applies, this);
    kind_.motion = Motion<Bits>(rays_, board_, filter);
    Rays lion_moves;
    std::ranges::copy_if(rays_, std::back_inserter(lion_moves), &Ray::is_lion_move);
    kind_.lion_moves = BentPaths<Bits>(lion_moves, board_, filter);
  }

  Kind<Bits> build(Random& random) {
    list_reaches();
    set_promotion();
    set_drops();
    list_steps();
    for (Square square = 0; square < board_.squares(); ++square) kind_.keys.push_back(next_key(random));
    kind_.key_in_hand = next_key(random);
    return std::move(kind_);
  }

 private:
  [[nodiscard]] bool applies(const Ray& ray, Square from, Square to) const {
    if (ray.initial_only && !variant_.allows_initial_move(colour_, slot_, board_, from)) return false;
    if (!is_in_scope(variant_, ray.scope, colour_, from, to)) return false;
    // A pawn's double step is two steps, and each must end within its region.
    if (kind_.is_plain_pawn && ray.initial_only) return (compiled_.between(from, to) & ~kind_.region) == 0;
    return slot_ != soldier_slot || board_.file(to) == board_.file(from) ||
           own_rank(board_, colour_, from) >= variant_.soldier_rank;
  }

  void list_reaches() {
    kind_.could_capture = kind_.could_move = kind_.first_moves = std::vector<Bits>(board_.squares());
    const Behaviour behaviour(rays_, board_);
    for (Square from = 0; from < board_.squares(); ++from) {
      for (const Reach& reach : behaviour.reaches()) {
        const auto to = reach.target(board_, from);
        if (!to || !is_in_scope(variant_, reach.scope, colour_, from, *to)) continue;
        if (reach.takes_screen)
          kind_.could_capture[from] |= bit<Bits>(board_.shifted_within(from, reach.path.back()));
        if (reach.captures) kind_.could_capture[from] |= bit<Bits>(*to) & kind_.region;
        if (!reach.captures)
          (reach.initial_only ? kind_.first_moves : kind_.could_move)[from] |= bit<Bits>(*to);
      }
      kind_.first_moves[from] &= ~kind_.could_move[from];
      if ((kind_.could_move[from] & ~compiled_.holes) != 0 || !variant_.forbids_immobility)
        kind_.mobile |= bit<Bits>(from);
    }
  }

  void set_promotion() {
    const Bits zone = slot_ == king_slot ? 0 : compiled_.armies[colour_].promotion_region;
    if (variant_.promotes_as_pawn(colour_, slot_) &&
        !(kind_.is_plain_pawn && variant_.promotion.takes_a_turn))
      kind_.crowning = zone;
    kind_.promoted = slot_ == king_slot ? no_type : compiled_.type_of(piece_.promoted);
    kind_.may_stay = kind_.mobile & ~(variant_.promotion.pawns_must ? kind_.crowning : 0);
    if (kind_.promoted != no_type) kind_.special = zone;
    if (variant_.promotion.demotes) kind_.special = compiled_.all_squares;
    kind_.eventful = kind_.crowning | kind_.special | ~kind_.may_stay;
  }

  void set_drops() {
    kind_.drop_squares = kind_.region & bits_of<Bits>(variant_.hand.region[colour_], board_);
    const Square home = compiled_.rank_start(colour_, 0);
    const Bits first_rank = span<Bits>(home, home + board_.width() - 1);
    if (slot_ == rook_slot && variant_.hand.rooks_on_first_rank) kind_.drop_squares &= first_rank;
    if (!kind_.is_plain_pawn) return;
    if (!variant_.hand.pawns_in_promotion_region)
      kind_.drop_squares &= ~compiled_.armies[colour_].promotion_region;
    if (!variant_.hand.pawns_on_first_rank) kind_.drop_squares &= ~first_rank;
  }

  void list_steps() {
    const char symbol = colour_ == Colour::white ? piece_.letter : to_lower(piece_.letter);

    const auto men =
        kind_.is_plain_pawn ? board_.squares() : std::ranges::count(variant_.start_men(), symbol);
    const auto is_one_step = [](const Ray& ray) {
      return ray.is_straight() && ray.range == 1 && ray.hop == Hop::none && legs_of(ray).size() <= 1;
    };
    // The rays are sorted or reversed, so two with one step are neighbours.
    if (men <= std::ssize(rays_) || !std::ranges::all_of(rays_, is_one_step) ||
        std::ranges::adjacent_find(rays_, {}, &Ray::step) != rays_.end())
      return;
    for (const Ray& ray : rays_) {
      Step<Bits> step{.distance = board_.at(ray.step.x, ray.step.y),
                      .moves = ray.moves,
                      .captures = ray.captures,
                      .is_first_move = ray.initial_only};
      for (const Offset leg : legs_of(ray)) step.past_leg = step.distance - board_.at(leg.x, leg.y);
      for (Square from = 0; from < board_.squares(); ++from) {
        if (const auto to = board_.shifted(from, ray.step); to && applies(ray, from, *to))
          step.origins |= bit<Bits>(from);
      }
      if (step.origins != 0) kind_.steps.push_back(step);
    }
  }

  const CompiledRules<Bits>& compiled_;
  const Variant& variant_;
  const Board& board_;
  Colour colour_;
  Slot slot_;
  const PieceDefinition& piece_;
  Rays rays_;
  Kind<Bits> kind_;
};

template <typename Bits>
void build_army(CompiledRules<Bits>& compiled, Colour colour, Random& random) {
  const Variant& variant = compiled.variant;
  Army<Bits>& army = compiled.armies[colour];
  army.promotion_region = bits_of<Bits>(variant.promotion.region[colour], compiled.board);
  army.en_passant_region = bits_of<Bits>(variant.double_step.en_passant_region[colour], compiled.board);
  army.flag_region = bits_of<Bits>(variant.flag.region[colour], compiled.board);
  army.any_takes_en_passant = (variant.double_step.en_passant_pieces[colour] & ~only_slot(pawn_slot)).any();
  const Square home = compiled.rank_start(colour, variant.castling.rank);
  army.castling_ends = {home + variant.castling.queenside_file[colour],
                        home + variant.castling.kingside_file};
  army.kinds.emplace_back();
  army.sources.resize(compiled.board.squares() * compiled.type_count);
  for (Type type = 1; type < compiled.type_count; ++type) {
    army.kinds.push_back(KindBuilder<Bits>(compiled, colour, type).build(random));
    if (variant.promotion.choices[colour][compiled.slots[type]]) army.promotion_choices.push_back(type);
    for (Square from = 0; from < compiled.board.squares(); ++from) {
      for (const Square to : EachSquare(army.kinds[type].could_capture[from]))
        army.sources[(to * compiled.type_count) + type] |= bit<Bits>(from);
    }
  }
}

template <typename Bits>
void find_sources_near(CompiledRules<Bits>& compiled, Colour attacker) {
  Army<Bits>& army = compiled.armies[attacker];
  const Kind<Bits>& king = compiled.armies[opponent(attacker)].kinds[compiled.king];
  army.sources_near = army.sources;
  for (Square square = 0; square < compiled.board.squares(); ++square) {
    for (const Square near :
         EachSquare((king.could_move[square] | king.could_capture[square] | king.first_moves[square]) &
                    king.region)) {
      for (int type = 1; type < compiled.type_count; ++type)
        army.sources_near[(square * compiled.type_count) + type] |=
            army.sources[(near * compiled.type_count) + type];
    }
  }
}

/// Whether no square can be attacked along more than `most_approaches` paths at once.
template <typename Bits>
bool has_few_approaches(const CompiledRules<Bits>& compiled, const Army<Bits>& army) {
  for (Square to = 0; to < compiled.board.squares(); ++to) {
    std::vector<int> most_by_square(compiled.board.squares());
    for (Type type = 1; type < compiled.type_count; ++type) {
      for (const Square from : EachSquare(army.sources[(to * compiled.type_count) + type])) {
        int ways = 0;
        army.kinds[type].motion.each_approach(from, bit<Bits>(to), [&](Approach<Bits>) { ++ways; });
        most_by_square[from] = std::max(most_by_square[from], ways);
      }
    }
    // The other king's glare is one.
    if (std::accumulate(most_by_square.begin(), most_by_square.end(), 1) > most_approaches) return false;
  }
  return true;
}

bool has_hopper(const Variant& variant) {
  return std::ranges::any_of(variant.pieces, [](const PieceDefinition& piece) {
    return piece.letter != 0 && piece.betza.find_first_of("pg") != std::string::npos;
  });
}

bool has_rare_keys(const Variant& variant) {
  const CastlingRules& castling = variant.castling;
  return variant.pass.any() || variant.pass.bikjang || variant.king_stands_in_check ||
         variant.has_ouk_leaps || variant.promotion.takes_a_turn || variant.hand.must_drop ||
         variant.hand.bishops_on_both_colours || variant.starts_with_king_in_hand() ||
         variant.mutually_immune.any() || variant.end.has_shatar_mates || castling.after_drops ||
         castling.on_opposite_wings || !castling.winning.empty();
}

}  // namespace

template <typename Bits>
CompiledRules<Bits>::CompiledRules(const Variant& definition)
    : holes(bits_of<Bits>(definition.holes, definition.board())),
      all_squares(bits_of<Bits>(Region::everywhere(), definition.board()) & ~holes),
      variant(definition),
      board(definition.board()),
      files(board.squares()),
      marks(board.squares()) {
  for (Slot slot = 0; slot < slot_count; ++slot) {
    if (!variant.has(slot)) continue;
    types.at(slot) = type_count++;
    slots.push_back(slot);
  }
  king = type_of(king_slot);
  pawn = variant.is_plain_pawn(pawn_slot) ? type_of(pawn_slot) : no_type;
  Random random(0, 0);
  for (const Colour colour : both_colours) build_army(*this, colour, random);
  janggi_cannon = type_of(janggi_cannon_slot);
  masks_checks =
      janggi_cannon == no_type && std::ranges::all_of(both_colours, [&](Colour colour) {
        const auto has_lion_moves = [](const Kind<Bits>& kind) { return !kind.lion_moves.empty(); };
        return std::ranges::none_of(armies[colour].kinds, has_lion_moves) &&
               has_few_approaches(*this, armies[colour]);
      });
  has_rare_rules = !masks_checks || has_rare_keys(variant);
  if (king != no_type)
    std::ranges::for_each(both_colours, [&](Colour colour) { find_sources_near(*this, colour); });

  glare = Motion<Bits>(parse_betza("R"), board,
                       [&](const Ray&, Square, Square) { return variant.flying_general; });
  for (Square square = 0; square < board.squares(); ++square) {
    blast_areas.push_back(with_neighbours<Bits>(board, square));
    glare_lines.push_back(glare.attacks(square, 0));
    for (int rank = 0; rank < board.height(); ++rank)
      files[square] |= bit<Bits>(board.at(board.file(square), rank));
    for (Key& origin : marks[square].origins) origin = next_key(random);
    for (Key* right :
         {&marks[square].castling, &marks[square].gate, &marks[square].passed, &marks[square].unmoved})
      *right = next_key(random);
  }
  turn_key = next_key(random);
  const ExtinctionRules& extinction = variant.extinction;
  has_goal = (extinction.fate != Fate::none && (!extinction.is_royal || variant.blasts)) ||
             variant.end.counts_checks || variant.pass.any() || !variant.castling.winning.empty() ||
             (armies.white.flag_region | armies.black.flag_region) != 0;
  needs_trials = has_rare_rules || variant.must_capture || extinction.is_royal || !variant.allows_checks ||
                 !variant.hand.drop_checks || (variant.hand.gates && has_hopper(variant));
}

template <typename Bits>
Bits CompiledRules<Bits>::between(Square from, Square to) const {
  Bits squares = 0;
  for (const Square square : squares_passed(board, from, to)) squares |= bit<Bits>(square);
  return squares;
}

template struct CompiledRules<Narrow>;
template struct CompiledRules<Wide>;
template struct CompiledRules<Huge>;

}  // namespace ashta::game
