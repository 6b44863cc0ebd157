// Tablebase probing for the search.
#pragma once

#include "ashta/probe.hpp"
#include "game/state.hpp"
#include "support/text.hpp"

namespace ashta {
class Tablebase;
}

namespace ashta::play {

class StoredEndings {
 public:
  /// If the path is empty, or no table can express the rules, every probe finds nothing.
  StoredEndings(const std::filesystem::path& folder, const Variant& variant);

  template <typename Bits>
  [[nodiscard]] std::optional<Score> score(const game::State<Bits>& state) const {
    if (most_men_ == 0 || game::count(state.occupied()) > most_men_ ||
        (state.rights.castling | state.rights.passed) != 0)
      return std::nullopt;
    std::vector<Occupant> men;
    for (const Square square : game::EachSquare(state.occupied())) {
      const char letter = state.compiled().piece(state.at(square).type).letter;
      men.push_back({state.colour_at(square) == Colour::white ? letter : to_lower(letter), square});
    }
    return score(men, state.turn == Colour::white);
  }

 private:
  [[nodiscard]] std::optional<Score> score(std::span<const Occupant> men, bool white_to_move) const;

  std::shared_ptr<const Tablebase> tables_;
  int most_men_ = 0;
};

}  // namespace ashta::play
