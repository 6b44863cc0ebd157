// `probe`, for rules that are resolved already. It solves any table that it lacks, which is why it stands
// above the solver. probe/prober.hpp has the look-up that never does.
#pragma once

#include "ashta/probe.hpp"
#include "endgame/rules/table_rules.hpp"

namespace ashta {

[[nodiscard]] Probe probe_position(std::string_view fen, const TableRules& rules, const JobOptions& job);

}  // namespace ashta
