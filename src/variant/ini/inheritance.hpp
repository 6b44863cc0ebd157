// Makes a variant from its parent and its own section.
#pragma once

#include "variant/ini/sections.hpp"
#include "variant/variant.hpp"

namespace ashta {

/// Faults go into its problems. Those of the parent stay, but for keys that the section sets anew. With an
/// empty `source`, the section is a built-in one.
[[nodiscard]] Variant derived(Variant parent, const Section& section, const std::string& source);

/// The rules that are sound one by one, but cannot be played together.
[[nodiscard]] std::vector<Problem> conflicts_in(const Variant& variant);

/// For a game, as against an ending.
inline constexpr int most_squares_in_play = 128;

}  // namespace ashta
