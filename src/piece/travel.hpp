// Where a lone piece can get to.
#pragma once

#include <functional>

#include "ashta/piece.hpp"
#include "piece/behaviour.hpp"

namespace ashta {

class Travel {
 public:
  /// `may_start` tells the squares from which an initial move is allowed.
  Travel(const Behaviour& behaviour, const Board& board, const std::function<bool(Square)>& may_start);

  [[nodiscard]] const Mobility& mobility() const { return mobility_; }
  [[nodiscard]] int regions() const;
  [[nodiscard]] int diameter() const;

 private:
  Mobility mobility_;
  /// For each square, the squares reached by any one move, capture or hop.
  std::vector<std::vector<Square>> onward_;
};

}  // namespace ashta
