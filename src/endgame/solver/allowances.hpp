#pragma once

#include "support/allowance.hpp"

namespace ashta {

/// The memory for each thing that can also go to disk.
struct Allowances {
  Allowance bitmaps;
  /// The values of smaller tables and of promotions.
  Allowance successors;
  /// A stage's exits and quiet positions, and later the compressed table.
  Allowance stash;
  Allowance logs;
};

}  // namespace ashta
