#include "cli/output.hpp"

#include <cstdio>

#include "ashta/errors.hpp"
#include "cli/terminal.hpp"
#include "support/file.hpp"

namespace ashta {

void show(const Output& output, const Rendering& text, const Rendering& json, const Rendering& svg) {
  const bool prints_picture = output.svg == "" || output.svg == "-";
  if (prints_picture && output.json) throw InputError("--svg needs a file when --json takes stdout");
  if (prints_picture) {
    print_result(svg());
    return;
  }
  // The answer comes first, so that a picture that cannot be made does not lose it.
  print_result(output.json ? json() + "\n" : text());
  if (output.svg) write_text_file(*output.svg, svg());
}

void run_watched(JobOptions job, const std::function<void(const JobOptions&)>& work) {
  const Interrupts interrupts;
  ProgressLine progress;
  job.stop = interrupts.token();
  job.on_progress = progress.sink();
  job.on_notice = [&](const std::string& notice) { progress.interject(notice); };
  work(job);
}

void print_result(const std::string& text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw ResourceError("cannot write the result: " + std::generic_category().message(errno));
  }
}

}  // namespace ashta
