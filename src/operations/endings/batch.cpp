#include "operations/endings/batch.hpp"

#include <fmt/core.h>

#include <atomic>

#include "operations/endings/ending_options.hpp"
#include "operations/endings/position_lines.hpp"
#include "support/line_stream.hpp"

namespace ashta::operations {
namespace {

struct AskedLine {
  std::uint64_t number;
  /// Why it holds no position, or an empty string.
  std::string fault;
};

std::string batch_error(const AskedLine& line, const BatchAnswer& answer) {
  const std::string cause = answer.missing ? MissingTable(*answer.missing).what() : line.fault + answer.error;
  return cause.empty() ? "" : fmt::format("line {}: {}", line.number, cause);
}

std::string batch_json_line(const std::string& fen, std::uint64_t number, const BatchAnswer& answer,
                            const std::string& error) {
  const auto rest = [&] {
    return object(field<"category">(category_in(answer)),
                  field<"dtm">(if_present(answer.score, std::mem_fn(&Score::dtm))),
                  if_present(answer.rule_score, [](RuleScore score) { return field<"dtz">(score.dtz); }));
  };
  return json_text(object(
             field<"fen">(fen), error.empty() || answer.missing ? std::optional(rest()) : std::nullopt,
             error.empty() ? std::nullopt
                           : std::optional(object(field<"error">(error), field<"line_number">(number))))) +
         '\n';
}

std::string batch_csv_line(const std::string& fen, const BatchAnswer& answer, const std::string& error,
                           const TableRules& rules) {
  Row cells = answer_cells(fen, answer, rules);
  cells.push_back(error);
  return csv_row(cells);
}

}  // namespace

std::string_view category_in(const BatchAnswer& answer) {
  if (answer.rule_score) return category_name(answer.rule_score->wdl);
  return answer.score ? category_name(answer.score->category) : "unknown";
}

Row answer_headings(const TableRules& rules) {
  return rules.metric().has_rule() ? Row{"fen", "category", "dtm", "dtz"} : Row{"fen", "category", "dtm"};
}

Row answer_cells(const std::string& fen, const BatchAnswer& answer, const TableRules& rules) {
  Row cells{fen, std::string(category_in(answer)), answer.score ? std::to_string(answer.score->dtm) : ""};
  if (rules.metric().has_rule())
    cells.push_back(answer.rule_score ? std::to_string(answer.rule_score->dtz) : "");
  return cells;
}

bool probe_batch(const std::filesystem::path& file, const TableRules& rules, bool may_solve, bool no_save,
                 Context& context) {
  LineStream input(file);
  const JobOptions& job = begin_saved_work(context, no_save);
  if (job.ranks != nullptr && job.ranks->count() > 1)
    throw InputError("--batch runs as one process, not as MPI ranks");
  BatchProber prober(rules, job, may_solve);
  const bool is_csv = context.format == Format::csv;
  Row headings = answer_headings(rules);
  headings.emplace_back("error");
  std::string output = is_csv ? csv_row(headings) : "";
  PositionLines positions;
  std::uint64_t number = 0;
  std::atomic<std::uint64_t> failures = 0;
  const Job threads(job);
  for (auto lines = input.next(job.stop); !lines.empty(); lines = input.next(job.stop)) {
    std::vector<std::string> fens;
    std::vector<AskedLine> asked;
    for (const std::string_view line : lines) {
      ++number;
      const bool is_too_long = line.size() > LineStream::longest_line;
      std::optional<std::string> fen = positions.position_in(line.substr(0, LineStream::longest_line));
      if (!fen) continue;
      asked.push_back({number, fen->empty() ? "it has no position" : ""});
      if (is_too_long)
        asked.back().fault =
            fmt::format("it is over the limit of {} bytes", with_commas(LineStream::longest_line));
      fens.push_back(is_too_long ? "" : std::move(*fen));
    }
    const std::vector<BatchAnswer> answers = prober.look_up(fens);
    std::vector<std::string> printed(answers.size());
    threads.for_many(answers.size(), [&](std::size_t nth) {
      const std::string error = batch_error(asked[nth], answers[nth]);
      if (!error.empty()) ++failures;
      printed[nth] = is_csv ? batch_csv_line(fens[nth], answers[nth], error, rules)
                            : batch_json_line(fens[nth], asked[nth].number, answers[nth], error);
    });
    output += joined(printed, "");
    context.stream(output);
    output.clear();
  }
  context.stream(output);
  if (failures > 0) give_warnings(job, {fmt::format("{} had no answer", counted(failures, "line"))});
  return failures == 0;
}

}  // namespace ashta::operations
