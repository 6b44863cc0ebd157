// Tablebase probing for the searches. What it gives knows nothing of the game so far, and a score knows
// nothing of the clock either.
#pragma once

#include "ashta/probe.hpp"
#include "endgame/reference/position.hpp"
#include "game/history.hpp"

namespace ashta {
class Tablebase;
}

namespace ashta::problem {

/// As an ending has it.
template <typename Bits>
[[nodiscard]] Position position_in(const game::State<Bits>& state) {
  Position position{.to_move = state.turn};
  for (const Square square : game::EachSquare(state.occupied()))
    position.men.push_back(
        {{state.compiled().piece(state.at(square).type).letter, state.colour_at(square)}, square});
  if (state.rights.passed != 0) {
    EnPassant& right = position.en_passant.emplace(EnPassant{.victim = state.rights.passer});
    for (const Square square : game::EachSquare(state.rights.passed)) right.passed.push_back(square);
  }
  for (const Colour colour : both_colours) {
    position.terms.checks_left[colour] = state.rights.checks_left[colour];
    position.terms.has_standard_army[colour] =
        state.compiled().variant.has_bought_armies && !state.bought[colour];
  }
  return position;
}

class StoredEndings {
 public:
  /// If the path is empty, or no table can express the rules, every probe finds nothing.
  StoredEndings(const std::filesystem::path& folder, const Variant& variant);

  template <typename Bits>
  [[nodiscard]] std::optional<Score> score(const game::State<Bits>& state) const {
    return may_have(to_mate_, state) ? score(position_in(state)) : std::nullopt;
  }

  /// These two read the tables under the game's move-count rule: the result with the clock at zero, and the
  /// distance to zeroing.
  template <typename Bits>
  [[nodiscard]] std::optional<Wdl> wdl(const game::State<Bits>& state) const {
    return may_have(under_rule_, state) ? wdl(position_in(state)) : std::nullopt;
  }
  template <typename Bits>
  [[nodiscard]] std::optional<Value> dtz(const game::State<Bits>& state) const {
    return may_have(under_rule_, state) ? value(under_rule_, position_in(state)) : std::nullopt;
  }

  /// As a table of helpmates has it: see endgame/rules/solutions.hpp.
  template <typename Bits>
  [[nodiscard]] std::optional<Value> helpmates(const game::State<Bits>& state) const {
    return may_have(helpmates_, state) ? value(helpmates_, position_in(state)) : std::nullopt;
  }

  /// False under rules by which a repetition or a tiebreak can win. A table's draw then says nothing, and is
  /// not given.
  [[nodiscard]] bool knows_draws() const { return knows_draws_; }

  /// The longest mate, in plies, whose line cannot pass a position that the game may not repeat again.
  [[nodiscard]] int longest_sure(const game::History& history) const {
    return longest_sure(to_mate_, history);
  }
  /// The same for a distance to zeroing.
  [[nodiscard]] int longest_sure_dtz(const game::History& history) const {
    return longest_sure(under_rule_, history);
  }

 private:
  /// The tables of one metric.
  struct Shelf {
    std::shared_ptr<const Tablebase> tables;
    int most_men = 0;
  };

  template <typename Bits>
  [[nodiscard]] static bool may_have(const Shelf& shelf, const game::State<Bits>& state) {
    return shelf.most_men > 0 && game::count(state.occupied()) <= shelf.most_men &&
           !has_lapsing_rights(state);
  }

  /// Castling, ouk's leaps, men in hand, the answer to a pass, or a bought pawn's double step. No table has a
  /// position with one.
  template <typename Bits>
  [[nodiscard]] static bool has_lapsing_rights(const game::State<Bits>& state) {
    const game::CompiledRules<Bits>& compiled = state.compiled();
    return state.rights.castling != 0 || state.rights.recent.passes != 0 ||
           (compiled.variant.has_ouk_leaps && state.rights.gates != 0) ||
           (state.held(Colour::white) | state.held(Colour::black)) != 0 ||
           (compiled.variant.has_bought_armies && (state.men(compiled.pawn) & ~state.rights.moved) != 0);
  }

  [[nodiscard]] std::optional<Value> value(const Shelf& shelf, const Position& position) const;
  [[nodiscard]] std::optional<Score> score(const Position& position) const;
  [[nodiscard]] std::optional<Wdl> wdl(const Position& position) const;
  [[nodiscard]] int longest_sure(const Shelf& shelf, const game::History& history) const;

  Shelf to_mate_;
  Shelf under_rule_;
  Shelf helpmates_;
  bool knows_draws_;
};

}  // namespace ashta::problem
