// The look-up behind `Prober` and the engine. It reads stored tables, and never solves.
#pragma once

#include "ashta/probe.hpp"
#include "endgame/probe/tablebase.hpp"

namespace ashta {

/// A value as the public interface states it.
[[nodiscard]] Score score_of(Value value);

/// Nothing if the table is not stored. Throws InputError for an illegal position, and DamagedTable.
[[nodiscard]] std::optional<Score> stored_score(const Tablebase& tables, std::span<const Occupant> men,
                                                bool white_to_move, std::optional<int> en_passant = {});

}  // namespace ashta
