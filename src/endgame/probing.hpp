// `probe` and `Prober`, for rules that are resolved already.
#pragma once

#include "ashta/probe.hpp"
#include "endgame/tablebase.hpp"

namespace ashta {

[[nodiscard]] Probe probe_position(std::string_view fen, const TableRules& rules, const JobOptions& job);

/// Nothing if the table is not stored. Throws InputError for an illegal position, and DamagedTable.
[[nodiscard]] std::optional<Score> stored_score(const Tablebase& tables, std::span<const Occupant> men,
                                                bool white_to_move, std::optional<int> en_passant = {});

}  // namespace ashta
