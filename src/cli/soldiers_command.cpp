// `soldiers`: Conway's Soldiers.
#include <fmt/core.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <iostream>
#include <memory>

#include "cli/commands.hpp"
#include "report/march_picture.hpp"
#include "report/march_report.hpp"
#include "report/soldier_proof.hpp"
#include "soldiers/geometry.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

namespace ashta {
namespace {

constexpr std::size_t largest_soldier_file = std::size_t{64} << 20U;

struct SoldiersRequest {
  SoldierGame game;
  /// 0 if none was given.
  int row = 0;
  std::string file;
  SoldierOptions search;
  bool latex = false;
  JobOptions job;
  Output output;

  [[nodiscard]] std::string file_text() const {
    return read_text_file(file == "-" ? "/dev/stdin" : file, largest_soldier_file);
  }
};

void add_soldier_game_flags(CLI::App& command, SoldiersRequest& request) {
  add_int_flag(command, "ROW", "The height to reach; the army stands at 0 and below", request.row, 1);
  command.get_option("ROW")->type_name("");
  command
      .add_option_function<std::string>(
          "--jumps", [&request](const std::string& name) { request.game.jumps = parse_jumps(name); },
          "orthogonal (default), diagonal (those too), skew (only diagonal) or hexagonal")
      ->type_name("KIND");
  add_int_flag(command, "--dimension", "For orthogonal jumps (default 2)", request.game.dimension);
}

void print_bound(const SoldierBound& bound, const SoldiersRequest& request) {
  if (request.latex) {
    print_result(soldier_bound_latex(bound));
  } else {
    print_result(request.output.json ? json_line(soldier_bound_json(bound)) + "\n"
                                     : soldier_bound_text(bound));
  }
}

std::string march_svg(const March& march) {
  return MarchLayout(march).svg(
      fmt::format("{} to row {}", men_phrase(march.army.size()), march.target.back()));
}

void show_march(const Output& output, const Rendering& text, const Json& json, const March& march) {
  show(output, text, [&] { return json_line(json); }, [&] { return march_svg(march); });
}

void solve_for_row(const SoldiersRequest& request) {
  if (request.row == 0) throw InputError("give a ROW to reach, or an --army");
  if (const SoldierBound bound = soldier_bound(request.game, request.row); bound.ruled_out) {
    print_bound(bound, request);
    throw CLI::RuntimeError(exit_check_failed);
  }
  SoldierSolution solution;
  run_watched(request.job, [&](const JobOptions& job) {
    solution = solve_soldiers(request.game, request.row, request.search, job);
  });
  show_march(
      request.output, [&] { return soldier_solution_text(solution); }, soldier_solution_json(solution),
      solution.march);
  if (solution.march.army.empty()) throw CLI::RuntimeError(exit_check_failed);
}

void solve_for_army(SoldiersRequest request, bool has_dimension) {
  const std::vector<SoldierCell> army = read_army(request.file_text(), request.file);
  if (!has_dimension && !army.empty()) request.game.dimension = static_cast<int>(army.front().size());
  const std::optional<int> wanted = request.row == 0 ? std::nullopt : std::optional(request.row);
  ArmyReach reach;
  run_watched(request.job, [&](const JobOptions& job) {
    reach = highest_reach(request.game, army, wanted, request.search, job);
  });
  show_march(
      request.output, [&] { return army_reach_text(reach, wanted); }, army_reach_json(reach), reach.march);
  if (wanted && reach.march.target.back() < *wanted) throw CLI::RuntimeError(exit_check_failed);
}

void add_soldiers_bound(CLI::App& soldiers, const std::shared_ptr<SoldiersRequest>& request) {
  CLI::App& command =
      *soldiers.add_subcommand("bound", "Prove a row out of reach, or bound its army, by exact weights");
  add_soldier_game_flags(command, *request);
  command.get_option("ROW")->required();
  add_json_flag(command, request->output.json);
  command.add_flag("--latex", request->latex, "Print the proof as a LaTeX document")->excludes("--json");
  command.footer(R"(Examples:
  ashta soldiers bound 5
  ashta soldiers bound 9 --jumps diagonal --latex
  ashta soldiers bound 149 --dimension 50)");
  command.callback([request] { print_bound(soldier_bound(request->game, request->row), *request); });
}

void add_soldiers_solve(CLI::App& soldiers, const std::shared_ptr<SoldiersRequest>& request) {
  CLI::App& command =
      *soldiers.add_subcommand("solve", "Find the smallest army for a row, or how high your own gets");
  add_soldier_game_flags(command, *request);
  command.add_option("--army", request->file, "Your own, as JSON or drawn with o and .")->type_name("FILE");
  command.add_option("--seconds", request->search.seconds, "The most time to take (default 40)")
      ->type_name("S");
  add_seed_flag(command, request->search.seed);
  add_threads_flag(command, request->job);
  add_output_flags(command, request->output, "the jumps as an animation");
  command.footer(R"(Examples:
  ashta soldiers solve 4 --svg row4.svg
  ashta soldiers solve 8 --jumps diagonal
  ashta soldiers solve 7 --dimension 3 --json > row7.json
  ashta soldiers solve --army mine.txt)");
  command.callback([request, &command] {
    command.count("--army") == 0 ? solve_for_row(*request)
                                 : solve_for_army(*request, command.count("--dimension") > 0);
  });
}

/// Ends the command if it has a fault.
March verified_march(const SoldiersRequest& request) {
  March march = read_march(request.file_text(), request.file);
  const std::string fault = first_fault(march);
  if (fault.empty()) return march;
  print_result(request.output.json ? json_line(verdict_json(march)) + "\n"
                                   : fmt::format("Not valid: {}.\n", fault));
  throw CLI::RuntimeError(exit_check_failed);
}

CLI::App& add_march_reader(CLI::App& soldiers, const std::string& name, const std::string& help,
                           SoldiersRequest& request) {
  CLI::App& command = *soldiers.add_subcommand(name, help);
  command.add_option("FILE", request.file, "What 'solve --json' printed; - for stdin")
      ->required()
      ->type_name("");
  command.footer(fmt::format(
      "Examples:\n  ashta soldiers solve 4 --json > row4.json\n  ashta soldiers {} row4.json", name));
  return command;
}

void add_soldiers_verify(CLI::App& soldiers, const std::shared_ptr<SoldiersRequest>& request) {
  CLI::App& command =
      add_march_reader(soldiers, "verify", "Replay a solution, and name its first illegal jump", *request);
  add_json_flag(command, request->output.json);
  command.callback([request] {
    const March march = verified_march(*request);
    print_result(request->output.json
                     ? json_line(verdict_json(march)) + "\n"
                     : fmt::format("Valid: an army of {} reaches row {} {}, in {}.\n",
                                   men_phrase(march.army.size()), march.target.back(),
                                   soldier_game_phrase(march.game), counted(march.moves.size(), "jump")));
  });
}

void add_soldiers_show(CLI::App& soldiers, const std::shared_ptr<SoldiersRequest>& request) {
  CLI::App& command = add_march_reader(soldiers, "show",
                                       "Step through a solution, with its weight after each jump", *request);
  add_output_flags(command, request->output, "the jumps as an animation");
  command.callback([request] {
    const March march = verified_march(*request);
    if (request->output.svg || request->output.json) {
      Json json = march_json(march);
      json["weights"] = json_list(march_weights(march), weight_json);
      show_march(request->output, [] { return ""; }, json, march);
      return;
    }
    const bool waits = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
    step_through(march, [&](const std::string& step) {
      print_result(waits ? step + "Enter goes on, and q stops: " : step);
      std::string answer;
      return !waits || (std::getline(std::cin, answer) && answer != "q");
    });
  });
}

void add_soldiers_infinite(CLI::App& soldiers, const std::shared_ptr<SoldiersRequest>& request) {
  CLI::App& command =
      *soldiers.add_subcommand("infinite", "Reach row 5 in infinitely many jumps, and check each step");
  add_output_flags(command, request->output, "the part near the target as an animation");
  command.footer("Examples:\n  ashta soldiers infinite\n  ashta soldiers infinite --svg row5.svg");
  command.callback([request] {
    const std::vector<Manoeuvre> manoeuvres = infinite_march();
    const March view = infinite_march_in_view(9);
    show(
        request->output, [&] { return infinite_march_text(manoeuvres); },
        [&] { return json_line(infinite_march_json(manoeuvres)); },
        [&] { return MarchLayout(view, false).svg("The whole half-plane to row 5"); });
  });
}

}  // namespace

void add_soldiers_command(CLI::App& app) {
  const auto request = std::make_shared<SoldiersRequest>();
  CLI::App& soldiers = *app.add_subcommand(
      "soldiers", "Prove what Conway's Soldiers cannot reach, and find armies for the rest");
  soldiers.require_subcommand(1);
  soldiers.footer(R"(Examples:
  ashta soldiers bound 5
  ashta soldiers solve 4
  ashta soldiers infinite)");
  add_soldiers_bound(soldiers, request);
  add_soldiers_solve(soldiers, request);
  add_soldiers_verify(soldiers, request);
  add_soldiers_show(soldiers, request);
  add_soldiers_infinite(soldiers, request);
}

}  // namespace ashta
