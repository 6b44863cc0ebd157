// Every operation. Each function is in the folder of its feature.
#pragma once

#include "operations/operation.hpp"

namespace ashta::operations {

/// In the order of the help.
[[nodiscard]] std::vector<Operation> all_operations();
/// Those that are in Front::request.
[[nodiscard]] std::vector<Operation> all_routes();

/// Shaped like the answers of lichess's tablebase server. They have addresses of their own, and so are not
/// among the others.
[[nodiscard]] Operation standard_operation();
[[nodiscard]] Operation mainline_operation();

[[nodiscard]] Operation report_operation();
[[nodiscard]] Operation solve_operation();
[[nodiscard]] Operation probe_operation();
[[nodiscard]] Operation find_operation();
[[nodiscard]] Operation problem_operation();
[[nodiscard]] Operation rules_operation();
[[nodiscard]] Operation line_operation();
[[nodiscard]] Operation tables_list_operation();
[[nodiscard]] Operation tables_verify_operation();
[[nodiscard]] Operation tables_export_operation();
[[nodiscard]] Operation tables_shrink_operation();
[[nodiscard]] Operation tables_remove_operation();
[[nodiscard]] Operation tables_stored_operation();
[[nodiscard]] Operation tables_discard_operation();
[[nodiscard]] Operation piece_operation();
[[nodiscard]] Operation atlas_operation();
[[nodiscard]] Operation diagrams_operation();
[[nodiscard]] Operation betza_operation();
[[nodiscard]] Operation orbits_operation();
[[nodiscard]] Operation lattice_operation();
[[nodiscard]] Operation census_operation();
[[nodiscard]] Operation variants_list_operation();
[[nodiscard]] Operation variants_check_operation();
[[nodiscard]] Operation perft_operation();
[[nodiscard]] Operation size_operation();
[[nodiscard]] Operation game_operation();
[[nodiscard]] Operation engine_operation();
[[nodiscard]] Operation match_operation();
[[nodiscard]] Operation value_operation();
[[nodiscard]] Operation army_list_operation();
[[nodiscard]] Operation army_check_operation();
[[nodiscard]] Operation army_duel_operation();
[[nodiscard]] Operation army_best_operation();
[[nodiscard]] Operation army_prices_operation();
[[nodiscard]] Operation army_shop_operation();
[[nodiscard]] Operation army_setup_operation();
[[nodiscard]] Operation words_count_operation();
[[nodiscard]] Operation words_moves_operation();
[[nodiscard]] Operation words_play_operation();
[[nodiscard]] Operation words_size_operation();
[[nodiscard]] Operation soldiers_bound_operation();
[[nodiscard]] Operation soldiers_solve_operation();
[[nodiscard]] Operation soldiers_verify_operation();
[[nodiscard]] Operation soldiers_show_operation();
[[nodiscard]] Operation soldiers_infinite_operation();
[[nodiscard]] Operation soldiers_position_operation();
[[nodiscard]] Operation soldiers_cells_operation();

}  // namespace ashta::operations
