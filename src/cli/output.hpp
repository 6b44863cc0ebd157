// How a command shows its progress and its result.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ashta/job.hpp"

namespace ashta {

/// How a result is to be shown.
struct Output {
  bool json = false;
  /// The file for a picture; empty or "-" for stdout, in place of the text.
  std::optional<std::string> svg;
};

using Rendering = std::function<std::string()>;
void show(const Output& output, const Rendering& text, const Rendering& json, const Rendering& svg);

/// Runs `work` with a progress line, stopping it on Ctrl-C.
void run_watched(JobOptions job, const std::function<void(const JobOptions&)>& work);

/// Throws ResourceError if stdout cannot take it all.
void print_result(const std::string& text);

}  // namespace ashta
