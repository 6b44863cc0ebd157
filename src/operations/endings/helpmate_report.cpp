#include "operations/endings/helpmate_report.hpp"

#include <fmt/core.h>

#include "operations/common/diagram.hpp"
#include "operations/common/layout.hpp"
#include "problem/stipulation.hpp"

namespace ashta::operations {
namespace {

int longest_in(const HelpmateEnding& ending, std::vector<std::uint64_t> HelpmateCounts::* histogram) {
  return static_cast<int>(
             std::max((ending.sides.white.*histogram).size(), (ending.sides.black.*histogram).size())) -
         1;
}

std::string helpmate_length(int plies) {
  return fmt::format("{} ({} {})", helpmate_name(plies), plies, plies == 1 ? "ply" : "plies");
}

std::string lengths_table(const HelpmateEnding& ending) {
  std::vector<Row> rows{{"", "plies", "starts", "positions", "unique"}};
  for (int plies = 1; plies <= longest_in(ending, &HelpmateCounts::by_plies); ++plies) {
    const Colour side = Metric::is_win(plies) ? Colour::white : Colour::black;
    const auto at = [&](const std::vector<std::uint64_t>& histogram) {
      return with_commas(plies < std::ssize(histogram) ? histogram[plies] : 0);
    };
    rows.push_back({helpmate_name(plies), std::to_string(plies), std::string(colour_name(side)),
                    at(ending.sides[side].by_plies), at(ending.sides[side].unique_by_plies)});
  }
  return table_text("<><>>", rows);
}

}  // namespace

std::string helpmate_name(int plies) { return problem::Stipulation{problem::Genre::helpmate, plies}.name(); }

std::string helpmates_sentence(const HelpmateEnding& ending) {
  const std::string name = material_name(ending.men);
  const int longest = longest_in(ending, &HelpmateCounts::by_plies);
  const int unique = longest_in(ending, &HelpmateCounts::unique_by_plies);
  if (longest == 0) return fmt::format("In {}, no moves lead to Black's mate, even with his help.", name);
  return fmt::format("The longest helpmate in {} is {}, and {}.", name, helpmate_length(longest),
                     unique == 0 ? "none has just one solution"
                                 : "the longest with just one solution is " + helpmate_length(unique));
}

std::string helpmates_text(const HelpmateEnding& ending, const TableRules& rules) {
  std::vector<Row> rows{{"", "positions", "helpmates", "unique"}};
  for (const Colour colour : both_colours) {
    const HelpmateCounts& side = ending.sides[colour];
    rows.push_back({fmt::format("{} to move", colour_name(colour)), with_commas(side.legal),
                    with_commas(total_of(side.by_plies)), with_commas(total_of(side.unique_by_plies))});
  }
  std::string text = fmt::format(
      "{}\n{} on {}, solved exactly. Both sides play to have Black {}.\n{}\n{}A helpmate is unique if it has "
      "just one shortest solution.\n",
      paragraph(helpmates_sentence(ending)), material_name(ending.men), rules.board().name(),
      rules.stalemate() == Stalemate::loss ? "mated or stalemated" : "mated",
      piece_legend(rules, letters_in_play(rules, ending.men)), table_text("<>>>", rows));
  const Colour starter =
      Metric::is_win(longest_in(ending, &HelpmateCounts::by_plies)) ? Colour::white : Colour::black;
  const HelpmateCounts& longest = ending.sides[starter];
  if (longest.longest_fen.empty()) return text;
  return fmt::format("{}\n{}\nOne of the longest:\n\n{}\n  {}\n\n{}", text, lengths_table(ending),
                     diagram(rules.board(), parse_fen(rules, longest.longest_fen), rules.variant().holes),
                     longest.longest_fen, helpmate_line(longest.longest_line));
}

std::string helpmates_csv(const HelpmateEnding& ending, const TableRules& rules) {
  std::string text = "material,board,mover,legal,helpmates,longest,unique,longest_unique\n";
  for (const Colour colour : both_colours) {
    const HelpmateCounts& side = ending.sides[colour];
    text += fmt::format("{},{},{},{},{},{},{},{}\n", material_name(ending.men), rules.board().name(),
                        lower_case(colour_name(colour)), side.legal, total_of(side.by_plies),
                        side.by_plies.size() - 1, total_of(side.unique_by_plies),
                        side.unique_by_plies.size() - 1);
  }
  return text;
}

std::string helpmates_sentence(const HelpmateProbe& probe) {
  const std::string_view side = colour_name(probe.position.to_move);
  if (probe.lines.empty()) return fmt::format("With {} to move there is no helpmate, of any length.", side);
  const auto plies = static_cast<int>(probe.lines.front().size());
  if (plies == 0) return "Black has lost already.";
  return fmt::format("With {} to move the shortest helpmate is {}, with {}{}.", side, helpmate_length(plies),
                     probe.lines.size() == HelpmateProbe::most_lines ? "at least " : "",
                     counted(probe.lines.size(), "solution"));
}

std::string helpmates_text(const HelpmateProbe& probe, const TableRules& rules) {
  constexpr std::size_t most_shown = 10;
  std::string text = fmt::format("{}\n\n{}\n  {}\n", helpmates_sentence(probe),
                                 diagram(rules.board(), probe.position, rules.variant().holes),
                                 to_fen(rules, probe.position));
  if (probe.lines.empty() || probe.moves.empty()) return text;
  text += '\n';
  for (const auto& line : std::span(probe.lines).first(std::min(most_shown, probe.lines.size())))
    text += helpmate_line(line);
  if (probe.lines.size() > most_shown)
    text += fmt::format("  These are the first {}; --json lists {}.\n", most_shown, probe.lines.size());
  std::vector<Row> rows;
  for (const HelpmateMove& move : probe.moves) {
    rows.push_back(move.solutions ? Row{move.san, helpmate_name(move.solutions->plies),
                                        move.solutions->are_several ? "several ways" : "one way"}
                                  : Row{move.san, "none"});
  }
  return text + "\nThe shortest helpmate that starts with each move:\n" + table_text("<<<", rows);
}

}  // namespace ashta::operations
