// The operations that are given a march: `soldiers verify`, `soldiers show` and `soldiers position`.
#include <fmt/core.h>

#include "operations/list.hpp"
#include "operations/refusal.hpp"
#include "operations/soldiers/march_picture.hpp"
#include "operations/soldiers/march_text.hpp"
#include "operations/soldiers/soldier_parts.hpp"
#include "support/decoding.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

/// A march as `soldiers solve` writes it: in a file for the command, and as the very fields of a request.
struct GivenMarch {
  std::filesystem::path file;
  /// Those of the request, as the text between the braces of a JSON object.
  std::string fields;

  template <typename Value>
  void add_field(Options& table, std::string_view name, std::string_view help = "Not used") {
    const auto keep = [this, name](const std::string& json) {
      begin_field(fields, name);
      fields += json;
    };
    table.add(name, ReadJson{&Form<Value>::shape, keep}, help);
  }

  void declare(Options& table) {
    table.add("FILE", file, "What 'solve --json' printed; - for stdin").required();
    add_field<std::vector<SoldierCell>>(table, "army",
                                        "The men's cells, such as [[0, 0], [0, -1]]. In place of a file, "
                                        "give this, moves, row, jumps and dimension");
    add_field<std::vector<std::pair<SoldierCell, SoldierCell>>>(
        table, "moves", "Each is a cell and where its man lands; it may be empty");
    add_field<SoldierCell>(table, "target", "The cell to reach");
    // These five are not used. They are allowed so that a solution can be sent back as it came.
    add_field<std::uint64_t>(table, "lower_bound");
    add_field<std::string>(table, "lower_bound_by");
    add_field<bool>(table, "optimal");
    add_field<bool>(table, "highest");
    add_field<std::string>(table, "highest_by");
    add_field<int>(table, "row", "The row to reach");
    add_field<std::string>(table, "jumps", "orthogonal, diagonal, skew or hexagonal");
    add_field<int>(table, "dimension", "2 for the plane");
  }

  [[nodiscard]] March read(const Context& context) const {
    if (context.front == Front::request || !fields.empty())
      return read_march('{' + fields + '}', "the request");
    return read_march(read_soldier_file(file), path_text(file));
  }
};

struct Replay {
  March march;
  /// Empty if it is legal and reaches its target.
  std::string fault;
  /// Before the first jump and after each, if they were wanted.
  std::vector<ExactWeight> weights;
};

auto validity_json(const Replay& replay) {
  return object(field<"valid">(replay.fault.empty()), field<"fault">(text_or_null(replay.fault)),
                field<"men">(replay.march.army.size()), field<"row">(replay.march.target.back()));
}

std::string validity_text(const Replay& replay) {
  const March& march = replay.march;
  if (!replay.fault.empty()) return fmt::format("Not valid: {}.\n", replay.fault);
  return fmt::format("Valid: an army of {} reaches row {} {}, in {}.\n", men_phrase(march.army.size()),
                     march.target.back(), soldier_game_phrase(march.game),
                     counted(march.moves.size(), "jump"));
}

auto weighed_march_json(const Replay& replay) {
  return object(march_json(replay.march), field<"weights">(list_of(replay.weights, weight_json)));
}

struct SoldiersVerifyOperation : GivenMarch {
  Replay run(Context& context) const {
    const March march = read(context);
    return {march, first_fault(march)};
  }

  static auto json(const Replay& replay) { return validity_json(replay); }
  static std::string text(const Replay& replay) { return validity_text(replay); }
  static Status status(const Replay& replay) {
    return replay.fault.empty() ? Status::done : Status::check_failed;
  }
};

struct SoldiersShowOperation : GivenMarch {
  Replay run(Context& context) const {
    const March march = read(context);
    const std::string fault = first_fault(march);
    return {march, fault, fault.empty() ? march_weights(march) : std::vector<ExactWeight>()};
  }

  static Either<decltype(weighed_march_json({})), decltype(validity_json({}))> json(const Replay& replay) {
    if (!replay.fault.empty()) return validity_json(replay);
    return weighed_march_json(replay);
  }

  static void text(const Replay& replay, Output& output) {
    if (replay.fault.empty()) {
      step_through(replay.march, replay.weights, output);
    } else {
      output.write(validity_text(replay));
    }
  }

  static bool has_picture(const Replay& replay) { return replay.fault.empty(); }
  static std::string svg(const Replay& replay) { return march_svg(replay.march); }
  static Status status(const Replay& replay) { return SoldiersVerifyOperation::status(replay); }
};

struct SoldiersPositionOperation : GivenMarch {
  /// After the march.
  struct Result {
    std::set<SoldierCell> men;
    ExactWeight weight;
    std::vector<SoldierJump> legal_jumps;
  };

  Result run(Context& context) const {
    constexpr std::size_t most_men = 2000;
    March march = read(context);
    if (march.army.size() > most_men || march.game.dimension > 3)
      throw Refusal(413, "a position has at most 2,000 men and 3 dimensions", "army");
    Result result{{march.army.begin(), march.army.end()}, march_weights(march).back()};
    std::set<SoldierCell>& men = result.men;
    for (const SoldierJump& jump : march.moves) soldiers::make_jump(jump, men);
    // Only the rules matter here, so any man will do for the target.
    if (!men.empty()) march.target = *men.begin();
    if (const std::string fault = first_fault(march); !fault.empty() && !(men.empty() && march.moves.empty()))
      throw InputError(fault);
    for (const SoldierCell& man : men) {
      for (const SoldierCell& step : soldiers::steps_of(march.game)) {
        const SoldierCell landing = soldiers::moved(man, step, 2);
        if (men.contains(soldiers::moved(man, step)) && !men.contains(landing))
          result.legal_jumps.push_back({man, landing});
      }
    }
    return result;
  }

  static auto json(const Result& result) {
    return object(field<"men">(result.men), field<"weight">(weight_json(result.weight)),
                  field<"moves">(list_of(result.legal_jumps, jump_json)));
  }
};

}  // namespace

Operation soldiers_verify_operation() {
  return operation<SoldiersVerifyOperation>({.group = &soldiers_group,
                                             .name = "verify",
                                             .summary = "Replay a solution, and name its first illegal jump",
                                             .examples = "ashta soldiers solve 4 --json > row4.json\n"
                                                         "ashta soldiers verify row4.json"});
}

Operation soldiers_show_operation() {
  return operation<SoldiersShowOperation>(
      {.group = &soldiers_group,
       .name = "show",
       .summary = "Step through a solution, with its weight after each jump",
       .examples = "ashta soldiers solve 4 --json > row4.json\n"
                   "ashta soldiers show row4.json",
       .only_in = Front::command,
       .picture = "the jumps as an animation",
       .is_interactive = true});
}

Operation soldiers_position_operation() {
  return operation<SoldiersPositionOperation>(
      {.group = &soldiers_group,
       .name = "position",
       .summary = "Give the men, their weight and their legal jumps after a march",
       .only_in = Front::request});
}

}  // namespace ashta::operations
