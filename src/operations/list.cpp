#include "operations/list.hpp"

namespace ashta::operations {
namespace {

/// Without those that only the command has, the site's download is smaller.
template <bool has_commands>
std::vector<Operation> listed_operations() {
  std::vector<Operation> all;
  all.push_back(report_operation());
  all.push_back(solve_operation());
  all.push_back(probe_operation());
  all.push_back(find_operation());
  all.push_back(problem_operation());
  all.push_back(rules_operation());
  all.push_back(line_operation());
  if constexpr (has_commands) all.push_back(tables_list_operation());
  if constexpr (has_commands) all.push_back(tables_verify_operation());
  if constexpr (has_commands) all.push_back(tables_export_operation());
  if constexpr (has_commands) all.push_back(tables_shrink_operation());
  if constexpr (has_commands) all.push_back(tables_remove_operation());
  all.push_back(tables_stored_operation());
  all.push_back(tables_discard_operation());
  all.push_back(piece_operation());
  all.push_back(atlas_operation());
  all.push_back(diagrams_operation());
  all.push_back(betza_operation());
  all.push_back(orbits_operation());
  all.push_back(lattice_operation());
  all.push_back(census_operation());
  all.push_back(variants_list_operation());
  all.push_back(variants_check_operation());
  all.push_back(perft_operation());
  all.push_back(size_operation());
  all.push_back(game_operation());
  all.push_back(engine_operation());
  if constexpr (has_commands) all.push_back(match_operation());
  all.push_back(value_operation());
  all.push_back(army_list_operation());
  all.push_back(army_check_operation());
  all.push_back(army_duel_operation());
  if constexpr (has_commands) all.push_back(army_best_operation());
  all.push_back(army_prices_operation());
  all.push_back(army_shop_operation());
  all.push_back(army_setup_operation());
  all.push_back(words_count_operation());
  all.push_back(words_moves_operation());
  all.push_back(words_play_operation());
  all.push_back(words_size_operation());
  all.push_back(soldiers_bound_operation());
  all.push_back(soldiers_solve_operation());
  all.push_back(soldiers_verify_operation());
  if constexpr (has_commands) all.push_back(soldiers_show_operation());
  all.push_back(soldiers_infinite_operation());
  all.push_back(soldiers_position_operation());
  all.push_back(soldiers_cells_operation());
  return all;
}

}  // namespace

std::vector<Operation> all_operations() { return listed_operations<true>(); }

std::vector<Operation> all_routes() { return listed_operations<false>(); }

}  // namespace ashta::operations
