#include "endgame/probing.hpp"

#include <fmt/core.h>

#include "endgame/ending_solver.hpp"
#include "endgame/probe/best_play.hpp"
#include "endgame/probe/prober.hpp"
#include "endgame/reference/position_text.hpp"
#include "notation/fen.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

std::string describe_finish(const TableRules& rules, const Position& position, Finish finish) {
  const Colour winner = finish.fate == Fate::win ? position.to_move : opponent(position.to_move);
  return fmt::format(
      "the game is already over: {} {}",
      finish.fate == Fate::draw ? "it is drawn" : fmt::format("{} has won", colour_name(winner)),
      finish_phrase(rules, {finish.fate == Fate::draw ? Fate::draw : Fate::win, finish.reason}));
}

/// A position that a table can have, with its clock.
struct Question {
  Question(const TableRules& rules, std::string_view fen) {
    check_solvable(rules, {});
    position = parse_fen(rules, fen);
    if (const Finish finish = goal_reached(rules, position); finish.fate != Fate::none)
      in_fen(fen, [&] { throw InputError(describe_finish(rules, position, finish)); });
    men = material_of(rules, position);
    check_solvable(rules, men);
    clock = clocks_asked(rules, fen).quiet_plies;
  }

  Position position;
  Material men;
  /// In plies.
  int clock = 0;
};

Assessment assess(const TableRules& rules, const Position& position, int clock, Value value) {
  const std::string_view ended_by = finish_of(rules, position).reason;
  Assessment assessment{.score = score_of(value),
                        .checkmate = ended_by == "checkmate",
                        .stalemate = ended_by == "stalemate",
                        .clock = clock,
                        .ended_by = std::string(ended_by)};
  if (!rules.metric().has_rule()) {
    assessment.move_rule_may_draw = !value.is_draw() && rules.move_rule_may_draw(value.plies(), clock);
    return assessment;
  }
  assessment.move_rule = rule_score_of(value, rules.metric(), clock);
  assessment.score.dtm = 0;
  assessment.has_dtm = value.is_draw() || value.plies() == 0;
  if (ended_by.empty() && rules.metric().is_too_far(1, clock)) assessment.ended_by = "move count";
  return assessment;
}

Assessment assess(const Tablebase& tables, const Question& asked) {
  return assess(tables.rules(), asked.position, asked.clock, value_of(tables, asked.position));
}

Probe look_up(const Tablebase& tables, const Question& asked) {
  const TableRules& rules = tables.rules();
  const Position& position = asked.position;
  Probe probe{.fen = to_fen(rules, position), .position = assess(tables, asked)};
  for (const ValuedMove& valued : valued_moves(tables, position)) {
    const Move& move = valued.move;
    const Position next = after(rules, position, move);
    const int clock = zeroes_clock(rules, position, move) ? 0 : asked.clock + 1;
    Assessment assessment = assess(rules, next, clock, valued.after);
    // No move undoes a draw that has come already.
    if (probe.position.ended_by == "move count") {
      assessment.move_rule = RuleScore();
      assessment.ended_by = probe.position.ended_by;
    }
    probe.moves.push_back(
        {to_uci(rules, position, move), to_san(rules, position, move), assessment, to_fen(rules, next)});
  }
  probe.line = best_line(tables, position, asked.clock);
  return probe;
}

/// Gives an answer under a move-count rule its distance to mate, if that is at hand.
void add_dtm(const Tablebase& to_mate, std::string_view fen, Assessment& assessment) {
  if (assessment.has_dtm) return;
  try {
    const std::optional<Score> score = stored_score(to_mate, parse_fen(to_mate.rules(), fen));
    if (!score) return;
    assessment.score = *score;
    assessment.has_dtm = true;
    assessment.move_rule_may_draw =
        to_mate.rules().move_rule_may_draw(std::abs(score->dtm), assessment.clock);
  } catch (const DamagedTable&) {
    // The answer that was asked for stands without it.
    return;
  }
}

void add_dtm(const Tablebase& to_mate, Probe& probe) {
  add_dtm(to_mate, probe.fen, probe.position);
  for (AssessedMove& move : probe.moves) add_dtm(to_mate, move.fen, move.after);
}

Probe solve_and_look_up(const TableRules& rules, const Question& asked, const JobOptions& job) {
  EndingSolver solver(rules, job.tables);
  return solver.read_or_solve(asked.men, job, [&] { return look_up(solver.tables(), asked); });
}

}  // namespace

Clocks clocks_asked(const TableRules& rules, std::string_view fen) {
  try {
    return clocks_in(rules, fen);
  } catch (const InputError&) {
    if (rules.metric().has_rule()) throw;
    return {.quiet_plies = 2 * rules.variant().end.move_limit};
  }
}

Probe probe_position(std::string_view fen, const TableRules& rules, const JobOptions& job) {
  const Question asked(rules, fen);
  Probe probe = solve_and_look_up(rules, asked, job);
  if (!rules.metric().has_rule()) return probe;
  EndingSolver to_mate(rules.measured_by({}), job.tables);
  // With several ranks, all must solve or none.
  if (job.ranks == nullptr) add_dtm(to_mate.tables(), probe);
  const auto has_dtm = [](const AssessedMove& move) { return move.after.has_dtm; };
  if (probe.position.has_dtm && std::ranges::all_of(probe.moves, has_dtm)) return probe;
  if (to_mate.is_quick(asked.men, job))
    to_mate.solve_and_read(asked.men, job, [&] { add_dtm(to_mate.tables(), probe); });
  return probe;
}

Budget plan_probe(std::string_view fen, const TableRules& rules, const JobOptions& job) {
  const Question asked(rules, fen);
  EndingSolver solver(rules, job.tables);
  const auto read = [&] {
    return std::pair(value_of(solver.tables(), asked.position),
                     valued_moves(solver.tables(), asked.position));
  };
  return EndingSolver::try_to(read) ? Budget() : solver.plan(asked.men, job);
}

std::variant<Probe, PartialProbe> probe_stored(std::string_view fen, const TableRules& rules,
                                               const std::filesystem::path& folder) {
  const Question asked(rules, fen);
  const Tablebase tables(rules, folder);
  PartialProbe partial{.fen = to_fen(rules, asked.position)};
  try {
    partial.position = assess(tables, asked);
    Probe probe = look_up(tables, asked);
    if (rules.metric().has_rule()) add_dtm(Tablebase(rules.measured_by({}), folder), probe);
    return probe;
  } catch (const MissingTable& missing) {
    partial.missing_table = material_name(missing.men());
  }
  return partial;
}

Probe probe(std::string_view fen, const RuleOptions& rules, const JobOptions& job) {
  return probe_position(fen, rules_as_asked(resolve(rules)), job);
}

}  // namespace ashta
