#include "problem/last_move.hpp"

namespace ashta::problem {
namespace {

using game::Action;
using game::bit;

template <typename Bits>
class CheckSink {
 public:
  CheckSink(const game::State<Bits>& state, game::Moves& checks)
      : state_(state),
        listed_{checks},
        king_(state.king(opponent(state.turn))),
        occupied_(state.blocked()),
        sources_(
            &state.compiled().armies[state.turn].sources[game::lowest(king_) * state.compiled().type_count]) {
    for (const Square from : game::EachSquare(state.suspects(state.turn, sources_))) {
      motion_of(from).each_approach(from, king_, [&](game::Approach<Bits> approach) {
        const int in_the_way = game::count(approach.path & occupied_);
        if (in_the_way <= (approach.screens == 0 ? 1 : 2)) uncovering_ |= approach.path;
        if (in_the_way <= 1) screens_ |= approach.screens;
      });
    }
  }

  void add(game::Origin origin, Bits targets, Action action = Action::plain,
           game::Type piece = game::no_type) {
    if (targets == 0) return;
    total += game::count(targets);
    if (action == Action::drop) {
      listed_.add(origin, targets & (sources_[piece] | screens_), action, piece);
    } else if (action != Action::plain || piece != game::no_type) {
      listed_.add(origin, targets, action, piece);
    } else if (!origin.is_relative) {
      add_plain(origin.square_or_distance, targets);
    } else {
      for (const Square to : game::EachSquare(targets)) add_plain(origin.of(to), bit<Bits>(to));
    }
  }

  int total = 0;

 private:
  [[nodiscard]] const game::Motion<Bits>& motion_of(Square man) const {
    return state_.kind(state_.turn, state_.at(man).type).motion;
  }

  void add_plain(Square from, Bits targets) {
    Bits checks = (uncovering_ & bit<Bits>(from)) != 0 ? targets : targets & screens_;
    for (const Square to : game::EachSquare(targets & sources_[state_.at(from).type] & ~checks)) {
      if ((motion_of(from).attacks(to, (occupied_ ^ bit<Bits>(from)) | bit<Bits>(to)) & king_) != 0)
        checks |= bit<Bits>(to);
    }
    listed_.add({from}, checks);
  }

  const game::State<Bits>& state_;
  game::ListingSink listed_;
  Bits king_;
  Bits occupied_;
  /// By type: from where a man could attack the king.
  const Bits* sources_;
  Bits uncovering_ = 0;
  Bits screens_ = 0;
};

}  // namespace

bool mover_can_lose(const Variant& variant, bool has_goal) {
  return has_goal || variant.end.checkmate == Fate::win || variant.end.stalemate == Fate::win ||
         variant.end.stalemate_counts_men || variant.hand.pawn_drop_mate_loses ||
         variant.end.has_shatar_mates || variant.end.tiebreak != Tiebreak::none;
}

template <typename Bits>
LastMove<Bits>::LastMove(const game::CompiledRules<Bits>& compiled)
    : is_usable_(!mover_can_lose(compiled.variant, compiled.has_goal) && !compiled.needs_trials &&
                 compiled.masks_checks && compiled.variant.end.checkmate == Fate::loss &&
                 compiled.variant.end.stalemate == Fate::draw) {}

template <typename Bits>
int LastMove<Bits>::list_checks(const game::State<Bits>& state) {
  assert(is_usable_);
  checks_.clear();
  if (state.king(opponent(state.turn)) == 0) return 0;
  CheckSink<Bits> sink(state, checks_);
  game::Generator(state, sink).run();
  return sink.total;
}

template <typename Bits>
bool LastMove<Bits>::mates(game::State<Bits>& state, game::Move move) {
  const auto undo = state.play(move);
  const bool is_mate = game::count_moves(state, spare_) == 0 && state.in_check(state.turn);
  state.take_back(move, undo);
  return is_mate;
}

template <typename Bits>
int LastMove<Bits>::count_mates(game::State<Bits>& state, int most) {
  list_checks(state);
  int found = 0;
  for (const game::Move move : checks_) {
    if (mates(state, move) && ++found == most) break;
  }
  return found;
}

template <typename Bits>
bool LastMove<Bits>::must_mate(game::State<Bits>& state) {
  const int legal = list_checks(state);
  return legal > 0 && legal == std::ssize(checks_) &&
         std::ranges::all_of(checks_, [&](game::Move move) { return mates(state, move); });
}

template class LastMove<game::Narrow>;
template class LastMove<game::Wide>;
template class LastMove<game::Huge>;

}  // namespace ashta::problem
