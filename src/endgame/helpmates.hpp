// `solve` and `probe` for helpmates, in which both sides play to have Black mated. The rules' metric must say
// so.
#pragma once

#include "ashta/job.hpp"
#include "endgame/index/material.hpp"

namespace ashta {

/// For one side to move. Positions in which Black is mated already are only among the `legal`.
struct HelpmateCounts {
  std::uint64_t legal = 0;
  /// Item n counts the positions whose shortest solutions take n plies, up to the longest.
  std::vector<std::uint64_t> by_plies{0};
  /// The same for those that have just one.
  std::vector<std::uint64_t> unique_by_plies{0};
  /// A position of the greatest length, and a solution. Empty if there is none.
  std::string longest_fen;
  std::vector<std::string> longest_line;
};

struct HelpmateEnding {
  Material men;
  ByColour<HelpmateCounts> sides;
};

[[nodiscard]] HelpmateEnding solve_helpmates(std::string_view material, const TableRules& rules,
                                             const JobOptions& job);

struct HelpmateMove {
  std::string uci;
  std::string san;
  /// Of the position after it.
  std::string fen;
  /// Those that start with it, if any do.
  std::optional<Solutions> solutions;
};

struct HelpmateProbe {
  static constexpr std::size_t most_lines = 255;

  Position position;
  /// The shortest solutions, up to `most_lines`.
  std::vector<std::vector<std::string>> lines;
  /// The quickest first.
  std::vector<HelpmateMove> moves;
};

/// Solves the tables that it lacks if `may_solve`, and otherwise throws MissingTable.
[[nodiscard]] HelpmateProbe probe_helpmates(std::string_view fen, const TableRules& rules,
                                            const JobOptions& job, bool may_solve = true);

}  // namespace ashta
