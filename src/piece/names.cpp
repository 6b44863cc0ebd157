#include "piece/names.hpp"

#include <algorithm>

#include "piece/behaviour.hpp"
#include "piece/betza.hpp"
#include "support/text.hpp"

namespace ashta {

std::optional<std::string_view> betza_of_name(std::string_view name) {
  for (const NamedPiece& piece : standard_pieces) {
    if (std::ranges::equal(name, piece.name, {}, to_lower)) return piece.betza;
  }
  return std::nullopt;
}

std::string_view name_of(const Rays& rays) {
  const Board largest(Board::longest_side, Board::longest_side);
  const Behaviour behaviour(rays, largest);
  for (const NamedPiece& piece : standard_pieces) {
    if (behaviour == Behaviour(parse_betza(piece.betza), largest)) return piece.name;
  }
  return {};
}

}  // namespace ashta
