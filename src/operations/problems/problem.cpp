
#include "operations/common/meaning.hpp"
#include "operations/common/rule_warnings.hpp"
#include "operations/common/shared_options.hpp"
#include "operations/list.hpp"
#include "operations/problems/problem_text.hpp"
#include "support/option_error.hpp"

namespace ashta::operations {
namespace {

using problem::NamedMove;

std::vector<std::string> uci_of(std::span<const NamedMove> moves) {
  std::vector<std::string> texts(moves.size());
  std::ranges::transform(moves, texts.begin(), &NamedMove::uci);
  return texts;
}

auto named_json(const NamedMove& move) { return object(field<"uci">(move.uci), field<"san">(move.san)); }

/// A tree has no fixed shape, so each variation is given whole, from the key on.
auto variation_json(const Variation& variation) {
  return object(field<"uci">(uci_of(variation.moves)), field<"san">(san_of(variation.moves)),
                field<"dual">(variation.has_dual));
}

struct ProblemOperation {
  std::string stipulation;
  std::string position;
  RuleOptions rules;
  Letters letters;
  problem::SolvingOptions options;
  bool no_tables = false;

  void declare(Options& table) {
    table.add("STIPULATION", stipulation, "#n, h#n, h#n.5 or s#n; put '#2' in quotes for the shell")
        .required();
    table.add("FEN ...", position, "The position, or a list of its men such as \"white Kc2 Ra3 black Ka1\"")
        .required();
    letters.declare(table, rules);
    add_move_rule(table, rules, "Heed a move-count rule, which problems otherwise ignore");
    table
        .add("--variations N", options.full_moves,
             "Give every defence to the attacker's first N moves (default {})")
        .request_range(0, 3);
    table
        .add("--refutations N", options.refutations,
             "The most that a try may have; 0 seeks no tries (default {})")
        .request_range(0, 10);
    table.add("--limit N", options.lines, "The most solutions of a helpmate to list (default {})")
        .request_range(0, 1000);
    add_tables_folder(table);
    table.add("--no-tables", no_tables, "Read no stored table").excluding("--tables").command_only();
    add_threads_and_memory(table);
    table.add("--hash MB", options.hash_megabytes, "The most megabytes for the hash table (default {})")
        .command_only()
        .request_default(64);
  }

  ProblemReport run(Context& context) const {
    const auto asked = in_option("stipulation", [&] { return problem::Stipulation::parse(stipulation); });
    if (trimmed(position).empty()) throw OptionError({"fen", "the position is empty"});
    Posed posed = letters.pose(position, {asked.usual_starter(), true}, rules, context);
    if (rules.move_rule.empty()) {
      posed.variant.end.move_limit = 0;
      posed.variant.end.counting = Counting::none;
    }
    ProblemReport report{asked, letters.advising([&] { return start_game(posed.variant, posed.fen); }),
                         letters};
    report.solution =
        solve_problem(history_of(report.game), asked, options, begin_saved_work(context, no_tables));
    return report;
  }

  static Status status(const ProblemReport& report) {
    return report.solution.is_stopped ? Status::stopped : Status::done;
  }

  static auto json(const ProblemReport& report) {
    const problem::Solution& solution = report.solution;
    const auto key_json = [](const KeyPlay& key) {
      return object(named_json(key.move), field<"moves">(key.moves),

                    field<"variations">(list_of(key.variations, variation_json)));
    };
    const auto try_json = [](const problem::Try& found) {
      return object(named_json(found.move), field<"refutations">(list_of(found.refutations, named_json)));
    };
    const Variant& variant = variant_of(report.game);
    return object(
        field<"stipulation">(report.stipulation.name()), field<"fen">(report.game.fen()),
        field<"variant">(report.game.variant()), field<"board">(variant.board().name()),
        field<"letters">(report.letters.name()), field<"legend">(trimmed(report.letters.sentence(variant))),
        field<"pieces">(pieces_json(variant, letters_on_board(report.game))),
        field<"sentence">(solution_sentence(report)), field<"solutions">(solution.count),
        field<"shorter">(solution.shorter), field<"keys">(uci_of(solution.keys)),
        field<"play">(list_of(play_by_key(solution), key_json)), field<"abridged">(solution.is_abridged),
        field<"tries">(list_of(solution.tries, try_json)), field<"text">(play_text(report)),
        field<"stopped">(solution.is_stopped), field<"complete_to">(solution.complete_plies / 2.0),
        field<"nodes">(solution.nodes), field<"warnings">(rule_warnings(variant)));
  }

  static std::string text(const ProblemReport& report) { return problem_text(report); }
};

}  // namespace

Operation problem_operation() {
  return operation<ProblemOperation>(
      {.name = "problem",
       .summary = "Solve a direct mate, a helpmate or a selfmate exactly",
       .examples = "ashta problem '#2' \"kbK5/pp6/1P6/8/8/8/8/R7 w\"\n"
                   "ashta problem 'h#2' \"white Kf3 Rh5 Bg6 black Kc8 Gb8h7 a4\" --composer\n"
                   "ashta problem 's#2' \"KB3N2/P1P1p1P1/5P1k/4P2p/7P/8/6B1/7b w\" --json",
       .is_long = true});
}

}  // namespace ashta::operations
