// What `solve` and `probe` have in common: their flags, and how they run.
#pragma once

#include "cli/options.hpp"

namespace ashta {

struct EndgameRequest {
  /// The material or the FEN: several words if it was typed with spaces and no quotes.
  std::vector<std::string> subject;
  RuleOptions rules;
  JobOptions job;
  bool no_save = false;
  bool json = false;
};

void add_endgame_arguments(CLI::App& command, EndgameRequest& request, const std::string& subject,
                           const std::string& help);

/// Runs `answer` on every rank, if there are several, and prints what the first one returns.
void run_on_ranks(const JobOptions& options, bool no_save,
                  const std::function<std::string(const JobOptions&)>& answer);

/// The same, with the subject as one text.
void run_endgame_request(const EndgameRequest& request,
                         const std::function<std::string(const std::string&, const JobOptions&)>& answer);

}  // namespace ashta
