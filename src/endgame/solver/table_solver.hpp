#pragma once

#include "endgame/solver/successors.hpp"

namespace ashta {

/// Fills an empty table. Every table that it can convert into must be solved already.
void solve_table(Table& table, const TableFinder& find, const Job& job, Allowance& stash_allowance);

}  // namespace ashta
