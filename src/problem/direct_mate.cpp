#include "problem/direct_mate.hpp"

namespace ashta::problem {

using game::Move;

template <typename Bits>
DirectMate<Bits>::DirectMate(Course<Bits> start, Aids aids, Fate aim)
    : SearchOf<Bits>(std::move(start), std::move(aids)),
      attacker_(course().state().turn),
      aim_(aim),
      levels_(longest_mate_plies + 1) {}

template <typename Bits>
bool DirectMate<Bits>::wins_after(Move move, int plies) {
  assert(plies > 0 && course().plies() + plies < levels_.size());
  this->play(move);
  const bool wins = wins_within(plies - 1);
  course().take_back();
  return wins;
}

/// A quick test for the last ply, where most positions are: true only if nobody has won.
template <typename Bits>
bool DirectMate<Bits>::surely_goes_on() {
  game::State<Bits>& state = course().state();
  if (state.compiled().has_goal) return false;
  return (course().rules().stalemate == Fate::draw && course().rules().tiebreak == Tiebreak::none &&
          !game::is_threatened(state)) ||
         game::count_moves(state, spare_) > 0;
}

template <typename Bits>
std::optional<bool> DirectMate<Bits>::wins_at_a_glance(int plies, bool attacks) {
  if (plies == 0 && surely_goes_on()) return false;
  game::State<Bits>& state = course().state();
  if (plies == 1 && attacks == (aim_ == Fate::win) && this->last_move().is_usable()) {
    return (attacks ? this->last_move().count_mates(state, 1) > 0 : this->last_move().must_mate(state)) &&
           !course().is_cut_short();
  }
  const StoredEndings* endings = aim_ == Fate::win ? this->endings_for(plies) : nullptr;
  const std::optional<Score> score = endings == nullptr ? std::nullopt : endings->score(state);
  if (!score) return std::nullopt;
  return score->category == (attacks ? Category::win : Category::loss) && std::abs(score->dtm) <= plies;
}

/// Puts first the moves that leave the opponent the fewest replies.
template <typename Bits>
void DirectMate<Bits>::sort_moves(Level& level, std::size_t from) {
  game::State<Bits>& state = course().state();
  level.ranked.clear();
  for (const Move move : std::span(level.moves).subspan(from)) {
    const auto undo = state.play(move);
    level.ranked.emplace_back(game::count_moves(state, spare_), move);
    state.take_back(move, undo);
  }
  std::ranges::stable_sort(level.ranked, {}, &std::pair<int, Move>::first);
  for (const auto& [replies, move] : level.ranked) level.moves[from++] = move;
}

template <typename Bits>
bool DirectMate<Bits>::wins_within(int plies) {
  const bool attacks = course().state().turn == attacker_;
  if (const std::optional<bool> wins = wins_at_a_glance(plies, attacks)) return *wins;
  const game::Key key = course().key_for(plies);
  MateProof known = plies > 0 ? this->proofs().template find<MateProof>(key) : MateProof{};
  if (known.enough != 0 && known.enough <= plies) return true;
  if (plies > 0 && known.too_few >= plies) return false;

  Level& level = levels_[course().plies()];
  game::Moves& moves = level.moves;
  if (const Fate fate = course().fate(moves); fate != Fate::none || plies == 0)
    return fate == (attacks ? aim_ : reversed(aim_));
  const auto proved = [&](bool wins) {
    (wins ? known.enough : known.too_few) = static_cast<std::uint8_t>(plies);
    known.plies = std::max(known.enough, known.too_few);
    this->proofs().store(key, known);
    return wins;
  };

  std::size_t favoured = 0;
  for (const Move move : {known.hint.move(), level.killer}) {
    const std::span rest = std::span(moves).subspan(favoured);
    if (const auto found = std::ranges::find(rest, move); found != rest.end())
      std::swap(*found, moves[favoured++]);
  }
  for (std::size_t place = 0; place < moves.size(); ++place) {
    // Nearer the end, sorting would cost more than it saves.
    if (place == favoured && plies > 2) sort_moves(level, place);
    if (wins_after(moves[place], plies) != attacks) continue;
    level.killer = moves[place];
    known.hint = game::MoveHint::of(moves[place]);
    return proved(attacks);
  }
  return proved(!attacks);
}

template <typename Bits>
void DirectMate<Bits>::extend(game::Moves& line, int plies) {
  course().play(line.back());
  game::Moves moves;
  if (const int left = plies - 1; course().fate(moves) == Fate::none) {
    // No attack is quicker than `left`, and no defence longer.
    const bool attacks = course().state().turn == attacker_;
    const auto best = std::ranges::find_if(moves, [&](Move move) {
      return attacks ? wins_after(move, left) : left == 1 || !wins_after(move, left - 1);
    });
    assert(best != moves.end());
    line.push_back(*best);
    extend(line, left);
  }
  course().take_back();
}

template class DirectMate<game::Narrow>;
template class DirectMate<game::Wide>;
template class DirectMate<game::Huge>;

}  // namespace ashta::problem
