// The table of men with whom the game is over, whichever side is to move: in atomic chess, a side with no
// king. It is never solved or stored, but a capture can lead to it as to any other.
#pragma once

#include "endgame/table/table.hpp"

namespace ashta {

class FinishedTable final : public Table {
 public:
  using Table::Table;

  [[nodiscard]] Tally tally(Colour /*to_move*/) const override { return {}; }

  [[nodiscard]] Palette read_symbols(Colour to_move, SliceId /*slice*/, Clock /*clock*/,
                                     Symbols& symbols) const override {
    symbols.clear();
    return {value(to_move, {})};
  }

  [[nodiscard]] Value value(Colour to_move, const ManSquares& /*squares*/) const override {
    return value_of_finish(geometry().rules().goal().by_extinction(geometry().men(), to_move));
  }
};

}  // namespace ashta
