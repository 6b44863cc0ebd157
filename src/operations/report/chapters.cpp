// Puts a report together, with its warnings first and what it leaves out last.
#include "operations/report/chapters.hpp"

#include <fmt/core.h>

#include "operations/common/svg.hpp"
#include "support/decoding.hpp"
#include "support/text.hpp"

namespace ashta::operations::report {
namespace {

std::string for_a_shell(std::string_view word) {
  if (std::ranges::all_of(word,
                          [](char c) { return is_letter(c) || is_digit(c) || contains("-_=./:,+", c); }))
    return std::string(word);
  std::string quoted;
  for (const char c : word) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
  return "'" + quoted + "'";
}

std::string command_for(const Survey& survey, std::string_view words) {
  const RuleOptions& options = survey.rules.variant().options;
  const RuleOptions usual;
  std::string command = fmt::format("ashta {}", words);
  const auto add = [&](bool is_given, std::string_view flag, const std::string& value) {
    if (is_given) command += fmt::format(" --{} {}", flag, for_a_shell(value));
  };
  add(!options.variants_file.empty(), "variants-file", path_text(options.variants_file));
  add(!options.variants_text.empty(), "variants-file", "variants.ini");
  add(!options.variant.empty(), "variant", options.variant);
  add(options.board != usual.board, "board", options.board);
  for (const std::string& piece : options.pieces) add(true, "piece", piece);
  add(options.promote != usual.promote, "promote", options.promote);
  add(options.stalemate != usual.stalemate, "stalemate", "loss");
  return command;
}

std::vector<Block> left_out(const Survey& survey) {
  std::vector<Block> blocks;
  const auto add_if_missing = [&](const auto& part, const std::string& what, std::string_view command) {
    if (!part.result && part.obstacle.empty())
      blocks.push_back({.text = what + ":", .command = command_for(survey, command)});
  };
  std::vector<std::string> endings;
  for (const survey::Matchup& matchup : survey.matchups) {
    if (!matchup.is_settled()) endings.push_back(material_name(matchup.men));
  }
  if (!endings.empty()) {
    blocks.push_back({.text = fmt::format("{}, {}. For the first:", counted(endings.size(), "ending"),
                                          some_of(endings, 8)),
                      .command = command_for(survey, "solve " + endings.front())});
  }
  add_if_missing(survey.values, "The values, which need more games", "value --seconds 600");
  const std::string longer =
      fmt::format("report --seconds {:.0f}{}", std::clamp(5 * survey.options.seconds, 600.0, 86'400.0),
                  survey.options.nodes == survey::SurveyOptions().nodes
                      ? ""
                      : fmt::format(" --nodes {}", survey.options.nodes));
  add_if_missing(survey.balance, "The balance", longer);
  add_if_missing(survey.size, "The size", fmt::format("size {}", Survey::size_plies));
  const bool offers_longer = !survey.balance.result && survey.balance.obstacle.empty();
  if (!survey.is_chess && !offers_longer &&
      ((survey.balance.result && !survey.chess_balance) || (survey.size.result && !survey.chess_size)))
    blocks.push_back({.text = "Chess, to compare:", .command = command_for(survey, longer)});
  return blocks;
}

Chapter warnings_chapter(const Survey& survey) {
  Block block{.items = warnings_of(survey)};
  if (block.items.empty())
    block.text = survey.is_finished && left_out(survey).empty() ? "None." : "None so far.";
  if (!survey.quick_win.win && survey.quick_win.safe_moves > 0)
    block.note = fmt::format("It is proved that neither side can force a win within {} of the start.",
                             counted(survey.quick_win.safe_moves, "move"));
  return {"Warnings", "", {block}};
}

std::string subtitle_of(const Survey& survey) {
  const survey::SurveyOptions& options = survey.options;
  const std::string effort = options.games > 0
                                 ? fmt::format("{} and seed {}", counted(options.games, "game"), options.seed)
                                 : fmt::format("up to {} seconds", options.seconds);
  return fmt::format("A report by Ashtapada, from {}.{}", effort,
                     survey.is_stopped ? " It was stopped early." : "");
}

}  // namespace

std::vector<std::string> commands_for_the_rest(const Survey& survey) {
  std::vector<std::string> commands;
  for (const Block& block : left_out(survey)) commands.push_back(block.command);
  return commands;
}

std::string shared_html(const Survey& survey) {
  const std::filesystem::path& file = survey.rules.variant().options.variants_file;
  const std::string whole = escaped(path_text(file));
  const std::string name = escaped(path_text(file.filename()));
  std::string html = html_of(document_of(survey));
  for (std::size_t at = 0; whole != name && (at = html.find(whole, at)) != std::string::npos;
       at += name.size())
    html.replace(at, whole.size(), name);
  return html;
}

Document document_of(const Survey& survey) {
  const std::string name = survey.rules.variant_name();
  const std::string_view unnamed = survey.is_chess ? "chess" : "a variant of chess";
  Document document{name.empty() ? std::string(unnamed) : name,
                    subtitle_of(survey),
                    {warnings_chapter(survey), rule_sheet(survey), values_chapter(survey),
                     mating_chapter(survey), balance_chapter(survey), size_chapter(survey)}};
  if (const std::vector<Block> missing = left_out(survey); survey.is_finished && !missing.empty())
    document.chapters.push_back({"Left out", "", missing});
  return document;
}

}  // namespace ashta::operations::report
