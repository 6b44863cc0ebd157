// In place of soldiers/programme.cpp, since the site has no CBC. An answer that finds and proves nothing is
// sound, so the search for armies goes on with annealing and Conway's weights alone.
#include "soldiers/programme.hpp"

namespace ashta::soldiers {

ProgrammeResult solve_in_integers(const Network& /*network*/, const Programme& /*programme*/,
                                  const Halt& /*halt*/) {
  return {};
}

}  // namespace ashta::soldiers
