#include "game/history.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/legal.hpp"
#include "support/text.hpp"

namespace ashta::game {
namespace {

Setup first_setup(const Tables<Wide>& tables, std::string_view fen) {
  const Variant& variant = tables.variant;
  if (fen.empty() && variant.info.start_fen.empty())
    throw InputError(
        fmt::format("a {} board has no start position; give one with --fen", tables.board.name()));
  try {
    return read_fen(tables, fen.empty() ? variant.info.start_fen : fen);
  } catch (const InputError& error) {
    if (fen.empty()) variant.refuse(variant.problem("startFen", error.what()));
    throw InputError(fmt::format("FEN {}: {}", in_quotes(fen), error.what()));
  }
}

}  // namespace

History::History(const Variant& variant, std::string_view fen)
    : tables_(std::make_shared<Tables<Wide>>(variant)) {
  const Setup setup = first_setup(*tables_, fen);
  add({setup.state, setup.clocks});
}

void History::play(Move move) {
  Step next{state(), clocks(), move};
  next.clocks.quiet_plies = resets_clock(state(), move) ? 0 : clocks().quiet_plies + 1;
  next.clocks.move_number += state().turn == Colour::black ? 1 : 0;
  next.state.play(move);
  add(std::move(next));
}

void History::add(Step step) {
  list_moves(step.state, step.legal);
  State<Wide> compared = step.state;
  if (std::ranges::count(step.legal, Action::en_passant, &Move::action) == 0) compared.rights.passed = 0;
  step.key = compared.key();
  steps_.push_back(std::move(step));
}

Verdict History::verdict() const {
  State<Wide> now = state();
  if (const Verdict goal = goal_reached(now); goal.fate != Fate::none) return goal;
  if (legal_moves().empty()) return without_moves();
  const int limit = tables_->variant.end.move_limit;
  if (limit > 0 && clocks().quiet_plies >= 2 * limit) return {Fate::draw, "move count"};
  return by_repetition();
}

Verdict History::without_moves() const {
  const Variant& variant = tables_->variant;
  const Move last = steps_.back().last.value_or(Move());
  if (is_threatened(state())) {
    const bool by_pawn_drop = last.action == Action::drop && tables_->slots[last.piece] == shogi_pawn_slot;
    if (by_pawn_drop && variant.hand.pawn_drop_mate_loses) return {Fate::win, "mate by a dropped pawn"};
    return {variant.end.checkmate, "checkmate"};
  }
  const int lead = variant.end.stalemate_counts_men
                       ? count(state().men(state().turn)) - count(state().men(opponent(state().turn)))
                       : -1;
  if (lead == 0) return {Fate::draw, "stalemate"};
  return {lead < 0 ? variant.end.stalemate : reversed(variant.end.stalemate), "stalemate"};
}

Verdict History::by_repetition() const {
  const EndRules& rules = tables_->variant.end;
  const Key key = steps_.back().key;
  ByColour<bool> always_checked{true, true};
  int seen = 0;
  for (std::size_t place = steps_.size(); rules.repetitions > 0 && place-- > 0;) {
    const State<Wide>& earlier = steps_[place].state;
    if (steps_[place].key == key && ++seen >= std::max(rules.repetitions, 2)) {
      const Colour us = state().turn;
      if (!rules.perpetual_check_loses || (!always_checked.white && !always_checked.black))
        return {
            rules.repetition_is_whites && us == Colour::black ? reversed(rules.repetition) : rules.repetition,
            "repetition"};
      if (always_checked.white && always_checked.black) return {Fate::draw, "repetition"};
      return {always_checked[us] ? Fate::win : Fate::loss, "perpetual check"};
    }
    always_checked[earlier.turn] =
        rules.perpetual_check_loses && always_checked[earlier.turn] && earlier.in_check(earlier.turn);
  }
  return {};
}

}  // namespace ashta::game
