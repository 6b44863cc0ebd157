// The unions of a basis. Each is known by all the basis pieces whose moves it has, so that two which move
// alike on the board are equal.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "piece/behaviour.hpp"

namespace ashta {

class Unions {
 public:
  /// Bit n stands for piece n of the basis.
  using Parts = std::uint64_t;
  static constexpr std::size_t largest_basis = 64;

  /// From Betza strings. Throws InputError.
  Unions(const std::vector<std::string>& basis, const Board& board);

  [[nodiscard]] Parts whole_basis() const { return ~Parts{0} >> (largest_basis - basis_.size()); }
  /// With every other piece that adds no move to them.
  [[nodiscard]] Parts closed(Parts parts) const;
  /// The unions of the pieces in `from`. It stops once it has more than `limit`.
  [[nodiscard]] std::set<Parts> all(Parts from, std::size_t limit) const;
  /// How many there are, for a message: such as "131,071", or "at least 131,071".
  [[nodiscard]] std::string size_in_words() const;
  /// The atlas's spelling if it has the piece, else the fewest parts in a row.
  [[nodiscard]] std::string betza(Parts parts) const;

 private:
  std::vector<std::string> basis_;
  /// For each move of each piece, the pieces that have that move.
  std::vector<std::set<Parts>> suppliers_;
};

}  // namespace ashta
