// The options and the JSON that the `soldiers` operations share.
#pragma once

#include "operations/operation.hpp"
#include "operations/soldiers/proof.hpp"
#include "soldiers/geometry.hpp"
#include "support/option_error.hpp"
#include "support/text_file.hpp"

namespace ashta::operations {

inline constexpr Group soldiers_group{
    .name = "soldiers",
    .summary = "Prove what Conway's Soldiers cannot reach, and find armies for the rest",
    .examples =
        "ashta soldiers bound 5\n"
        "ashta soldiers solve 4\n"
        "ashta soldiers infinite"};

inline Option& add_row_to_reach(Options& table, int& row) {
  return table.add("ROW", row, "The height to reach; the army stands at 0 and below")
      .at_least(1)
      .request_range(1, 1000);
}

/// Returns the row of the dimension.
inline Option& add_soldier_game(Options& table, SoldierGame& game) {
  const auto set_jumps = [&game](const std::string& name) { game.jumps = parse_jumps(name); };
  table.add("--jumps KIND", set_jumps,
            "orthogonal (default), diagonal (those too), skew (only diagonal) or hexagonal");
  return table.add("--dimension", game.dimension, "For orthogonal jumps (default {})").request_range(1, 100);
}

inline void check_dimension(const SoldierGame& game) {
  in_option("dimension", [&] { soldiers::check_game(game); });
}

[[nodiscard]] inline auto weight_json(const ExactWeight& weight) {
  return object(field<"text">(weight_text(weight)), field<"units">(Digits{weight.units}),
                field<"phis">(Digits{weight.phis}), field<"value">(weight.value));
}

[[nodiscard]] inline auto goal_json(const SoldierGame& game, int row) {
  return object(field<"jumps">(jumps_name(game.jumps)), field<"dimension">(game.dimension),
                field<"row">(row));
}

[[nodiscard]] inline std::pair<SoldierCell, SoldierCell> jump_json(const SoldierJump& jump) {
  return {jump.from, jump.to};
}

[[nodiscard]] inline auto march_json(const March& march) {
  return object(goal_json(march.game, march.target.back()), field<"target">(march.target),
                field<"army">(march.army), field<"moves">(list_of(march.moves, jump_json)));
}

/// Of a march or an army. "-" is stdin.
[[nodiscard]] inline std::string read_soldier_file(const std::filesystem::path& file) {
  constexpr std::size_t most_bytes = std::size_t{64} << 20U;
  return read_text_file(file == "-" ? "/dev/stdin" : file, most_bytes);
}

}  // namespace ashta::operations
