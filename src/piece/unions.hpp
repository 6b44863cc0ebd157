// The compound pieces that can be made from a list of pieces, the basis.
//
// A union is identified by the set of all basis pieces whose moves it has, so two that move alike on the
// board are equal. With the basis W, R and B, both R and R + W are the set {W, R}.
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
  /// The closure of `parts`: those pieces, and every other basis piece that adds no move to their union.
  [[nodiscard]] Parts closed(Parts parts) const;
  /// The unions of the pieces in `from`. It stops once it has more than `limit`.
  [[nodiscard]] std::set<Parts> all(Parts from, std::size_t limit) const;
  /// How many there are, for a message: such as "131,071", or "at least 131,071".
  [[nodiscard]] std::string size_in_words() const;
  /// The atlas's spelling if it has the piece, else the Betza of its parts in a row, without redundant ones.
  [[nodiscard]] std::string betza(Parts parts) const;

 private:
  std::vector<std::string> basis_;
  /// For each move of each piece, the pieces that have that move.
  std::vector<std::set<Parts>> suppliers_;
};

}  // namespace ashta
