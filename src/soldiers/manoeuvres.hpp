// Tatham and Taylor's way to row 5, as jumps and manoeuvres on whole regions at once.
//
// A whoosh turns a half-line of men into one man two cells past its end. A megawhoosh turns a quarter-plane
// into one man three rows above it and one column beyond its edge. Each such manoeuvre is made of jumps, of
// other manoeuvres, and of one copy of itself two cells further off. Expanded for ever, it makes an endless
// run of jumps outwards, and then an endless run back that has no first jump. Each cell still changes only
// finitely often, so its state before any jump is well defined, and every jump is legal.
#pragma once

#include "soldiers/region.hpp"

namespace ashta::soldiers {

struct Step {
  enum class Kind : std::uint8_t { jumps, whoosh, megawhoosh, march };

  Kind kind = Kind::jumps;
  /// Where the men land: one cell, or several if the step is a row of parallel jumps.
  Box landing;
  /// The direction of movement, each -1, 0 or 1. A megawhoosh moves up, and by `right` to one side.
  int right = 0;
  int up = 0;

  /// The men that it uses up.
  [[nodiscard]] Region takes() const;
  /// The other cells that it touches, which must be empty.
  [[nodiscard]] Region needs_clear() const;
  /// What it is made of; nothing for jumps.
  [[nodiscard]] std::vector<Step> parts() const;
  [[nodiscard]] std::string text() const;
};

inline constexpr Step march_to_row_five{Step::Kind::march, {{0, 0}, {5, 5}}};

/// Returns the men after each part. Throws std::logic_error unless: each part finds its men, and its other
/// cells empty; it stays within the cells of the whole, and loses no weight; a copy of the whole lies further
/// off; and only the man who lands is left at the end.
[[nodiscard]] std::vector<Region> checked_course(const Step& whole, const std::vector<Step>& parts);

}  // namespace ashta::soldiers
