// `find`: searches an ending's table for positions of some kind, after solving what is missing.
//
// A table of forced mates does not say which are unique. So for such a query its solutions are counted first
// (solver/counting.hpp), in tables that are not kept.
#pragma once

#include "ashta/job.hpp"
#include "endgame/find/query.hpp"

namespace ashta {

/// Throws InputError.
[[nodiscard]] Findings find_positions(std::string_view material, const Query& query, const TableRules& rules,
                                      const JobOptions& job);

}  // namespace ashta
