#include <variant>

#include "endgame/summary.hpp"
#include "operations/endings/budget_report.hpp"
#include "operations/endings/ending_json.hpp"
#include "operations/endings/ending_text.hpp"
#include "operations/endings/helpmate_report.hpp"
#include "operations/endings/set_report.hpp"
#include "operations/list.hpp"
#include "operations/pieces/position_drawing.hpp"

namespace ashta::operations {
namespace {

auto set_json(const SetReport& report) {
  std::vector<decltype(ending_json({}, std::declval<TableRules>()))> endings;
  for (const auto& [rules, set] : report) {
    for (const Ending& ending : set.endings) endings.push_back(ending_json(ending, rules));
  }
  const auto refused_json = [](const RefusedOnBoard& each) {
    return object(field<"material">(each.material), field<"board">(each.board), field<"reason">(each.reason));
  };
  return object(field<"endings">(endings), field<"refused">(list_of(refused_in(report), refused_json)));
}

struct SolveOperation {
  std::string material;
  int men = 0;
  std::string only;
  std::string boards;
  EndingOptions options;

  void declare(Options& table) {
    table.add("MATERIAL ...", material, "The men, White first, such as KRBvKR").required_in(Front::request);
    table.add("--men N", men, "In its place, every ending of up to N men")
        .at_least(2)
        .excluding("MATERIAL --composer")
        .command_only();
    table.add("--only LETTERS", only, "With --men: just these pieces beside the kings, such as RBP")
        .command_only();
    table.add("--boards LIST", boards, "With --men: on each of these boards, such as 5-8 or 5x6,10x8")
        .excluding("--board")
        .command_only();
    options.declare(table);
  }

  struct One {
    TableRules rules;
    Ending ending;
  };
  struct Helpmates {
    TableRules rules;
    HelpmateEnding ending;
  };
  using Result = std::variant<One, Helpmates, SetReport, Budget>;

  Result run(Context& context) const {
    if (men == 0 && material.empty())
      throw InputError("MATERIAL is required, such as KRBvKR; or --men N for every ending of up to N men");
    if (men == 0 && !(only.empty() && boards.empty()))
      throw InputError("--only and --boards choose among a set, so they need --men N");
    if (men > 0) return run_set(context, {men, only});
    const TableRules rules = options.rules_for(material, context);
    const JobOptions& job = begin_saved_work(context, options.no_save);
    if (options.plans) return plan_ending(material, rules, job);
    if (options.is_helpmate) return Helpmates{rules, solve_helpmates(material, rules, job)};
    return One{rules, solve_ending(material, rules, job)};
  }

  Result run_set(Context& context, const EndingSet& set) const {
    if (options.is_helpmate)
      throw InputError("helpmates are solved one ending at a time: give a MATERIAL, such as KBvKN");
    std::vector<TableRules> games;
    for (const RuleOptions& each : on_each_board(options.rules, boards))
      games.push_back(rules_as_asked(games.empty() ? resolve_and_warn(each, context) : resolve(each)));
    const JobOptions& job = begin_saved_work(context, options.no_save);
    if (options.plans) return plan_sets(set, games, job);
    return solve_sets(set, games, job);
  }

  static Either<decltype(ending_json({}, std::declval<TableRules>())),
                decltype(helpmates_json(HelpmateEnding(), std::declval<TableRules>())),
                decltype(set_json({})), decltype(budget_json({}))>
  json(const Result& result) {
    if (const auto* budget = std::get_if<Budget>(&result)) return budget_json(*budget);
    if (const auto* report = std::get_if<SetReport>(&result)) return set_json(*report);
    if (const auto* help = std::get_if<Helpmates>(&result)) return helpmates_json(help->ending, help->rules);
    return ending_json(std::get<One>(result).ending, std::get<One>(result).rules);
  }

  static std::string text(const Result& result) {
    if (const auto* budget = std::get_if<Budget>(&result)) return budget_text(*budget);
    if (const auto* report = std::get_if<SetReport>(&result)) return set_text(*report);
    if (const auto* help = std::get_if<Helpmates>(&result)) return helpmates_text(help->ending, help->rules);
    return ending_text(std::get<One>(result).ending, std::get<One>(result).rules);
  }

  /// White's longest win, or else Black's. Empty if there is none.
  static std::string fen_to_draw(const Result& result) {
    const auto first_of = [](const std::string& one, const std::string& other) {
      return one.empty() ? other : one;
    };
    if (const auto* one = std::get_if<One>(&result))
      return first_of(one->ending.white.longest_win_fen, one->ending.black.longest_win_fen);
    const auto* help = std::get_if<Helpmates>(&result);
    return help == nullptr
               ? ""
               : first_of(help->ending.sides.black.longest_fen, help->ending.sides.white.longest_fen);
  }

  static bool has_picture(const Result& result) { return !fen_to_draw(result).empty(); }

  static std::string svg(const Result& result) {
    const auto* one = std::get_if<One>(&result);
    return position_svg(one != nullptr ? one->rules : std::get<Helpmates>(result).rules, fen_to_draw(result));
  }

  static std::string csv(const Result& result) {
    if (const auto* one = std::get_if<One>(&result))
      return set_csv({{one->rules, {.endings = {one->ending}}}});
    if (const auto* report = std::get_if<SetReport>(&result)) return set_csv(*report);
    if (const auto* help = std::get_if<Helpmates>(&result)) return helpmates_csv(help->ending, help->rules);
    throw InputError("a plan is no table; leave out --csv");
  }
};

}  // namespace

Operation solve_operation() {
  return operation<SolveOperation>({.name = "solve",
                                    .summary = "Solve an ending exactly: who wins, how often and how fast",
                                    .examples = "ashta solve KQvKR\n"
                                                "ashta solve KXvKR --piece X=BN\n"
                                                "ashta solve KRvKX --piece X=WA --move-rule 50\n"
                                                "ashta solve KXvK --piece X=WfF --board 9x9\n"
                                                "ashta solve KPvK --piece X=F --promote X --stalemate loss\n"
                                                "ashta solve KRvKAABB --variant xiangqi\n"
                                                "ashta solve RvN --variant antichess --board 6x6\n"
                                                "ashta solve KBvKN --goal helpmate\n"
                                                "ashta solve --men 4 --only RNP --boards 5-6\n"
                                                "ashta solve KPPvKPP --plan\n"
                                                "ashta solve KRNvKNN --memory 7G --tables six-men",
                                    .picture = "the start of the longest win, if there is one",
                                    .csv = "Print a row for each ending and side to move",
                                    .is_long = true,
                                    .uses_ranks = true});
}

}  // namespace ashta::operations
