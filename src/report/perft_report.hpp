#pragma once

#include "ashta/perft.hpp"

namespace ashta {

[[nodiscard]] std::string perft_text(const Game& game, int depth, const Perft& result, bool divided);
[[nodiscard]] std::string perft_json(const Game& game, int depth, const Perft& result, bool divided);

}  // namespace ashta
