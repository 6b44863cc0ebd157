// Counts the distinct pieces that move along one line, where each step length from 1 to n is absent, leapt or
// ridden.
//
// Call a rider idle if riding adds nothing: each further square is also leapt to, or ridden to by a multiple
// of its step, which passes fewer squares. With n = 4, a rider of 2 is idle if the piece also leaps 4.
// Turning every idle rider into a leaper changes no move, and two descriptions without idle riders always
// differ in some position. So we count those descriptions: for each set of riders, by inclusion-exclusion
// over which of them are idle. That is 3^(n/2) terms, in place of 3^(n/2) * 2^(n/2) descriptions.
#pragma once

#include <cstdint>

namespace ashta {

/// The count includes the piece with no move. `length` is n, and at most 25.
[[nodiscard]] std::uint64_t distinct_pieces_on_a_line(int length);

}  // namespace ashta
