// Which images of an atom a Betza direction such as "f" or "rv" selects.
#pragma once

#include <string_view>
#include <vector>

#include "grid/board.hpp"

namespace ashta {

[[nodiscard]] bool is_direction_letter(char letter);

/// Whether two neighbouring direction letters are read together.
[[nodiscard]] bool directions_pair(char first, char second);

/// The images of `atom` (long side in x) that one letter or one pair selects; all of them if `direction`
/// is empty, and none if it means nothing for this atom. The W inside K or Q is `compound`: it follows the
/// table for oblique atoms. The list may repeat an image.
[[nodiscard]] std::vector<Offset> select_steps(Offset atom, std::string_view direction, bool compound);

}  // namespace ashta
