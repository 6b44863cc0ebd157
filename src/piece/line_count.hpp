// Counts the different ways to move along one line, where each of the lengths 1 to n is absent, leapt or
// ridden.
//
// A rider is idle if each square that it rides to is also leapt to, or ridden to by a multiple of its step,
// which passes fewer squares. Turning every idle rider into a leaper changes no move, and two descriptions
// without one always differ in some position. So we count those: for each set of riders, by inclusion and
// exclusion over which of them are idle. That is 3^(n/2) terms, in place of 3^(n/2) * 2^(n/2) descriptions.
#pragma once

#include <cstdint>

namespace ashta {

/// The piece with no move is one of them. `length` is at most 25.
[[nodiscard]] std::uint64_t distinct_pieces_on_a_line(int length);

}  // namespace ashta
