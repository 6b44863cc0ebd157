#include "operations/list.hpp"

namespace ashta::operations {

std::vector<Operation> all_operations() {
  return {solve_operation(),
          probe_operation(),
          rules_operation(),
          tables_list_operation(),
          tables_verify_operation(),
          tables_shrink_operation(),
          tables_remove_operation(),
          piece_operation(),
          atlas_operation(),
          diagrams_operation(),
          betza_operation(),
          orbits_operation(),
          lattice_operation(),
          census_operation(),
          variants_list_operation(),
          variants_check_operation(),
          perft_operation(),
          size_operation(),
          game_operation(),
          engine_operation(),
          match_operation(),
          value_operation(),
          army_list_operation(),
          army_check_operation(),
          army_duel_operation(),
          army_best_operation(),
          army_prices_operation(),
          army_shop_operation(),
          army_setup_operation(),
          words_count_operation(),
          words_moves_operation(),
          words_play_operation(),
          words_size_operation(),
          soldiers_bound_operation(),
          soldiers_solve_operation(),
          soldiers_verify_operation(),
          soldiers_show_operation(),
          soldiers_infinite_operation(),
          soldiers_position_operation(),
          soldiers_cells_operation()};
}

}  // namespace ashta::operations
