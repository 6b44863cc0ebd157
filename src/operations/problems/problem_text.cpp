#include "operations/problems/problem_text.hpp"

#include <fmt/core.h>

#include "operations/common/diagram.hpp"
#include "operations/common/layout.hpp"
#include "problem/helpmate.hpp"

namespace ashta::operations {
namespace {

using problem::Attack;
using problem::Defence;
using problem::Genre;

constexpr const char* pass_in_uci = "0000";

/// With the threats first, as the answers to a pass.
std::vector<Defence> branches_of(const Attack& attack) {
  std::vector<Defence> branches = attack.defences;
  if (!attack.threats.empty()) branches.insert(branches.begin(), {{pass_in_uci, "--"}, attack.threats});
  return branches;
}

void add_variations(const Attack& attack, Variation so_far, std::vector<Variation>& all) {
  so_far.moves.push_back(attack.move);
  if (attack.defences.empty() && attack.threats.empty()) all.push_back(so_far);
  for (const Defence& defence : branches_of(attack)) {
    Variation longer{so_far.moves,
                     so_far.has_dual || (defence.answers.size() > 1 && defence.move.uci != pass_in_uci)};
    longer.moves.push_back(defence.move);
    if (defence.answers.empty()) all.push_back(longer);
    for (const Attack& answer : defence.answers) add_variations(answer, longer, all);
  }
}

/// What follows an attacker's move if that is just one line. Otherwise it is empty.
std::string single_line(const Attack& attack, int number) {
  if (attack.defences.size() != 1 || !attack.threats.empty()) return "";
  const Defence& defence = attack.defences.front();
  if (defence.answers.empty()) return " " + defence.move.san;
  const Attack& answer = defence.answers.front();
  const std::string rest = single_line(answer, number + 1);
  if (defence.answers.size() > 1 || (rest.empty() && !branches_of(answer).empty())) return "";
  return fmt::format(" {} {}. {}{}", defence.move.san, number + 1, answer.move.san, rest);
}

std::string threats_title(const Attack& attack) {
  return fmt::format(
      "{}{}:", attack.threats.size() == 1 ? "threat" : "threats",
      attack.idle_defences == 0 ? "" : fmt::format(" (against {})", counted(attack.idle_defences, "move")));
}

std::string branches_text(const Attack& attack, int number);

/// The rest of an attacker's move's line, and the lines under it.
std::string sequel_of(const Attack& attack, int number, std::string_view mark) {
  const std::string line = single_line(attack, number);
  return fmt::format("{}{}\n{}", line, mark, line.empty() ? branches_text(attack, number) : "");
}

/// Defences that have the same answers share their lines.
std::string branches_text(const Attack& attack, int number) {
  const std::string indent((6 * number) - 1, ' ');
  const auto answers_text = [&](const std::vector<Attack>& answers, std::string_view mark) {
    std::string text;
    for (const Attack& answer : answers)
      text += fmt::format("{}   {}. {}{}", indent, number + 1, answer.move.san,
                          sequel_of(answer, number + 1, mark));
    return text;
  };
  const auto headed = [&](const std::string& title, const std::string& answers) {
    const std::string head = paragraph(title, indent);
    const bool fits_one_line =
        std::ranges::count(answers, '\n') == 1 && head.size() + trimmed(answers).size() < 100;
    return fits_one_line ? fmt::format("{}  {}\n", head.substr(0, head.size() - 1), trimmed(answers))
                         : head + answers;
  };
  std::vector<std::pair<std::string, std::vector<std::string>>> groups;
  for (const Defence& defence : attack.defences) {
    const std::string answers = answers_text(defence.answers, defence.answers.size() > 1 ? "  [dual]" : "");
    auto group = std::ranges::find(groups, answers, &decltype(groups)::value_type::first);
    if (group == groups.end()) group = groups.insert(group, {answers, {}});
    group->second.push_back(defence.move.san);
  }
  std::string text =
      attack.threats.empty() ? "" : headed(threats_title(attack), answers_text(attack.threats, ""));
  for (const auto& [answers, defences] : groups)
    text += headed(fmt::format("{}... {}", number, joined(defences, ", ")), answers);
  return text;
}

std::string keys_text(const ProblemReport& report) {
  std::string text;
  for (const Attack& key : report.solution.play) {
    const std::string mark = key.moves < report.stipulation.moves()
                                 ? fmt::format("  [shorter: {}]", counted(key.moves, "move"))
                                 : "";
    text += fmt::format("\n  1. {}{}{}", key.move.san, key.move.san.ends_with('#') ? "" : "!",
                        sequel_of(key, 1, (key.is_zugzwang ? "  [zugzwang]" : "") + mark));
  }
  if (report.solution.is_abridged) text += "\nThe later moves are given against one longest defence only.\n";
  if (!report.solution.tries.empty()) text += "\nTries:\n";
  for (const auto& [move, refutations] : report.solution.tries)
    text += fmt::format("  1. {}?  but 1... {}!\n", move.san, joined(san_of(refutations), "!, "));
  return text;
}

std::string lines_text(const problem::Solution& solution) {
  std::string text = solution.lines.empty() ? "" : "\n";
  for (const auto& line : solution.lines) text += helpmate_line(san_of(line));
  if (solution.lines.empty() || solution.lines.size() == solution.count) return text;
  return text + fmt::format("\nOf these, {} listed.\n", solution.lines.size() == 1
                                                            ? "1 is"
                                                            : with_commas(solution.lines.size()) + " are");
}

std::string found_phrase(const ProblemReport& report) {
  const problem::Solution& solution = report.solution;
  const bool is_helpmate = report.stipulation.genre == Genre::helpmate;
  const bool may_be_more =
      solution.complete_plies < report.stipulation.plies || solution.count == problem::most_solutions;
  std::string phrase =
      (may_be_more ? "at least " : "") + counted(solution.count, is_helpmate ? "solution" : "key");
  if (!is_helpmate && solution.count == 1) phrase += fmt::format(", 1. {}", solution.keys.front().san);
  if (solution.shorter > 0)
    phrase += solution.count == 1
                  ? ", which is shorter than asked"
                  : fmt::format(", {} of them shorter than asked", with_commas(solution.shorter));
  return phrase + (!is_helpmate && solution.count > 1 ? ", and so is cooked" : "");
}

std::string stop_sentence(const ProblemReport& report) {
  const int plies = report.solution.complete_plies;
  if (plies == report.stipulation.plies)
    return "The search was stopped after it had found every key, so only variations and tries may be "
           "missing.";
  if (plies == 0) return "The search was stopped before any length was complete.";
  return fmt::format("The search was stopped, and is complete up to {}.{}",
                     problem::Stipulation{report.stipulation.genre, plies}.name(),
                     report.solution.play.empty() ? "" : " No variations are listed.");
}

}  // namespace

std::vector<std::string> san_of(std::span<const problem::NamedMove> moves) {
  std::vector<std::string> texts(moves.size());
  std::ranges::transform(moves, texts.begin(), &problem::NamedMove::san);
  return texts;
}

std::vector<KeyPlay> play_by_key(const problem::Solution& solution) {
  std::vector<KeyPlay> keys;
  for (const Attack& key : solution.play)
    add_variations(key, {}, keys.emplace_back(KeyPlay{key.move, 1.0 * key.moves}).variations);
  for (const auto& line : solution.lines) {
    auto key = std::ranges::find(keys, line.front().uci, [](const KeyPlay& each) { return each.move.uci; });
    if (key == keys.end()) key = keys.insert(key, {line.front(), static_cast<double>(line.size()) / 2});
    key->variations.push_back({line});
  }
  return keys;
}

std::string letters_on_board(const Game& game) {
  const game::State<game::Huge>& state = history_of(game).state();
  std::string letters;
  for (game::Type type = state.compiled().type_count - 1; type > 0; --type) {
    if (state.men(type) != 0) letters += state.compiled().piece(type).letter;
  }
  return letters;
}

std::string solution_sentence(const ProblemReport& report) {
  const problem::Solution& solution = report.solution;
  const Colour starter = history_of(report.game).state().turn;
  const int move_limit = variant_of(report.game).end.move_limit;
  const bool is_unusual_help =
      report.stipulation.genre == Genre::helpmate && starter != report.stipulation.usual_starter();
  const std::string problem =
      fmt::format("{}, with {} to move{}{},", report.stipulation.name(), colour_name(starter),
                  is_unusual_help ? " and so with White mated" : "",
                  move_limit == 0 ? "" : fmt::format(", under the {}-move rule", move_limit));
  std::string verdict = solution.complete_plies < report.stipulation.plies
                            ? "is not decided"
                            : "has no solution, of that length or a shorter one";
  if (solution.count > 0) verdict = "has " + found_phrase(report);
  return fmt::format("{} {}.{}", problem, verdict, solution.is_stopped ? " " + stop_sentence(report) : "");
}

std::string play_text(const ProblemReport& report) {
  return report.stipulation.genre == Genre::helpmate ? lines_text(report.solution) : keys_text(report);
}

std::string problem_text(const ProblemReport& report) {
  const game::State<game::Huge>& state = history_of(report.game).state();
  const Variant& variant = variant_of(report.game);
  const std::string board = diagram(variant.board(), problem::position_in(state), variant.holes);
  return fmt::format("{}\n{}\n  {}\n  {}{}", paragraph(solution_sentence(report)), board, report.game.fen(),
                     report.letters.sentence(variant), play_text(report));
}

}  // namespace ashta::operations
