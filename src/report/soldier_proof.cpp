#include "report/soldier_proof.hpp"

#include <fmt/core.h>

#include "report/layout.hpp"
#include "soldiers/geometry.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

constexpr std::string_view infinite_rules =
    "This needs a game whose jumps are in a linear order, but not a well-ordered one: a whoosh makes "
    "endlessly many jumps outwards, and then endlessly many back, of which none is the first. Each cell "
    "changes only finitely often, and each jump is legal by the histories of its three cells.";

/// How formulas are set.
struct Notation {
  bool is_latex = false;

  [[nodiscard]] std::string phi() const { return is_latex ? "\\varphi" : "φ"; }
  [[nodiscard]] std::string power(const std::string& base, const std::string& exponent) const {
    if (is_latex) return fmt::format("{}^{{{}}}", base, exponent);
    return exponent.find_first_of("+-", 1) == std::string::npos ? base + '^' + exponent
                                                                : fmt::format("{}^({})", base, exponent);
  }
  [[nodiscard]] std::string phi_to(const std::string& exponent) const { return power(phi(), exponent); }
  [[nodiscard]] std::string phi_to(int exponent) const { return phi_to(std::to_string(exponent)); }
  [[nodiscard]] std::string math(const std::string& formula) const {
    return is_latex ? '$' + formula + '$' : formula;
  }
  [[nodiscard]] std::string value(const ExactWeight& weight) const {
    const std::string exact = math(weight_text(weight, phi()));
    return weight.phis == "0" ? "exactly " + exact : fmt::format("{}, about {:.6g}", exact, weight.value);
  }
};

struct ProofStep {
  std::string text;
  std::vector<std::string> items;
};

ProofStep jump_step(const SoldierBound& bound, const Notation& set) {
  constexpr std::array ends{"towards the target", "level with it", "away from it"};
  constexpr std::array offsets{"d-1", "d", "d+1"};
  ProofStep step{
      fmt::format("A step changes a distance by at most 1. So a jump over a man at distance {} changes the "
                  "total weight in one of nine ways, and never gains:",
                  set.math("d"))};
  for (const JumpCase& jump : bound.cases) {
    const std::string change =
        jump.change.units == "0" && jump.change.phis == "0"
            ? "0"
            : fmt::format("({}){} < 0", weight_text(jump.change, set.phi()), set.phi_to("d"));
    step.items.push_back(fmt::format(
        "{}: {}",
        set.math(fmt::format("{} - {} - {} = {}", set.phi_to(offsets.at(jump.to + 1)), set.phi_to("d"),
                             set.phi_to(offsets.at(jump.from + 1)), change)),
        fmt::format("from {}, it lands {}", set.math(offsets.at(jump.from + 1)), ends.at(jump.to + 1))));
  }
  return step;
}

std::string sum_text(const SoldierBound& bound, const Notation& set) {
  const int row = bound.row;
  const std::string total = set.value(bound.weight);
  const int sideways = bound.game.dimension - 1;
  if (bound.game.jumps == Jumps::orthogonal)
    return fmt::format(
        "The column under the target weighs {} behind the line. Each of the {} sideways multiplies that by "
        "{}. So all the cells behind the line weigh {}, which is {}.",
        set.math(
            fmt::format("{} + {} + ... = {}", set.phi_to(row), set.phi_to(row + 1), set.phi_to(row - 2))),
        sideways == 1 ? "two ways" : fmt::format("{} axes", sideways),
        set.math(fmt::format("1 + 2{0} + 2{1} + ... = ({0} + 2)({0} + 1) = {2}", set.phi(), set.phi_to(2),
                             set.phi_to(-3))),
        set.math(set.phi_to(row - 2 - (3 * sideways))), total);
  const bool is_skew = bound.game.jumps == Jumps::skew;
  const bool is_diagonal = bound.game.jumps == Jumps::diagonal;
  const int first = is_diagonal ? (2 * row) + 1 : row + 1;
  const int growth = is_diagonal ? 4 : 3 - (is_skew ? 1 : 0);
  return fmt::format(
      "Behind the line, {} cells are at distance {}{}. Over all {} from 0, {} adds up to {} and {} to {}{}. "
      "So they weigh {}, which is {}.",
      set.math(fmt::format("{} + {}k", first, growth)), set.math(fmt::format("{} + k", row)),
      is_skew ? fmt::format(", or one fewer for an odd {}", set.math("k")) : "", set.math("k"),
      set.math(set.phi_to("k")), set.math(set.phi_to(-2)), set.math("k" + set.phi_to("k")),
      set.math(set.phi_to(-3)), is_skew ? ", and the odd powers to 1" : "",
      set.math(fmt::format("{}({}{} + {}{}{})", set.phi_to(row), first, set.phi_to(-2), growth,
                           set.phi_to(-3), is_skew ? " - 1" : "")),
      total);
}

ProofStep last_step(const SoldierBound& bound, const Notation& set) {
  if (bound.ruled_out)
    return {
        "A finite army leaves out some of those cells, so it weighs less than 1. Its weight never grows, so "
        "it never has a man on the target."};
  ProofStep step{"An army needs a weight of 1, and no fewer men reach it than these, on the heaviest cells:"};
  int distance = bound.row;
  for (const std::string& men : bound.heaviest_men)
    step.items.push_back(fmt::format("{} of weight {}", with_commas(men), set.math(set.phi_to(distance++))));
  return step;
}

std::vector<ProofStep> proof_steps(const SoldierBound& bound, const Notation& set) {
  constexpr std::array distances{"orthogonal steps", "king's steps", "diagonal steps",
                                 "steps between neighbouring hexagons"};
  return {
      {fmt::format(
          "Let {} be the positive root of {}, about 0.618. A man {} {} from the target weighs {}, so a man "
          "on it weighs 1.{}",
          set.math(set.phi()), set.math(fmt::format("{} + {} = 1", set.phi_to(2), set.phi())), set.math("d"),
          distances.at(static_cast<std::size_t>(bound.game.jumps)), set.math(set.phi_to("d")),
          bound.game.jumps == Jumps::skew ? " Men of the other colour never meet these, and weigh nothing."
                                          : "")},
      jump_step(bound, set),
      {sum_text(bound, set)},
      last_step(bound, set)};
}

std::string bound_sentence(const SoldierBound& bound) {
  if (bound.ruled_out)
    return fmt::format("No army reaches row {} {}.", bound.row, soldier_game_phrase(bound.game));
  return fmt::format("The weights do not rule out row {} {}, but it takes at least {} men.", bound.row,
                     soldier_game_phrase(bound.game), with_commas(bound.lower_bound));
}

}  // namespace

std::string weight_text(const ExactWeight& weight, std::string_view phi) {
  if (weight.phis == "0") return weight.units;
  const bool is_negative = weight.phis.starts_with('-');
  const std::string size = weight.phis.substr(is_negative ? 1 : 0);
  const std::string term = (size == "1" ? "" : size) + std::string(phi);
  if (weight.units == "0") return is_negative ? '-' + term : term;
  return fmt::format("{} {} {}", weight.units, is_negative ? '-' : '+', term);
}

Json weight_json(const ExactWeight& weight) {
  return {
      {"text", weight_text(weight)}, {"units", weight.units}, {"phis", weight.phis}, {"value", weight.value}};
}

std::string soldier_game_phrase(const SoldierGame& game) {
  return fmt::format("with {} jumps{}", jumps_name(game.jumps),
                     game.dimension == 2 ? "" : " in " + counted(game.dimension, "dimension"));
}

std::string soldier_bound_text(const SoldierBound& bound) {
  std::string text = paragraph(bound_sentence(bound));
  int number = 0;
  for (const ProofStep& step : proof_steps(bound, {})) {
    text += '\n' + paragraph(step.text, "   ").replace(0, 2, fmt::format("{}.", ++number));
    for (const std::string& item : step.items) text += "     " + item + '\n';
  }
  return text;
}

std::string soldier_bound_latex(const SoldierBound& bound) {
  std::string text = fmt::format(
      "\\documentclass{{article}}\n\\begin{{document}}\n\\noindent\\textbf{{Theorem.}} "
      "{}\n\\begin{{enumerate}}\n",
      bound_sentence(bound));
  for (const ProofStep& step : proof_steps(bound, {.is_latex = true})) {
    text += "\\item " + step.text + '\n';
    if (!step.items.empty())
      text +=
          fmt::format("\\begin{{itemize}}\n\\item {}\n\\end{{itemize}}\n", joined(step.items, "\n\\item "));
  }
  return text + "\\end{enumerate}\n\\end{document}\n";
}

Json soldier_bound_json(const SoldierBound& bound) {
  constexpr std::size_t most_safe_digits = 15;
  Json lower_bound = text_or_null(bound.lower_bound);
  if (!bound.ruled_out && bound.lower_bound.size() <= most_safe_digits)
    lower_bound = std::stoull(bound.lower_bound);
  const auto step_json = [](const ProofStep& step) {
    return Json{{"text", step.text}, {"items", step.items}};
  };
  return {{"jumps", jumps_name(bound.game.jumps)},
          {"dimension", bound.game.dimension},
          {"row", bound.row},
          {"ruled_out", bound.ruled_out},
          {"weight", bound.weight.value},
          {"exact_weight", weight_json(bound.weight)},
          {"lower_bound", lower_bound},
          {"summary", bound_sentence(bound)},
          {"proof", json_list(proof_steps(bound, {}), step_json)}};
}

std::string infinite_march_text(const std::vector<Manoeuvre>& manoeuvres) {
  std::string text = paragraph(
      "The whole half-plane reaches row 5 in infinitely many jumps, as Simon Tatham and Gareth Taylor found. "
      "Each step below has been checked for its men, its room and its exact weight.");
  for (const Manoeuvre& manoeuvre : manoeuvres) {
    text += fmt::format("\n{}:\n", manoeuvre.claim);
    for (const InfiniteStep& step : manoeuvre.steps)
      text += fmt::format("  {}\n      men: {}\n      weight: {}\n", step.action, step.men,
                          weight_text(step.weight));
  }
  return text + '\n' + paragraph(infinite_rules);
}

Json infinite_march_json(const std::vector<Manoeuvre>& manoeuvres) {
  const auto step_json = [](const InfiniteStep& step) {
    return Json{{"action", step.action}, {"men", step.men}, {"weight", weight_json(step.weight)}};
  };
  const auto manoeuvre_json = [&](const Manoeuvre& manoeuvre) {
    return Json{{"claim", manoeuvre.claim}, {"steps", json_list(manoeuvre.steps, step_json)}};
  };
  return {{"manoeuvres", json_list(manoeuvres, manoeuvre_json)}, {"needs", infinite_rules}};
}

}  // namespace ashta
