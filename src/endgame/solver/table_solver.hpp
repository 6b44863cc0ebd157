// Solves one table, stage by stage, starting where the pawns are most advanced.
//
// For each stage it lists the exits (preparation.hpp), and then searches for White's wins and for Black's
// (search.hpp). What neither search decides is a draw. Stages whose pawns have come equally far are
// independent: if there are enough of them each thread takes a whole stage, and otherwise the threads share
// each stage's slices.
#pragma once

#include "endgame/solver/allowances.hpp"
#include "endgame/solver/journal.hpp"
#include "endgame/solver/successors.hpp"

namespace ashta {

/// Fills in this rank's slices of a table, from where the journal left off. Every table that it can convert
/// into must be solved already. For `mates`, see `TableWork`.
void solve_table(LoggedTable& table, const TableFinder& find, const Table* mates, const Job& job,
                 const Team& team, Allowances& allowances, Journal& journal);

}  // namespace ashta
