#include "operations/common/board_json.hpp"

namespace ashta::operations {

std::vector<Zone> zones_of(const Variant& variant) {
  const Board board = variant.board();
  std::vector<Zone> zones;
  // The king comes first, so that his advisors do not make his palace a second zone.
  for (Slot slot = king_slot; slot >= 0; --slot) {
    if (!variant.has(slot)) continue;
    for (const Colour colour : both_colours) {
      Zone zone{.is_palace = slot == king_slot};
      for (const Square square : variant.pieces.at(slot).mobility[colour].on(board))
        zone.squares.push_back(board.square_name(square));
      const bool confines = !zone.squares.empty() && std::ssize(zone.squares) < board.squares();
      if (confines && std::ranges::count(zones, zone.squares, &Zone::squares) == 0)
        zones.push_back(std::move(zone));
    }
  }
  return zones;
}

std::vector<std::string> royal_squares(const Variant& variant, const Position& position) {
  const Goal goal(std::make_shared<Variant>(variant));
  const std::vector<Man> army = position.army();
  std::vector<std::string> squares;
  for (const auto& [man, square] : position.men) {
    if (man.colour == position.to_move && goal.is_royal(man, army))
      squares.push_back(variant.board().square_name(square));
  }
  return squares;
}

}  // namespace ashta::operations
