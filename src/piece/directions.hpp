// Which steps a Betza direction such as "f" or "rv" selects. An atom is a basic leap, such as the knight's
// (2,1), and its images are its eight reflections and rotations.
#pragma once

#include <string_view>
#include <vector>

#include "grid/board.hpp"

namespace ashta {

[[nodiscard]] bool is_direction_letter(char letter);

/// Whether two neighbouring direction letters are read together.
[[nodiscard]] bool directions_pair(char first, char second);

/// The images of `atom` (long side in x) that one letter or one pair selects; all of them if `direction` is
/// empty, and none if it means nothing for this atom. `compound` is for the W inside K or Q, whose directions
/// are read as an oblique atom's are (docs/pieces.md). The list may repeat an image.
[[nodiscard]] std::vector<Offset> select_steps(Offset atom, std::string_view direction, bool compound);

}  // namespace ashta
