// Each function adds one command, which runs when the command line has been parsed.
#pragma once

#include "ashta/tree_size.hpp"
#include "ashta/value.hpp"
#include "ashta/word_list.hpp"
#include "cli/endgame_request.hpp"

namespace ashta {

inline constexpr int exit_check_failed = 1;
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_no_room_or_damage = 3;
inline constexpr int exit_internal_fault = 70;
inline constexpr int exit_interrupted = 130;

void add_solve_command(CLI::App& app);
void add_probe_command(CLI::App& app);
void add_tables_command(CLI::App& app);
void add_piece_command(CLI::App& app);
void add_atlas_command(CLI::App& app);
void add_orbits_command(CLI::App& app);
void add_lattice_command(CLI::App& app);
void add_census_command(CLI::App& app);
void add_variants_command(CLI::App& app);
void add_perft_command(CLI::App& app);
void add_size_command(CLI::App& app);
void add_uci_command(CLI::App& app);
void add_match_command(CLI::App& app);
void add_value_command(CLI::App& app);
void add_army_command(CLI::App& app);
void add_words_command(CLI::App& app);
void add_soldiers_command(CLI::App& app);
void add_serve_command(CLI::App& app);
void add_completion_command(CLI::App& app);
void add_manual_command(CLI::App& app);

/// For `value` and `army prices`.
void add_value_flags(CLI::App& command, ValueOptions& value);
/// For `size` and `words size`.
void add_size_flags(CLI::App& command, SizeOptions& size);
/// For `words` and `serve`.
void add_word_file_flags(CLI::App& command, WordFiles& files);

}  // namespace ashta
