#include "endgame/batch_prober.hpp"

#include "endgame/probe/prober.hpp"
#include "endgame/probing.hpp"
#include "endgame/reference/position_text.hpp"

namespace ashta {

BatchProber::BatchProber(const TableRules& rules, const JobOptions& job, bool may_solve)
    : job_(job),
      may_solve_(may_solve),
      solver_(rules, job.tables, {},
              job.memory == 0 ? Prober::default_cache_bytes
                              : std::min<std::uint64_t>(Prober::default_cache_bytes, job.memory / 4)),
      to_mate_(rules.measured_by({}), job.tables, solver_.tables().cache()) {
  check_solvable(rules, {});
}

BatchAnswer BatchProber::look_up(const Position& position, int clock) const {
  const TableRules& rules = solver_.rules();
  const std::optional<Value> value = stored_value(solver_.tables(), position);
  if (!value) {
    const Material men = material_of(rules, position);
    check_solvable(rules, men);
    return {.missing = men};
  }
  if (!rules.metric().has_rule()) return {score_of(*value)};
  const bool needs_table = !value->is_draw() && value->plies() > 0;
  return {needs_table ? stored_score(to_mate_, position) : score_of(*value),
          rule_score_of(*value, rules.metric(), clock)};
}

BatchAnswer BatchProber::look_up(const std::string& fen) const {
  const TableRules& rules = solver_.rules();
  try {
    const Position position = parse_fen(rules, fen);
    return look_up(position, rules.metric().has_rule() ? clocks_asked(rules, fen).quiet_plies : 0);
  } catch (const InputError& error) {
    return {.error = error.what()};
  } catch (const ResourceError& error) {
    return {.error = error.what()};
  }
}

const std::string& BatchProber::try_to_solve(const Material& men) {
  const auto [tried, is_new] = tried_.try_emplace(men);
  try {
    if (is_new) solve(men);
  } catch (const InputError& error) {
    tried->second = error.what();
  } catch (const ResourceError& error) {
    tried->second = error.what();
  }
  return tried->second;
}

std::vector<BatchAnswer> BatchProber::look_up(std::span<const std::string> fens) {
  std::vector<BatchAnswer> answers(fens.size());
  const Job threads(job_);
  threads.for_many(fens.size(), [&](std::size_t nth) {
    if (!fens[nth].empty()) answers[nth] = look_up(fens[nth]);
  });
  if (!may_solve_) return answers;
  for (BatchAnswer& answer : answers) {
    if (!answer.missing) continue;
    if (const std::string& refusal = try_to_solve(*answer.missing); !refusal.empty())
      answer = {.error = refusal};
  }
  threads.for_many(fens.size(), [&](std::size_t nth) {
    if (answers[nth].missing) answers[nth] = look_up(fens[nth]);
  });
  return answers;
}

}  // namespace ashta
