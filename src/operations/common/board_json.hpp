// What the page needs to draw a game's board, beyond its men.
#pragma once

#include "endgame/reference/position.hpp"
#include "operations/json.hpp"

namespace ashta::operations {

/// A part of the board to which some piece is confined.
struct Zone {
  std::vector<std::string> squares;
  /// The king is.
  bool is_palace = false;
};

[[nodiscard]] std::vector<Zone> zones_of(const Variant& variant);

/// The squares of the mover's royal men.
[[nodiscard]] std::vector<std::string> royal_squares(const Variant& variant, const Position& position);

[[nodiscard]] inline auto terrain_json(const Variant& variant) {
  const auto zone_json = [](const Zone& zone) {
    return object(field<"squares">(zone.squares), field<"palace">(zone.is_palace));
  };
  const std::vector<Zone> zones = zones_of(variant);
  // Games with a palace, and shogi's kin, are played on plain boards.
  const bool is_chequered = !variant.has(shogi_pawn_slot) && std::ranges::none_of(zones, &Zone::is_palace);
  return object(field<"chequered">(is_chequered), field<"zones">(list_of(zones, zone_json)));
}

}  // namespace ashta::operations
