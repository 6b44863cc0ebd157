// The flags that several commands share.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ashta/job.hpp"
#include "ashta/rules.hpp"

namespace CLI {
class App;
}

namespace ashta {

void add_board_flag(CLI::App& command, std::string& board);
void add_rule_flags(CLI::App& command, RuleOptions& rules);
void add_threads_flag(CLI::App& command, JobOptions& job);
/// That, and --memory.
void add_resource_flags(CLI::App& command, JobOptions& job);
void add_tables_flag(CLI::App& command, JobOptions& job);
/// All three.
void add_job_flags(CLI::App& command, JobOptions& job);
/// The library checks the rest of its range.
void add_int_flag(CLI::App& command, const std::string& name, const std::string& help, int& number,
                  std::uint64_t least = 0);
void add_plies_argument(CLI::App& command, const std::string& name, int& plies);
void add_seed_flag(CLI::App& command, std::uint64_t& seed);
void add_count_flag(CLI::App& command, const std::string& name, const std::string& help, std::uint64_t& count,
                    std::uint64_t least = 1);

/// How a result is to be shown.
struct Output {
  bool json = false;
  /// The file for a picture; empty or "-" for stdout, in place of the text.
  std::optional<std::string> svg;
};

void add_json_flag(CLI::App& command, bool& json);
void add_output_flags(CLI::App& command, Output& output, const std::string& picture);
using Rendering = std::function<std::string()>;
void show(const Output& output, const Rendering& text, const Rendering& json, const Rendering& svg);

/// Runs `work` with a progress line, stopping it on Ctrl-C.
void run_watched(JobOptions job, const std::function<void(const JobOptions&)>& work);

/// Throws ResourceError if stdout cannot take it all.
void print_result(const std::string& text);

}  // namespace ashta
