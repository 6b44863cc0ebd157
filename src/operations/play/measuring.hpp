// The options and the JSON that matches, values and armies share.
#pragma once

#include "ashta/value.hpp"
#include "operations/common/shared_options.hpp"
#include "operations/play/player_settings.hpp"

namespace ashta::operations {

inline Option& add_piece_values(Options& table, PieceValues& values, std::string_view help) {
  const auto set_values = [&values](const std::string& text) { values = read_letter_numbers(text); };
  return table.add("--values VALUES", set_values, help);
}

/// For `value` and `army prices`.
inline void add_value_effort(Options& table, ValueOptions& options) {
  table.add("--seconds S", options.seconds, "About how long to take (default {})")
      .within_time_limit()
      .request_default(20);
  table.add("--games", options.games, "Play so many games instead, for a result that can be repeated")
      .at_least(1)
      .request_range(0, 1'000'000)
      .excluding("--seconds");
  table.add("--nodes", options.nodes, "The engine's effort on a move (default {})")
      .at_least(1)
      .command_only();
  add_piece_values(table, options.values, "What the engine believes at first, such as N=5,Q=6")
      .command_only();
  add_seed(table, options.seed);
}

[[nodiscard]] inline auto estimate_json(const Estimate& estimate) {
  return object(field<"value">(estimate.value), field<"low">(estimate.low), field<"high">(estimate.high));
}

[[nodiscard]] inline auto pawns_json(const Estimate& pawns) {
  return object(field<"pawns">(pawns.value), field<"low">(pawns.low), field<"high">(pawns.high));
}

[[nodiscard]] inline auto score_json(const MatchScore& result) {
  const auto& [wins, draws, losses, score, elo] = result;
  return object(
      field<"games">(Digits{std::to_string(wins + draws + losses)}), field<"wins">(wins),
      field<"draws">(draws), field<"losses">(losses), field<"score">(estimate_json(score)),
      field<"elo">(object(field<"value">(finite_or_null(elo.value)), field<"low">(finite_or_null(elo.low)),
                          field<"high">(finite_or_null(elo.high)))));
}

}  // namespace ashta::operations
