// `soldiers bound` and `soldiers solve`: which rows can be reached, and by how few men.
#include "operations/common/shared_options.hpp"
#include "operations/list.hpp"
#include "operations/soldiers/march_picture.hpp"
#include "operations/soldiers/march_text.hpp"
#include "operations/soldiers/soldier_parts.hpp"
#include "support/decoding.hpp"

namespace ashta::operations {
namespace {

auto bound_json(const SoldierBound& bound) {
  // A larger number is sent as text, since a reader's double would round it.
  constexpr std::size_t most_safe_digits = 15;
  using Men = Either<std::uint64_t, std::optional<std::string>>;
  const bool is_number = !bound.ruled_out && bound.lower_bound.size() <= most_safe_digits;
  const Men lower_bound =
      is_number ? Men(std::uint64_t{std::stoull(bound.lower_bound)}) : Men(text_or_null(bound.lower_bound));
  const auto step_json = [](const ProofStep& step) {
    return object(field<"text">(step.text), field<"items">(step.items));
  };
  return object(goal_json(bound.game, bound.row), field<"ruled_out">(bound.ruled_out),
                field<"weight">(bound.weight.value), field<"exact_weight">(weight_json(bound.weight)),
                field<"lower_bound">(lower_bound), field<"summary">(bound_sentence(bound)),
                field<"proof">(list_of(proof_in_plain_text(bound), step_json)));
}

std::optional<std::string_view> proof_json(Proof proof) {
  return only_if<std::string_view>(proof != Proof::none, proof == Proof::weights ? "weights" : "solver");
}

auto solution_json(const SoldierSolution& solution) {
  return object(march_json(solution.march), field<"lower_bound">(solution.lower_bound),
                field<"lower_bound_by">(proof_json(solution.lower_bound_by)),
                field<"optimal">(solution.is_optimal()));
}

auto reach_json(const ArmyReach& reach) {
  return object(march_json(reach.march), field<"highest">(reach.no_higher_by != Proof::none),
                field<"highest_by">(proof_json(reach.no_higher_by)));
}

struct SoldiersBoundOperation {
  int row = 0;
  SoldierGame game;

  void declare(Options& table) {
    add_row_to_reach(table, row).required();
    add_soldier_game(table, game);
  }

  SoldierBound run(Context& /*context*/) const {
    check_dimension(game);
    return soldier_bound(game, row);
  }

  static auto json(const SoldierBound& bound) { return bound_json(bound); }
  static std::string text(const SoldierBound& bound) { return soldier_bound_text(bound); }
  static std::string latex(const SoldierBound& bound) { return soldier_bound_latex(bound); }
};

struct SoldiersSolveOperation {
  /// 0 if none was given.
  int row = 0;
  SoldierGame game;
  bool has_dimension = false;
  std::filesystem::path army_file;
  bool has_army = false;
  SoldierOptions options;

  void declare(Options& table) {
    add_row_to_reach(table, row).required_in(Front::request);
    add_soldier_game(table, game).noting(has_dimension);
    table.add("--army FILE", army_file, "Your own, as JSON or drawn with o and .").noting(has_army);
    table.add("--seconds S", options.seconds, "The most time to take (default {})")
        .within_time_limit()
        .request_default(20);
    add_seed(table, options.seed);
    add_threads(table);
  }

  /// The proof that the row is out of reach, the smallest army found for it, or how high the given army gets.
  using Result = std::variant<SoldierBound, SoldierSolution, ArmyReach>;

  [[nodiscard]] std::optional<int> wanted_row() const { return only_if(row != 0, row); }

  Result run(Context& context) {
    if (has_army) {
      const std::vector<SoldierCell> army = read_army(read_soldier_file(army_file), path_text(army_file));
      if (!has_dimension && !army.empty()) game.dimension = static_cast<int>(army.front().size());
      return highest_reach(game, army, wanted_row(), options, context.begin_work());
    }
    if (row == 0) throw InputError("give a ROW to reach, or an --army");
    check_dimension(game);
    if (SoldierBound bound = soldier_bound(game, row); bound.ruled_out) return bound;
    return solve_soldiers(game, row, options, context.begin_work());
  }

  static Either<decltype(bound_json({})), decltype(solution_json({})), decltype(reach_json({}))> json(
      const Result& result) {
    if (const auto* bound = std::get_if<SoldierBound>(&result)) return bound_json(*bound);
    if (const auto* reach = std::get_if<ArmyReach>(&result)) return reach_json(*reach);
    return solution_json(std::get<SoldierSolution>(result));
  }

  [[nodiscard]] std::string text(const Result& result) const {
    if (const auto* bound = std::get_if<SoldierBound>(&result)) return soldier_bound_text(*bound);
    if (const auto* reach = std::get_if<ArmyReach>(&result)) return army_reach_text(*reach, wanted_row());
    return soldier_solution_text(std::get<SoldierSolution>(result));
  }

  static bool has_picture(const Result& result) { return !std::holds_alternative<SoldierBound>(result); }

  static std::string svg(const Result& result) {
    const auto* reach = std::get_if<ArmyReach>(&result);
    return march_svg(reach != nullptr ? reach->march : std::get<SoldierSolution>(result).march);
  }

  [[nodiscard]] Status status(const Result& result) const {
    const auto* reach = std::get_if<ArmyReach>(&result);
    const auto* solution = std::get_if<SoldierSolution>(&result);
    const bool is_reached = reach != nullptr ? row == 0 || reach->march.target.back() >= row
                                             : solution != nullptr && !solution->march.army.empty();
    return is_reached ? Status::done : Status::check_failed;
  }
};

}  // namespace

Operation soldiers_bound_operation() {
  return operation<SoldiersBoundOperation>(
      {.group = &soldiers_group,
       .name = "bound",
       .summary = "Prove a row out of reach, or bound its army, by exact weights",
       .examples = "ashta soldiers bound 5\n"
                   "ashta soldiers bound 9 --jumps diagonal --latex\n"
                   "ashta soldiers bound 149 --dimension 50",
       .latex = "Print the proof as a LaTeX document"});
}

Operation soldiers_solve_operation() {
  return operation<SoldiersSolveOperation>(
      {.group = &soldiers_group,
       .name = "solve",
       .summary = "Find the smallest army for a row, or how high your own gets",
       .examples = "ashta soldiers solve 4 --svg row4.svg\n"
                   "ashta soldiers solve 8 --jumps diagonal\n"
                   "ashta soldiers solve 7 --dimension 3 --json > row7.json\n"
                   "ashta soldiers solve --army mine.txt",
       .picture = "the jumps as an animation",
       .is_long = true});
}

}  // namespace ashta::operations
