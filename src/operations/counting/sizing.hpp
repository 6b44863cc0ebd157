// The options and the JSON that `size` and `words size` share.
#pragma once

#include "operations/common/shared_options.hpp"
#include "operations/counting/size_text.hpp"

namespace ashta::operations {

/// The rest of the row for `options.plies`.
inline Option& with_request_plies(Option& plies) { return plies.request_range(1, 1000).request_default(40); }

inline void add_size_effort(Options& table, SizeOptions& options) {
  table.add("--seconds S", options.seconds, "About how long to take, but never under 8 runs (default {})")
      .within_time_limit();
  table.add("--sample", options.sample, "Follow so many games instead, for a result that can be repeated")
      .at_least(1)
      .request_range(0, 1e9)
      .excluding("--seconds");
  add_seed(table, options.seed);
}

[[nodiscard]] inline auto ply_json(const PlySize& ply) {
  return object(field<"ply">(ply.ply), field<"log10">(finite_or_null(ply.log10)),
                field<"log10_low">(finite_or_null(ply.log10_low)),
                field<"log10_high">(finite_or_null(ply.log10_high)), field<"branching">(ply.branching),
                field<"shannon_log10">(shannon_log10_a_ply * ply.ply),
                only_if(!ply.exact.empty(), field<"exact">(Digits{ply.exact})));
}

/// `game` is its name. `to_json` is `ply_json`, or something that adds to that.
[[nodiscard]] auto tree_json(const TreeSize& size, const std::string& game, const auto& to_json) {
  return object(field<"variant">(game), field<"runs">(size.runs), field<"games_a_run">(size.games_a_run),
                field<"atoms_log10">(atoms_log10), field<"plies">(list_of(size.plies, to_json)));
}

}  // namespace ashta::operations
