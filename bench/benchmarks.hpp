// Each benchmark prints a Markdown table, as the manual shows it.
#pragma once

#include "timing.hpp"

namespace ashta::bench {

void against_syzygy(const Syzygy& syzygy);
void games_against_syzygy(const Syzygy& syzygy);
void xiangqi_against_felicity(const std::filesystem::path& felicity);
void cost_of_generality();
void move_rule_against_syzygy(const Syzygy& syzygy);
void saving(const Syzygy& syzygy);

void probing(const Release& release);
void whole_set(const Release& release);
void six_men(const Release& release);
void six_men_with_a_pawn();
void helpmates(const Release& release);
void problems_against_popeye(const std::filesystem::path& popeye);
void ranks();
void perft_against_engines();
void perft_by_variant(const Release& release);
void census_against_separate_calls();
void word_counts();
void memory_bandwidth();
void scaling();
void common_endings();
void known_results();
void tree_sizes();
void piece_values();
void engine_strength();
void soldier_armies();

}  // namespace ashta::bench
