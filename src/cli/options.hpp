// The flags that several commands share.
#pragma once

#include <functional>
#include <string>

#include "ashta/job.hpp"
#include "ashta/rules.hpp"

namespace CLI {
class App;
}

namespace ashta {

void add_rule_flags(CLI::App& command, RuleOptions& rules);
void add_job_flags(CLI::App& command, JobOptions& job);
void add_count_flag(CLI::App& command, const std::string& name, std::uint64_t least, const std::string& help,
                    const std::function<void(std::uint64_t)>& set);

/// Runs `work` with a progress line, stopping it on Ctrl-C.
void run_watched(JobOptions job, const std::function<void(const JobOptions&)>& work);

/// Throws ResourceError if stdout cannot take it all.
void print_result(const std::string& text);

}  // namespace ashta
