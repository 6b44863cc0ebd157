// The chapters of a report, each from as much of a survey as is done.
#pragma once

#include "operations/report/document.hpp"
#include "operations/report/words.hpp"

namespace ashta::operations::report {

/// The rules of play, and then how a game ends.
[[nodiscard]] std::vector<std::string> rule_sentences(const Survey& survey);
[[nodiscard]] std::vector<std::string> warnings_of(const Survey& survey);

/// Whether it wins nine in ten of the quiet positions, or has won already. Nothing if it is not solved.
[[nodiscard]] std::optional<bool> forces_win(const survey::Matchup& matchup);

[[nodiscard]] Chapter rule_sheet(const Survey& survey);
[[nodiscard]] Chapter mating_chapter(const Survey& survey);
[[nodiscard]] Chapter values_chapter(const Survey& survey);
[[nodiscard]] Chapter balance_chapter(const Survey& survey);
[[nodiscard]] Chapter size_chapter(const Survey& survey);

/// One for each part that is missing only for lack of time or games.
[[nodiscard]] std::vector<std::string> commands_for_the_rest(const Survey& survey);

[[nodiscard]] Document document_of(const Survey& survey);
/// It is passed on to others, so it names the variants file without its folder.
[[nodiscard]] std::string shared_html(const Survey& survey);

}  // namespace ashta::operations::report
