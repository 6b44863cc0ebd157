#include "endgame/probe/tablebase.hpp"
#include "operations/endings/batch.hpp"
#include "operations/endings/budget_report.hpp"
#include "operations/endings/helpmate_report.hpp"
#include "operations/endings/probe_text.hpp"
#include "operations/list.hpp"
#include "operations/pieces/position_drawing.hpp"

namespace ashta::operations {
namespace {

std::string_view category_of(const Assessment& assessment) {
  return assessment.move_rule ? category_name(assessment.move_rule->wdl)
                              : category_name(assessment.score.category);
}

std::optional<int> dtm_of(const Assessment& assessment) {
  return only_if(assessment.has_dtm, assessment.score.dtm);
}

std::optional<int> dtz_of(const Assessment& assessment) {
  return if_present(assessment.move_rule, [](RuleScore score) { return score.dtz; });
}

auto assessment_json(const Assessment& assessment) {
  return object(field<"category">(category_of(assessment)), field<"dtm">(dtm_of(assessment)),
                field<"dtz">(dtz_of(assessment)), field<"checkmate">(assessment.checkmate),
                field<"stalemate">(assessment.stalemate),
                field<"move_rule_may_draw">(assessment.move_rule_may_draw), field<"clock">(assessment.clock),
                field<"ended_by">(text_or_null(assessment.ended_by)));
}

auto probe_json(const Probe& probe, Count count, const TableRules& rules) {
  const auto move_json = [](const AssessedMove& move) {
    return object(field<"uci">(move.uci), field<"san">(move.san), field<"fen">(move.fen),
                  assessment_json(move.after));
  };
  return object(
      assessment_json(probe.position), field<"fen">(probe.fen), field<"left_out">(rules_left_out(rules)),
      field<"moves">(list_of(probe.moves, move_json)), field<"line">(probe.line),
      field<"draw_caveat">(text_or_null(draw_caveat_for(probe.position, parse_fen(rules, probe.fen), rules))),
      field<"win_caveat">(text_or_null(win_caveat_for(probe, count, rules))),
      field<"warnings">(rule_warnings(rules.variant())));
}

auto partial_probe_json(const PartialProbe& probe) {
  const std::optional<Assessment>& known = probe.position;
  return object(field<"category">(known ? category_of(*known) : "unknown"),
                field<"dtm">(known ? dtm_of(*known) : std::nullopt),
                field<"dtz">(known ? dtz_of(*known) : std::nullopt),
                field<"move_rule_may_draw">(known && known->move_rule_may_draw), field<"fen">(probe.fen),
                field<"missing_table">(probe.missing_table));
}

struct ProbeOperation {
  std::string fen;
  EndingOptions options;
  bool no_solve = false;
  std::filesystem::path batch;

  void declare(Options& table) {
    table.add("FEN ...", fen, "The position, or a list of its men; a table that is missing is solved first")
        .required_in(Front::request);
    table
        .add("--batch FILE", batch,
             "A FEN or EPD on each line, or - for standard input; prints a line of JSON for each")
        .excluding("FEN --plan --composer --svg")
        .not_in_python();
    options.declare(table);
    table.add("--no-solve", no_solve, "Only look in the stored tables").excluding("--plan --no-save");
  }

  using Answer = std::variant<Probe, HelpmateProbe, PartialProbe, Budget>;
  struct Result {
    TableRules rules;
    Answer answer;
    Count count;
    std::string fen;
    /// A batch has printed its answers already.
    bool has_bad_lines = false;
  };

  Result run(Context& context) const {
    const bool is_csv = context.format == Format::csv;
    if (options.is_helpmate && (is_csv || !batch.empty()))
      throw InputError("--batch and --csv are not for helpmates");
    if (is_csv && options.plans) throw InputError("a plan has no CSV; use --json");
    if (!batch.empty()) {
      const TableRules rules = rules_as_asked(resolve_and_warn(options.rules, context));
      return {.rules = rules,
              .has_bad_lines = !probe_batch(batch, rules, !no_solve, options.no_save, context)};
    }
    if (fen.empty() && context.front == Front::command) throw InputError("FEN is required, or --batch FILE");
    const Posed posed = options.letters.pose(fen, {options.is_helpmate ? Colour::black : Colour::white},
                                             options.rules, context);
    const TableRules rules = rules_for_goal(posed.variant, options.is_helpmate);
    Answer answer = look_up(posed.fen, rules, begin_saved_work(context, options.no_save));
    return {rules, std::move(answer), clocks_asked(rules, posed.fen).count, posed.fen};
  }

  [[nodiscard]] Answer look_up(const std::string& position, const TableRules& rules,
                               const JobOptions& job) const {
    if (options.plans) return plan_probe(position, rules, job);
    if (!options.is_helpmate && !no_solve) return probe_position(position, rules, job);
    if (!options.is_helpmate)
      return std::visit([](const auto& found) { return Answer(found); },
                        probe_stored(position, rules, job.tables));
    try {
      return probe_helpmates(position, rules, job, !no_solve);
    } catch (const MissingTable& missing) {
      if (!no_solve) throw;
      return PartialProbe{to_fen(rules, parse_fen(rules, position)), material_name(missing.men())};
    }
  }

  static Status status(const Result& result) {
    const auto* partial = std::get_if<PartialProbe>(&result.answer);
    return result.has_bad_lines || (partial != nullptr && !partial->position) ? Status::check_failed
                                                                              : Status::done;
  }

  [[nodiscard]] auto letters_json() const { return field<"letters">(options.letters.name()); }

  [[nodiscard]] auto json(const Result& result) const {
    const auto mates = [&](const Probe& probe) {
      return object(probe_json(probe, result.count, result.rules), letters_json());
    };
    const auto helpmates = [&](const HelpmateProbe& probe) {
      return object(helpmates_json(probe, result.rules), letters_json());
    };
    using Json = Either<decltype(mates({})), decltype(helpmates({})), decltype(partial_probe_json({})),
                        decltype(budget_json({}))>;
    if (const auto* budget = std::get_if<Budget>(&result.answer)) return Json(budget_json(*budget));
    if (const auto* partial = std::get_if<PartialProbe>(&result.answer))
      return Json(partial_probe_json(*partial));
    if (const auto* help = std::get_if<HelpmateProbe>(&result.answer)) return Json(helpmates(*help));
    return Json(mates(std::get<Probe>(result.answer)));
  }

  static std::string svg(const Result& result) { return position_svg(result.rules, result.fen); }

  /// The position comes first, with no move.
  static std::string csv(const Result& result) {
    const auto row = [](const AssessedMove& move) {
      const auto cell = [](std::optional<int> number) { return number ? std::to_string(*number) : ""; };
      return csv_row({move.uci, move.san, move.fen, std::string(category_of(move.after)),
                      cell(dtm_of(move.after)), cell(dtz_of(move.after))});
    };
    std::string text = "uci,san,fen,category,dtm,dtz\n";
    if (const auto* partial = std::get_if<PartialProbe>(&result.answer))
      return text + (partial->position ? row({.after = *partial->position, .fen = partial->fen})
                                       : csv_row({"", "", partial->fen, "unknown", "", ""}));
    const auto& probe = std::get<Probe>(result.answer);
    text += row({.after = probe.position, .fen = probe.fen});
    for (const AssessedMove& move : probe.moves) text += row(move);
    return text;
  }

  [[nodiscard]] std::string text(const Result& result) const {
    if (const auto* budget = std::get_if<Budget>(&result.answer)) return budget_text(*budget);
    if (const auto* partial = std::get_if<PartialProbe>(&result.answer))
      return partial_probe_text(*partial, result.rules);
    const std::string letters = options.letters.are_composers || is_piece_list(fen)
                                    ? "\n" + options.letters.sentence(result.rules.variant())
                                    : "";
    if (const auto* help = std::get_if<HelpmateProbe>(&result.answer))
      return helpmates_text(*help, result.rules) + letters;
    return probe_text(std::get<Probe>(result.answer), result.count, result.rules) + letters;
  }
};

}  // namespace

Operation probe_operation() {
  return operation<ProbeOperation>(
      {.name = "probe",
       .summary = "Look up a position: its result, every move's, and the best line",
       .examples = "ashta probe \"8/8/7k/8/1pP5/7K/8/8 b - c3 0 1\"\n"
                   "ashta probe \"8/8/8/4k3/8/8/8/KBN5 w - - 60 90\" --move-rule 50\n"
                   "ashta probe \"k4/5/2n2/5/5/KR3 w\" --board 5x6\n"
                   "ashta probe \"8/1p3k2/8/8/8/8/PP1K4/8 w\" --plan\n"
                   "ashta probe \"8/8/7R/8/8/8/8/2n5 w\" --variant antichess\n"
                   "ashta probe \"white Kb1 Bh1 black Kb3 Sf2\" --composer --goal helpmate\n"
                   "ashta probe 8/8/8/4k3/8/8/8/KX6 --piece X=BN --json\n"
                   "ashta tables export KRvK --sample 5 | ashta probe --batch - --csv",
       .picture = "the position",
       .csv = "Print a row for the position and for each move; or with --batch, for each line",
       .is_long = true,
       .uses_ranks = true});
}

}  // namespace ashta::operations
