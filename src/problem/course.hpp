// The line that an exact search is following: a position, with all that the rules remember of the way there.
//
// Repetition is judged against the game alone, and not against the line. That is exact for a search of forced
// wins, because the quickest win never passes a position twice. It also makes a result depend only on the
// position and the clock, so that a hash table may keep it.
#pragma once

#include <algorithm>

#include "game/history.hpp"
#include "game/legal.hpp"

namespace ashta::problem {

/// The places in `history.steps()` of the positions that would end the game if they stood once more.
[[nodiscard]] std::vector<std::size_t> spent_positions(const game::History& history);

/// What a number adds to a position's key.
[[nodiscard]] constexpr game::Key mark_for(std::uint64_t number) {
  return {number * 0x9E3779B97F4A7C15U, number * 0xD1B54A32D192ED03U};
}

/// `Course::play` takes it to hand over the turn, so that a threat can be found. The side must not be in
/// check.
inline constexpr game::Move no_move{.action = game::Action::pass, .piece = game::type_limit};

template <typename Bits>
class Course {
 public:
  /// `start` is the history's last position, in bitboards of any width.
  Course(const game::History& history, const game::State<Bits>& start)
      : state_(start), clocks_(history.clocks()) {
    for (const std::size_t place : spent_positions(history)) spent_.push_back(history.steps()[place].key);
  }

  [[nodiscard]] game::State<Bits>& state() { return state_; }
  [[nodiscard]] const EndRules& rules() const { return state_.compiled().variant.end; }
  /// Since the start.
  [[nodiscard]] std::size_t plies() const { return steps_.size(); }
  [[nodiscard]] const Clocks& clocks() const { return clocks_; }
  [[nodiscard]] int plies_left() const { return game::plies_allowed(rules(), clocks_); }
  [[nodiscard]] const std::vector<game::Key>& spent() const { return spent_; }

  void play(game::Move move) {
    const Clocks before = clocks_;
    if (move == no_move) {
      steps_.push_back({move, {.rights = state_.rights}, before});
      state_.rights.passed = 0;
      state_.turn = opponent(state_.turn);
      return;
    }

    clocks_ = game::clocks_after(before, state_, move);
    steps_.push_back({move, state_.play(move), before});
  }

  void take_back() {
    if (steps_.back().move == no_move) {
      state_.rights = steps_.back().undo.rights;
      state_.turn = opponent(state_.turn);
    } else {
      state_.take_back(steps_.back().move, steps_.back().undo);
    }
    clocks_ = steps_.back().clocks;
    steps_.pop_back();
  }

  /// Whether the last move ended the game by repetition.
  [[nodiscard]] bool repeats() {
    if (spent_.empty()) return false;
    if (state_.rights.passed != 0) game::list_moves(state_, spare_);
    const game::Key key = game::repetition_key(state_, spare_);
    return std::ranges::count(spent_, key) > 0;
  }

  /// Whether the last move ended the game by that or by the move count, unless it mated.
  [[nodiscard]] bool is_cut_short() { return plies_left() <= 0 || repeats(); }

  /// Whether a table, which knows only the board, is right about the next so many plies.
  [[nodiscard]] bool is_free_for(int plies) const {
    return spent_.empty() && plies_left() >= plies && rules().counting == Counting::none &&
           rules().tiebreak == Tiebreak::none;
  }

  /// For a hash table. The clock is part of the position only where it can run out within so many plies.
  [[nodiscard]] game::Key key_for(int plies) const {
    game::Key key = state_.key();
    if (const int left = plies_left(); left < plies)
      key += mark_for(static_cast<std::uint64_t>(std::max(left, 0)) + 1);
    // No capture resets makruk's count, and one that is running keeps another from starting.
    if (const Count count = clocks_.count; count.is_running())
      key += mark_for(static_cast<std::uint64_t>(std::clamp(count.plies_left(), 0, plies) + 1) << 32U);
    return key;
  }

  /// For the side to move, after at least one move. If the game goes on, `moves` gets the legal ones. A
  /// repetition is no mate, so it is given as a draw even under rules that have it decide the game.
  [[nodiscard]] Fate fate(game::Moves& moves) {
    if (const Fate goal = state_.compiled().has_goal ? game::goal_reached(state_).fate : Fate::none;
        goal != Fate::none)
      return goal;
    game::list_moves_despite_goals(state_, moves);
    if (moves.empty()) return game::verdict_without_moves(state_, steps_.back().move).fate;
    return is_cut_short() ? Fate::draw : Fate::none;
  }

 private:
  struct Step {
    game::Move move;
    typename game::State<Bits>::Undo undo;
    /// Before the move.
    Clocks clocks;
  };

  game::State<Bits> state_;
  Clocks clocks_;
  std::vector<Step> steps_;
  std::vector<game::Key> spent_;
  game::Moves spare_;
};

}  // namespace ashta::problem
