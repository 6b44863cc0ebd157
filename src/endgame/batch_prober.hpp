// Looks many positions up on all threads. One that is bad, or has no table, does not stop the others.
#pragma once

#include "ashta/probe.hpp"
#include "endgame/ending_solver.hpp"

namespace ashta {

struct BatchAnswer {
  /// Under a move-count rule, only if that table is stored too.
  std::optional<Score> score;
  std::optional<RuleScore> rule_score;
  /// With neither, one of these says why.
  std::string error;
  std::optional<Material> missing;
};

class BatchProber {
 public:
  /// `job` must outlive it. Throws InputError if the game has no tables.
  BatchProber(const TableRules& rules, const JobOptions& job, bool may_solve);

  /// An empty FEN gets an empty answer. Throws Cancelled.
  [[nodiscard]] std::vector<BatchAnswer> look_up(std::span<const std::string> fens);

  /// Makes sure of an ending's tables, and throws as `solve` does.
  void solve(const Material& men) { solver_.solve(men, job_); }
  /// For a legal position. Safe from several threads, and it solves nothing. Throws InputError or
  /// DamagedTable.
  [[nodiscard]] BatchAnswer look_up(const Position& position, int clock) const;

 private:
  [[nodiscard]] BatchAnswer look_up(const std::string& fen) const;
  /// Returns why it could not, or an empty string. Each ending is tried once.
  [[nodiscard]] const std::string& try_to_solve(const Material& men);

  const JobOptions& job_;
  bool may_solve_;
  EndingSolver solver_;
  Tablebase to_mate_;
  std::map<Material, std::string> tried_;
};

}  // namespace ashta
