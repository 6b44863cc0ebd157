#include "operations/operation.hpp"

#include <fmt/core.h>

#include <utility>

#include "ashta/errors.hpp"
#include "support/stopping.hpp"

namespace ashta::operations {

const JobOptions& Context::begin_work() {
  if (on_work) std::exchange(on_work, nullptr)(job);
  return job;
}

void Context::check_stop() const {
  if (stop_requested(job.stop)) throw Cancelled();
}

std::string Call::written(Format format) const {
  TextOutput output;
  write(format, output);
  return std::move(output.text);
}

std::unique_ptr<Call> Operation::new_call() const {
  std::unique_ptr<Call> call = make_call();
  Options& table = call->options;
  FormatFlags& formats = call->formats;
  if (result != nullptr) table.add("--json", formats.json, "Print one JSON object").command_only();
  if (!about.csv.empty()) table.add("--csv", formats.csv, about.csv).command_only().excluding("--json");
  if (!about.latex.empty())
    table.add("--latex", formats.latex, about.latex).command_only().excluding("--json");
  if (!about.picture.empty()) {
    const auto set_file = [&formats](const std::string& file) { formats.svg = file; };
    table.add("--svg [FILE]", set_file, fmt::format("Draw {}, to a file or else to stdout", about.picture))
        .naming_files();
  }
  return call;
}

std::string Operation::full_name(char separator) const {
  if (about.group == nullptr) return std::string(about.name);
  return fmt::format("{}{}{}", about.group->name, separator, about.name);
}

}  // namespace ashta::operations
