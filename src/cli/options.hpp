// The flags that several commands share.
#pragma once

#include <string>

#include "ashta/job.hpp"
#include "ashta/rules.hpp"
#include "cli/output.hpp"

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

void add_json_flag(CLI::App& command, bool& json);
void add_output_flags(CLI::App& command, Output& output, const std::string& picture);
}  // namespace ashta
