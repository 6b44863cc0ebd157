#include "operations/problems/find_text.hpp"

#include <fmt/core.h>

#include "operations/common/diagram.hpp"
#include "operations/common/game_words.hpp"
#include "operations/common/layout.hpp"
#include "operations/endings/helpmate_report.hpp"

namespace ashta::operations {
namespace {

std::string stipulation_for(const FindReport& report, const FoundPosition& found) {
  const auto plies = static_cast<int>(found.line.size());
  return report.rules.metric().is_helpmate() ? helpmate_name(plies) : fmt::format("#{}", full_moves(plies));
}

std::string fate_if_moving(const FoundPosition& found, Colour side) {
  const Value value = found.values[side];
  if (value.is_draw()) return fmt::format("{} to move draws", colour_name(side));
  return fmt::format("{} to move {}", colour_name(side),
                     value.plies() == 0 ? "has lost" : fmt::format("loses in {}", full_moves(value.plies())));
}

/// Such as "a mate in 3 that has one key".
std::string mate_phrase(const FindReport& report) {
  const auto& [rules, query, found] = report;
  if (rules.metric().is_helpmate()) {
    return fmt::format("{}{}",
                       found.length ? "a shortest helpmate of " + helpmate_name(*found.length) : "a helpmate",
                       query.unique == Counted::nothing ? "" : " that has just one solution");
  }
  constexpr std::array uniqueness{"", "", " that has just one key",
                                  " that has one key, and no dual against any longest defence"};
  return fmt::format("a forced {}{}{}", only_mate_wins(rules) ? "mate" : "win",
                     found.length ? fmt::format(" in {}", *found.length) : "",
                     uniqueness.at(static_cast<std::size_t>(query.unique)));
}

std::string conditions_phrase(const FindReport& report) {
  const Query& query = report.query;
  std::vector<std::string> conditions;
  if (query.to_move) conditions.push_back(fmt::format("{} to move", colour_name(*query.to_move)));
  for (const auto& [man, square] : query.fixed)
    conditions.push_back(fmt::format("{}'s {} on {}", colour_name(man.colour),
                                     piece_noun(report.rules.variant(), man.letter),
                                     report.rules.board().square_name(square)));
  if (query.no_check) conditions.emplace_back("no check");
  if (query.no_capture)
    conditions.emplace_back(query.zugzwang ? "no capture for either side" : "no capture to start");
  return conditions.empty() ? "" : ", with " + listed(conditions);
}

}  // namespace

std::string caption_of(const FindReport& report, const FoundPosition& found) {
  if (!report.query.zugzwang)
    return fmt::format("{}, {} to move", stipulation_for(report, found), colour_name(found.position.to_move));
  return fmt::format("{}, and {}{}", fate_if_moving(found, Colour::white),
                     fate_if_moving(found, Colour::black), is_whole_point(found) ? ": a whole point" : "");
}

std::string findings_sentence(const FindReport& report) {
  const auto& [rules, query, found] = report;
  const std::uint64_t count = found.counts.white + found.counts.black;
  const std::string_view kind = query.whole_point ? "whole-point zugzwang" : "mutual zugzwang";
  const std::string_view noun = query.zugzwang ? kind : "position";
  std::string sentence =
      fmt::format("{} on {} has {}{}{}.", material_name(found.men), rules.board().name(),
                  count == 0 ? fmt::format("no {}", noun) : counted(count, noun),
                  query.zugzwang ? "" : " with " + mate_phrase(report), conditions_phrase(report));
  if (count == 0) return sentence;
  if (query.longest) sentence += " No such position takes longer.";
  if (query.zugzwang && !query.whole_point)
    sentence += found.whole_point == 0
                    ? " Each costs half a point."
                    : fmt::format(" In {} of them a whole point is at stake: whoever moves loses.",
                                  with_commas(found.whole_point));
  return sentence;
}

std::string findings_text(const FindReport& report) {
  const auto& [rules, query, found] = report;
  std::string text =
      paragraph(findings_sentence(report)) + piece_legend(rules, letters_in_play(rules, found.men));
  if (found.positions.empty()) return text;
  text +=
      "\n" +
      paragraph(fmt::format(
          "The count includes mirror images. {}",
          found.is_sample
              ? fmt::format("Here is a sample of {}, none an image of another; --limit and --seed change it.",
                            with_commas(found.positions.size()))
              : fmt::format("Without them there {} {}:", found.positions.size() == 1 ? "is" : "are",
                            with_commas(found.positions.size()))));
  for (const FoundPosition& each : found.positions) {
    text += fmt::format("\n{}:\n\n{}\n  {}\n\n{}{}", caption_of(report, each),
                        diagram(rules.board(), each.position, rules.variant().holes), each.fen,
                        rules.metric().is_helpmate() ? helpmate_line(each.line)
                                                     : numbered_line(each.line, each.position.to_move),
                        numbered_line(each.black_line, Colour::black));
  }
  return text;
}

std::string findings_csv(const FindReport& report) {
  const bool is_zugzwang = report.query.zugzwang;
  std::string text = is_zugzwang ? "fen,whole_point,line,black_line\n" : "fen,stipulation,plies,line\n";
  for (const FoundPosition& each : report.findings.positions) {
    const std::string line = joined(each.line, " ");
    text += csv_row(
        is_zugzwang
            ? Row{each.fen, is_whole_point(each) ? "true" : "false", line, joined(each.black_line, " ")}
            : Row{each.fen, stipulation_for(report, each), std::to_string(each.line.size()), line});
  }
  return text;
}

// The opcodes are those of the PGN standard, section 16.2.5: dm is a direct mate, pv a line, and c0 a
// comment.
std::string findings_epd(const FindReport& report) {
  std::string text;
  for (const FoundPosition& each : report.findings.positions) {
    std::string fields = each.fen;
    text += fields.erase(fields.rfind(" 0 1"), 4) + fmt::format(" c0 \"{}\";", caption_of(report, each));
    if (!report.query.zugzwang && !report.rules.metric().is_helpmate())
      text += fmt::format(" dm {};", full_moves(static_cast<int>(each.line.size())));
    text += each.line.empty() ? "\n" : fmt::format(" pv {};\n", joined(each.line, " "));
  }
  return text;
}

}  // namespace ashta::operations
