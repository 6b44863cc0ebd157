// `report`.
#include "operations/common/meaning.hpp"
#include "operations/common/rule_warnings.hpp"
#include "operations/common/shared_options.hpp"
#include "operations/endings/ending_json.hpp"
#include "operations/list.hpp"
#include "operations/play/measuring.hpp"
#include "operations/report/chapters.hpp"
#include "support/file.hpp"

namespace ashta::operations {
namespace report {
namespace {

using survey::Matchup;

std::optional<Estimate> value_of_piece(const Survey& survey, char letter) {
  const std::optional<Values>& values = survey.values.result;
  if (!values) return std::nullopt;
  if (letter == values->pawn) return Estimate{1, 1, 1};
  const auto piece = std::ranges::find(values->pieces, letter, &PieceValue::letter);
  return piece == values->pieces.end() ? std::nullopt : std::optional(piece->pawns);
}

auto member_json(const Survey& survey, char letter) {
  const std::optional<Estimate> pawns = value_of_piece(survey, letter);
  const auto single = std::ranges::find_if(survey.matchups, [&](const Matchup& each) {
    return each.letters == std::string(1, letter) && each.against.empty();
  });
  return object(
      called_json(survey.rules.variant(), meaning_of_letter(letter, survey.rules.piece(letter).betza)),
      field<"pawns">(if_present(pawns, std::mem_fn(&Estimate::value))),
      field<"low">(if_present(pawns, std::mem_fn(&Estimate::low))),
      field<"high">(if_present(pawns, std::mem_fn(&Estimate::high))),
      field<"mates_alone">(single == survey.matchups.end() ? std::nullopt : forces_win(*single)));
}

/// The solved ones with so many men of their own, and of the enemy's.
auto matchups_json(const Survey& survey, std::size_t own, std::size_t enemies) {
  std::vector<const Matchup*> solved;
  for (const Matchup& each : survey.matchups) {
    if (each.ending && each.letters.size() == own && each.against.size() == enemies) solved.push_back(&each);
  }
  return list_of(solved, [&](const Matchup* each) {
    const SideToMove& side = *each->side();
    return object(field<"letters">(each->letters), only_if(enemies > 0, field<"against">(each->against)),
                  field<"material">(material_name(each->men)), field<"verdict">(verdict_of(side)),
                  field<"longest_win">(side.longest_win), field<"quiet">(outcomes_json(side.quiet)),
                  field<"spoiled">(each->spoiled), field<"insufficient">(each->is_dead),
                  by_colour_json(side, survey.rules));
  });
}

auto balance_json(const play::Balance& balance) {
  const auto& [score, draws, moves] = std::tie(balance.white_score, balance.draw_rate, balance.moves);
  return object(field<"games">(Digits{std::to_string(balance.games)}), field<"white_score">(score.value),
                field<"draw_rate">(draws.value), field<"moves">(moves.value),
                field<"intervals">(object(field<"white_score">(std::pair(score.low, score.high)),
                                          field<"draw_rate">(std::pair(draws.low, draws.high)),
                                          field<"moves">(std::pair(moves.low, moves.high)))),
                field<"ended_by">(dictionary_of(balance.endings, [](std::uint64_t games) { return games; })));
}

auto size_json(const TreeSize& size) {
  const PlySize& last = size.plies.back();
  return object(field<"plies">(last.ply), field<"log10">(finite_or_null(last.log10)),
                field<"log10_low">(finite_or_null(last.log10_low)),
                field<"log10_high">(finite_or_null(last.log10_high)));
}

auto armies_json(const Survey& survey) {
  const auto totals = [](const std::vector<Estimate>& sums) {
    return object(field<"white">(estimate_json(sums.at(0))), field<"black">(estimate_json(sums.at(1))),
                  field<"white_lead">(estimate_json(sums.at(2))));
  };
  const std::optional<Values>& values = survey.values.result;
  return values && !values->sums.empty() ? std::optional(totals(values->sums)) : std::nullopt;
}

struct ReportOperation {
  survey::SurveyOptions options;
  RuleOptions rules;
  std::filesystem::path html_file;
  bool no_save = false;
  bool is_for_page = false;

  void declare(Options& table) {
    table.add("--html FILE", html_file, "Write the whole report as one file, to read, print or share");
    table.add("--seconds S", options.seconds, "The most time to take (default {})")
        .within_time_limit()
        .request_default(60);
    table
        .add("--games", options.games,
             "Play so many games instead, and solve every ending, for a report that can be repeated")
        .at_least(play::BalanceOptions::fewest_games)
        .request_range(0, 100'000)
        .excluding("--seconds");
    table
        .add("--nodes", options.nodes,
             "The engine's effort on a move, in the games that measure balance (default {})")
        .at_least(1)
        .command_only();
    add_seed(table, options.seed);
    add_rules(table, rules);
    add_threads_and_memory(table);
    add_tables_folder(table);
    add_no_save(table, no_save);
  }

  /// So that a slip in the name does not cost the whole run.
  void check_html_file() const {
    std::error_code missing;
    if (html_file == "-") throw InputError("--html needs the name of a file");
    if (std::filesystem::equivalent(html_file, rules.variants_file, missing))
      throw InputError("--html would overwrite the variants file");
    static_cast<void>(File::open_to_write(html_file));
  }

  [[nodiscard]] auto json(const Survey& survey) const {
    const Document document = document_of(survey);
    return object(
        field<"variant">(document.title), field<"board">(survey.rules.board().name()),
        field<"rules">(rule_sentences(survey)),
        field<"pieces">(
            list_of(survey.roster.members,
                    [&](const survey::Member& member) { return member_json(survey, member.letter); })),
        field<"armies">(armies_json(survey)), field<"singles">(matchups_json(survey, 1, 0)),
        field<"pairs">(matchups_json(survey, 2, 0)), field<"duels">(matchups_json(survey, 1, 1)),
        field<"no_tables">(text_or_null(survey.rules.obstacle())),
        field<"balance">(if_present(survey.balance.result, balance_json)),
        field<"chess_balance">(if_present(survey.chess_balance, balance_json)),
        field<"size">(if_present(survey.size.result, size_json)),
        field<"chess_size">(if_present(survey.chess_size, size_json)), field<"warnings">(warnings_of(survey)),
        field<"left_out">(commands_for_the_rest(survey)), field<"stopped">(survey.is_stopped),
        is_for_page ? std::optional(object(field<"document">(document_json(document)),
                                           field<"html">(survey.is_finished ? shared_html(survey) : "")))
                    : std::nullopt);
  }

  Survey run(Context& context) {
    Survey survey(resolve(rules), options);
    is_for_page = context.front == Front::request;
    if (!html_file.empty()) check_html_file();
    const auto tell_so_far = [&] {
      if (context.on_partial) context.on_partial(json_text(json(survey)));
    };
    tell_so_far();
    survey::carry_out(survey, begin_saved_work(context, no_save), tell_so_far);
    if (!html_file.empty()) write_text_file(html_file, shared_html(survey));
    return survey;
  }

  [[nodiscard]] std::string text(const Survey& survey) const {
    const std::string rest = html_file.empty()
                                 ? "Add --html FILE for the rules, the diagrams and every ending."
                                 : "The whole report is in " + printable(path_text(html_file));
    return summary_text(document_of(survey)) + "\n" + rest + "\n";
  }
  static Status status(const Survey& survey) { return survey.is_stopped ? Status::stopped : Status::done; }
};

}  // namespace
}  // namespace report

Operation report_operation() {
  return operation<report::ReportOperation>(
      {.name = "report",
       .summary = "Tell what a game is like: rules, values, mating power, balance, size and warnings",
       .examples = "ashta report --variant capablanca --seconds 30\n"
                   "ashta report --variants-file variants.ini --html mine.html\n"
                   "ashta report --variant cwda-fides-knights --games 1000 --seed 7",
       .is_long = true});
}

}  // namespace ashta::operations
