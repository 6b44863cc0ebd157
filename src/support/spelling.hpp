// Finds what a misspelt name may have meant.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ashta {

/// A name in small letters, without spaces, hyphens or underscores.
[[nodiscard]] std::string name_key(std::string_view name);

/// Whether the edit distance between them is small for their length.
[[nodiscard]] bool is_near(std::string_view typed, std::string_view name);

/// Up to three of the names, nearest first: those that are near, or else the least far.
[[nodiscard]] std::vector<std::string> nearest_names(std::string_view typed, std::vector<std::string> names);

}  // namespace ashta
