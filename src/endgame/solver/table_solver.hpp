#pragma once

#include "endgame/solver/allowances.hpp"
#include "endgame/solver/journal.hpp"
#include "endgame/solver/successors.hpp"

namespace ashta {

/// Fills in this rank's slices of a table, from where the journal left off. Every table that it can convert
/// into must be solved already.
void solve_table(LoggedTable& table, const TableFinder& find, const Job& job, const Team& team,
                 Allowances& allowances, Journal& journal);

}  // namespace ashta
